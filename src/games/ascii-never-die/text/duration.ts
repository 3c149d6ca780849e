import { aboutText } from '../../../locales/generated/ascii-never-die/about.ts';
import { itemAt } from '../../../sim/ids.ts';

const SPANS = [
  ['days', 86_400],
  ['hours', 3600],
  ['minutes', 60],
  ['seconds', 1],
] as const;

/** The two largest units: "3d 4h". */
export function duration(seconds: number): string {
  const { spans } = aboutText();
  const first = SPANS.findIndex(([, span]) => seconds >= span || span === 1);
  const [unit, span] = itemAt(SPANS, first);
  const larger = spans[unit]({ n: Math.floor(seconds / span) });
  const next = SPANS[first + 1];
  if (!next) return larger;
  const n = Math.floor((seconds % span) / next[1]);
  return n > 0 ? spans.both({ larger, smaller: spans[next[0]]({ n }) }) : larger;
}
