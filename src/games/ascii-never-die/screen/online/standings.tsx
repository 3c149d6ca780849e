/** This month's table, and how last month's ended. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { language } from '../../../../kit/i18n.ts';
import { arenaText } from '../../../../locales/generated/ascii-never-die/arena.ts';
import { onlineText } from '../../../../locales/generated/ascii-never-die/online.ts';
import type { SeasonTable } from '../../../../net/arena.ts';
import type { Label } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { BriefLabel } from '../arena/card.tsx';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import type { Page } from './client.ts';

const FIRST_SHOWN = 10;
const MEDALS = ['amber', 'plain', 'violet'];

function monthOf({ season }: SeasonTable): string {
  return new Date(season).toLocaleString(language.value, { year: 'numeric', month: 'long', timeZone: 'UTC' });
}

/** The best, and under them the player's own, wherever they stand. */
function Lines({
  table,
  shown,
  label,
}: {
  table: SeasonTable<Label>;
  shown: number;
  label: string;
}): JSX.Element {
  const top = table.top.slice(0, shown);
  const isIn = (lines: typeof top, hero: string): boolean => lines.some((line) => line.hero === hero);
  return (
    <ol class="online-standings" aria-label={label}>
      {[...top, ...table.own.filter(({ hero }) => !isIn(top, hero))].map((line) => (
        <li key={line.hero} aria-current={isIn(table.own, line.hero)}>
          <b class={MEDALS[line.rank - 1] ?? 'dim'}>#{line.rank}</b>
          <BriefLabel card={line.label} note={arenaText().score(line)} />
          <b>{line.rating}</b>
        </li>
      ))}
    </ol>
  );
}

export function Season({ page: { current, nowMs, endsMs } }: { page: Page }): JSX.Element {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const words = onlineText().season;
  const time = duration(60 * Math.ceil((endsMs - nowMs) / 60_000));
  return (
    <Panel title={words.title({ month: monthOf(current) })}>
      <small>{words.ends({ time, total: current.total })}</small>
      {current.total === 0 && <p>{words.empty}</p>}
      <Lines table={current} shown={shown} label={words.standings} />
      {shown < current.top.length && (
        <Button press={() => setShown(current.top.length)}>{words.more({ n: current.top.length })}</Button>
      )}
    </Panel>
  );
}

export function LastSeason({ table }: { table: SeasonTable<Label> }): JSX.Element {
  const words = onlineText().season;
  const title = words.last({ month: monthOf(table) });
  const [best] = table.own;
  return (
    <Panel title={title}>
      {best && (
        <p class="amber">{words.placed({ name: best.label.name, rank: best.rank, total: table.total })}</p>
      )}
      <Lines table={table} shown={table.top.length} label={title} />
    </Panel>
  );
}
