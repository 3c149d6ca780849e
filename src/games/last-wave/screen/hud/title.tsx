/** The words across the arena as a wave starts or ends. */
import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import { leaderOf } from '../../text/waves.ts';
import { EnemyLikeness } from './likeness.tsx';
import type { HudParts } from './parts.ts';
import { PrizeTag } from './prize.tsx';

function Banner({ readings, stage: { tables } }: HudParts): JSX.Element | null {
  const title = readings.title.value;
  if (!title) return null;
  if (title !== 'wave') {
    const prize = readings.prize.value;
    return (
      <p key={title} class={`wave-title toy-inked ${title}`}>
        <b>{{ sweep: text().cleared, won: text().victory, lost: text().fallen }[title]}</b>
        {title === 'sweep' && prize && <PrizeTag prize={prize} tables={tables} />}
      </p>
    );
  }
  const { number, id } = readings.wave.value;
  const leader = leaderOf(id, tables);
  const arena = readings.arena.value;
  return (
    <p key={title} class={`wave-title toy-inked ${leader ? 'king' : ''}`}>
      {leader && <EnemyLikeness id={leader} />}
      <small>{arena && number === 1 ? tourText().arenas[arena].name : text().wave({ wave: number })}</small>
      <b>{contentText().waves[id]}</b>
    </p>
  );
}

export function Title(parts: HudParts): JSX.Element {
  return (
    <div role="status">
      <Banner {...parts} />
    </div>
  );
}
