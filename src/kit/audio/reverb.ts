/** The echo of open ground: noise that dies away and dulls as it goes. */

export const REVERB_SECONDS = 1.3;
/** Long enough that a copy is unlike the echo itself, and too short to be heard as another. */
const SPREAD_SECONDS = 0.023;

function impulseResponse(context: BaseAudioContext): AudioBuffer {
  const length = Math.round(REVERB_SECONDS * context.sampleRate);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let smoothed = 0;
  for (let index = 0; index < length; index++) {
    const left = 1 - index / length;
    smoothed += (Math.random() * 2 - 1 - smoothed) * (0.1 + 0.4 * left);
    samples[index] = smoothed * left * left * left;
  }
  return buffer;
}

/**
 * Returns its input. Convolving is the dearest thing that the audio thread does, so it is done for one channel. A late
 * copy, added on the left and taken away on the right, makes the echo wide, and cancels in a phone's single speaker.
 */
export function createReverb(output: AudioNode): AudioNode {
  const { context } = output;
  const convolver = new ConvolverNode(context, { buffer: impulseResponse(context) });
  const middle = convolver.connect(new GainNode(context, { gain: Math.SQRT1_2 }));
  // A delay of part of a sample would be interpolated, which dulls the sound.
  const delayTime = Math.round(SPREAD_SECONDS * context.sampleRate) / context.sampleRate;
  const late = middle.connect(new DelayNode(context, { delayTime }));
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  late.connect(sides, 0, 0);
  late.connect(new GainNode(context, { gain: -1 })).connect(sides, 0, 1);
  middle.connect(output);
  sides.connect(output);
  return convolver;
}
