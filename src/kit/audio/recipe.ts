/** A sound, written down. Every sound in the app is synthesised from one of these. */

/** A steady frequency, or a glide that passes evenly through several. */
export type Hertz = number | readonly [number, ...number[]];

export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth';

/** One wave, shaped by its filters and by an envelope: attack, hold, then a decay for the rest of its time. */
export type Layer = ({ wave: 'noise' } | { wave: Wave; hertz: Hertz }) & {
  seconds: number;
  gain: number;
  delaySeconds?: number;
  attackSeconds?: number;
  holdSeconds?: number;
  lowpass?: Hertz;
  highpass?: Hertz;
  bandpass?: Hertz;
  /** How sharply the filters ring. */
  q?: number;
  /** Wobbles the pitch. */
  vibrato?: { hertz: number; cents: number };
  /** Chops the loudness: slowly it pulses, quickly it growls or rattles. `depth` is from 0 to 1. */
  flutter?: { hertz: number; depth: number };
};

export interface Sound {
  layers: readonly Layer[];
  /** Scales every layer. */
  gain?: number;
  /** The share that also goes to the reverb. */
  reverb?: number;
  /** Each playing is detuned by up to this much, so that repeats do not tire. A tune sets 0. */
  varyCents?: number;
  /** Asked for again sooner than this, it is skipped. */
  gapSeconds?: number;
  /** When too many sounds play at once, these are the last to give way. */
  vital?: boolean;
  /** A warning is made ahead however long it is, since one that is made late is skipped. */
  warns?: boolean;
}

/** How one playing of a sound differs from the next. */
export interface Voicing {
  /** From -1 (left) to 1 (right). */
  pan?: number;
  cents?: number;
  gain?: number;
  delaySeconds?: number;
}

/** Until the last layer ends. */
export function secondsOf(layers: readonly Layer[]): number {
  return layers.reduce((most, layer) => Math.max(most, (layer.delaySeconds ?? 0) + layer.seconds), 0);
}

/** The same layers, starting later. */
export function after(seconds: number, ...layers: Layer[]): Layer[] {
  return layers.map((layer) => ({ ...layer, delaySeconds: seconds + (layer.delaySeconds ?? 0) }));
}

/** The same layers several times over, as in a rattle. */
export function repeated(count: number, gapSeconds: number, ...layers: Layer[]): Layer[] {
  return Array.from({ length: count }, (_, index) => after(index * gapSeconds, ...layers)).flat();
}
