import { settings } from './settings.ts';

/** Milliseconds on, off, on and so on. */
const PATTERNS = {
  tick: [8],
  knock: [20],
  thud: [45],
  warning: [30, 50, 30],
  crash: [90, 40, 140],
  collapse: [160, 60, 110, 60, 320],
};

export type Vibration = keyof typeof PATTERNS;

let playing = { lengthMs: 0, untilMs: 0 };

/** Does nothing where the device cannot vibrate, or the player has turned it off. */
export function vibrate(name: Vibration): void {
  if (!settings.value.vibration || !('vibrate' in navigator)) return;
  // Before the first tap Chrome refuses, and writes an error to the console each time.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const pattern = PATTERNS[name];
  const lengthMs = pattern.reduce((sum, part) => sum + part);
  const nowMs = performance.now();
  // A new pattern cuts off the one before it, so a light one must not end a heavy one.
  if (nowMs < playing.untilMs && lengthMs <= playing.lengthMs) return;
  playing = { lengthMs, untilMs: nowMs + lengthMs };
  navigator.vibrate(pattern);
}
