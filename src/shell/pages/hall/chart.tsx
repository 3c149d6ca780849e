/** Scores over time: a bar for each run or group of runs, under the line of the best so far. */
import type { JSX } from 'preact';
import type { RunRecord } from '../../../engine/session.ts';
import { formatDate, formatNumber } from '../../../kit/i18n.ts';
import { hallText } from '../../../locales/generated/shell/hall.ts';

const MOST_BARS = 48;
/** A few runs do not swell to fill the chart. */
const LEAST_PLACES = 8;
const HEIGHT = 100;

/** `records` are newest first. */
export function Chart({ records }: { records: readonly RunRecord[] }): JSX.Element | null {
  const [first, last] = [records.at(-1), records[0]];
  if (!first || !last || first === last) return null;
  const scores = records.map(({ summary }) => Math.max(0, summary.score)).reverse();
  const perBar = Math.ceil(scores.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(scores.length / perBar) }, (_, bar) =>
    Math.max(...scores.slice(bar * perBar, (bar + 1) * perBar)),
  );
  const bestBefore = (bar: number): number => Math.max(0, ...bars.slice(0, bar));
  const best = bestBefore(bars.length);
  const places = Math.max(LEAST_PLACES, bars.length);
  const topOf = (score: number): number => (HEIGHT - 2) * (1 - score / (best || 1)) + 1;
  const steps = bars.map((_, bar) => `${bar ? 'V' : 'M0 '}${topOf(bestBefore(bar + 1))}H${bar + 1}`);
  return (
    <figure class="plate hall-chart">
      <p>
        <span>{hallText().bars({ runs: perBar })}</span>{' '}
        <b>{hallText().best({ score: formatNumber(best) })}</b>
      </p>
      <svg
        viewBox={`0 0 ${places} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={hallText().chart({
          first: formatNumber(first.summary.score),
          last: formatNumber(last.summary.score),
        })}
      >
        {bars.map((score, bar) => (
          <rect
            key={bar}
            class={score > bestBefore(bar) ? 'record' : ''}
            x={bar + 0.14}
            y={topOf(score)}
            width={0.72}
            height={HEIGHT - topOf(score)}
          />
        ))}
        <path d={`${steps.join('')}H${places}`} />
      </svg>
      <p>
        <span>{formatDate(first.endedAt)}</span> <span>{formatDate(last.endedAt)}</span>
      </p>
    </figure>
  );
}
