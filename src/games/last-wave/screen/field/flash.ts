import { settings } from '../../../../kit/settings.ts';

const WHITEST = { flashes: 0.55, calm: 0.2 };
/** This many figures can flash in full. Any more share the same light, down to `FAINTEST`. */
const FULL_FLASHES = 4;
const FAINTEST = 0.1;

/** How white a hit turns a figure, when `struck` of them flash at once. A crowd flinches, and keeps its colours. */
export function flashShareFor(struck: number): number {
  const whitest = settings.value.flashes ? WHITEST.flashes : WHITEST.calm;
  return Math.max(FAINTEST, whitest * Math.min(1, Math.sqrt(FULL_FLASHES / struck)));
}
