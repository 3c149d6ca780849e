/** What a Tour's result adds: advice after a loss, the route, the relics and the crowd. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import { Advice, Facts } from '../../../../kit/widgets/facts.tsx';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { tourText as text } from '../../../../locales/generated/last-wave/tour.ts';
import type { Summary } from '../../../../sim/game.ts';
import { ARENA_IDS, HERO_IDS, RELIC_IDS, tables, TOUR_WAVE_IDS } from '../../content/tables.ts';
import { adviceFor } from '../../text/advice.ts';
import { relicWords } from '../../text/perks.ts';
import { leaderOf } from '../../text/waves.ts';
import { RelicEmblem } from '../hud/relic.tsx';

const tourSchema = v.object({
  hero: v.picklist(HERO_IDS),
  wave: v.number(),
  evolutions: v.array(v.string()),
  arena: v.picklist(ARENA_IDS),
  route: v.array(v.picklist(TOUR_WAVE_IDS)),
  relics: v.array(v.picklist(RELIC_IDS)),
  fierceGates: v.number(),
  demandsMet: v.number(),
  demandsMissed: v.number(),
  goldLeft: v.number(),
});

/** Nothing, for a run of another mode. */
export function TourResult({ summary }: { summary: Summary }): JSX.Element | null {
  const read = v.safeParse(tourSchema, summary.stats);
  if (!read.success) return null;
  const { arena, route, relics, fierceGates, demandsMet, demandsMissed } = read.output;
  const demands = demandsMet + demandsMissed;
  const figures = {
    [text().demandsMet]: demands > 0 && `${demandsMet} / ${demands}`,
    [text().fierceGates]: route.length > 1 && String(fierceGates),
  };
  return (
    <>
      {summary.marks.cause !== undefined && (
        <Advice title={text().nextTime}>{adviceFor(read.output, tables)}</Advice>
      )}
      <h3 class="eyebrow">
        {text().route} · {text().arenas[arena].name}
      </h3>
      <ol class="wave-route" aria-label={text().route}>
        {route.map((id, place) => (
          <li key={id} class={leaderOf(id, tables) ? 'led' : ''}>
            <b>{place + 1}</b> {contentText().waves[id]}
          </li>
        ))}
      </ol>
      {relics.length > 0 && (
        <ul class="wave-trophies" aria-label={text().carried}>
          {relics.map((id) => (
            <li key={id}>
              <RelicEmblem id={id} />
              {relicWords(id, tables).name}
            </li>
          ))}
        </ul>
      )}
      <Facts facts={figures} />
    </>
  );
}
