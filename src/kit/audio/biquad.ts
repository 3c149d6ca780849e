/** Web Audio's lowpass, highpass and bandpass filters, by the formulae of its specification. */

export const FILTER_TYPES = ['highpass', 'bandpass', 'lowpass'] as const;

export class Biquad {
  /** The last two samples in, and the last two out. */
  private readonly memory = new Float64Array(4);
  private readonly sharpness: number;

  constructor(
    private readonly type: (typeof FILTER_TYPES)[number],
    q: number,
  ) {
    // All but the bandpass take it in decibels.
    this.sharpness = type === 'bandpass' ? q : 10 ** (q / 20);
  }

  /** Filters the samples in place. It is a hot loop, so its state is held in locals. */
  run(samples: Float32Array, cyclesPerSample: number): void {
    const { type, memory } = this;
    const cosine = Math.cos(2 * Math.PI * cyclesPerSample);
    const alpha = Math.sin(2 * Math.PI * cyclesPerSample) / (2 * this.sharpness);
    const scale = 1 / (1 + alpha);
    const b1 = scale * (type === 'bandpass' ? 0 : (type === 'lowpass' ? 1 : -1) - cosine);
    const b0 = type === 'bandpass' ? scale * alpha : Math.abs(b1) / 2;
    const b2 = type === 'bandpass' ? -b0 : b0;
    const a1 = scale * -2 * cosine;
    const a2 = scale * (1 - alpha);

    let x1 = memory[0] ?? 0;
    let x2 = memory[1] ?? 0;
    let y1 = memory[2] ?? 0;
    let y2 = memory[3] ?? 0;
    for (let index = 0; index < samples.length; index++) {
      const x = samples[index] ?? 0;
      const y = b0 * x + b1 * x1 + b2 * x2 - a2 * y2 - a1 * y1;
      samples[index] = y;
      x2 = x1;
      x1 = x;
      y2 = y1;
      y1 = y;
    }
    memory[0] = x1;
    memory[1] = x2;
    memory[2] = y1;
    memory[3] = y2;
  }
}
