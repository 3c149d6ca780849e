/** A match's moments, in order. */
import type { JSX } from 'preact';
import { formatClock } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { reportText as text } from '../../../../locales/generated/northbound/report.ts';
import { screenText } from '../../../../locales/generated/northbound/screen.ts';
import { Glyph, type GlyphId } from '../hud/glyphs.tsx';
import type { Report } from './stats.ts';

type Moment = Report['timeline'][number];

const GLYPHS: Record<Moment['kind'], GlyphId> = {
  march: 'push',
  wave: 'enemy',
  cleared: 'attack',
  destroyed: 'spent',
  built: 'portal',
  lost: 'ruined',
  'hero-fell': 'heart',
  raid: 'horn',
  phase: 'enemy',
  raised: 'heart',
  victory: 'push',
  defeat: 'alarm',
};

function wordsOf({ kind, site, building, wave }: Moment, { waves }: Report): string {
  if (kind === 'wave')
    return `${screenText().wave({ wave })} · ${screenText().resonance} ${waves[wave - 1]?.resonance ?? 0}`;
  if (!site || kind === 'phase') return text().moments[kind];
  const { buildings, sites } = contentText();
  // A portal's name and the core's say what they are.
  const what =
    building && building !== 'portal' && building !== 'core'
      ? `${buildings[building].name} · ${sites[site]}`
      : sites[site];
  return text().momentAt({ moment: text().moments[kind], what });
}

/** Like moments in a row make one line, with their count. The core's loss is told once, as the defeat. */
export function linesOf(report: Report): { moment: Moment; words: string; count: number }[] {
  const lines: ReturnType<typeof linesOf> = [];
  for (const moment of report.timeline) {
    if (moment.kind === 'lost' && moment.building === 'core') continue;
    const [last, words] = [lines.at(-1), wordsOf(moment, report)];
    if (last?.words === words) last.count++;
    else lines.push({ moment, words, count: 1 });
  }
  return lines;
}

export function Timeline({ report }: { report: Report }): JSX.Element {
  return (
    <ol class="north-list north-timeline" aria-label={text().timeline}>
      {linesOf(report).map(({ moment: { kind, seconds, building }, words, count }, index) => (
        <li key={index} class={kind}>
          <time>{formatClock(seconds)}</time>
          <Glyph name={(kind === 'built' && building) || GLYPHS[kind]} />
          {words}
          {count > 1 && <b>×{count}</b>}
        </li>
      ))}
    </ol>
  );
}
