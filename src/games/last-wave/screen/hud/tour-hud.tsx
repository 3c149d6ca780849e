/** What the HUD adds on the Tour: the crowd, the prize and the boss ahead. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { Bar } from '../../../../kit/widgets/toy-hud.tsx';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { tourText as text } from '../../../../locales/generated/last-wave/tour.ts';
import type { DemandId } from '../../content/crowd.ts';
import type { Tables } from '../../content/tables.ts';
import type { BossId } from '../../content/tour.ts';
import { DEMAND_ICONS } from '../looks/tour-icons.ts';
import { Glyph } from './glyphs.tsx';
import { EnemyLikeness } from './likeness.tsx';
import type { HudParts } from './parts.ts';
import { PrizeTag } from './prize.tsx';
import './tour-hud.css';

const HURRY_SECONDS = 3;
/** These are held for seconds, which the bar tells better than a count. */
const HELD: readonly DemandId[] = ['ring', 'daring'];

function Favour({ readings }: HudParts): JSX.Element {
  const share = readings.favour.value;
  const mood = readings.bored.value ? 'bored' : 'pleased';
  return (
    <div
      class={`wave-favour ${mood}`}
      role="meter"
      aria-label={text().favour}
      aria-valuenow={Math.round(share * 100)}
    >
      <Bar class="favour" share={share} />
      <Glyph name={mood} />
    </div>
  );
}

/** What a wave is being fought for. It stands under the gold. */
export function Stakes(parts: HudParts): JSX.Element | null {
  const { readings, stage } = parts;
  const prize = readings.prize.value;
  if (readings.choosing.value || readings.wave.value.number < stage.tables.crowd.fromWave) return null;
  // In a fight with a champion or a boss, which has no clock, the crowd only watches.
  const listening = readings.secondsLeft.value !== null;
  return (
    <>
      {listening && <Favour {...parts} />}
      {prize && <PrizeTag prize={prize} tables={stage.tables} labelled />}
    </>
  );
}

export function BossAhead({
  boss,
  tables,
}: {
  boss: BossId | undefined;
  tables: Tables;
}): JSX.Element | null {
  if (!boss) return null;
  const { enemies, weaknesses } = contentText();
  return (
    <p class="wave-boss toy-plaque">
      <EnemyLikeness id={boss} />
      <span>
        <b>{text().bossAhead({ wave: tables.tour.secondsByWave.length, boss: enemies[boss].name })} </b>
        {weaknesses[boss]}
      </span>
    </p>
  );
}

function Demand({ readings }: HudParts): JSX.Element | null {
  const demand = readings.demand.value;
  if (!demand) return null;
  const { kind, reached, goal, secondsLeft } = demand;
  return (
    <p key={kind} class="wave-demand toy-plaque" style={{ '--full': reached / goal }}>
      <Icon path={DEMAND_ICONS[kind]} />
      <b>{text().demands[kind].name}</b>
      {goal > 1 && !HELD.includes(kind) && <span aria-hidden="true">{`${reached}/${goal}`}</span>}
      <time aria-hidden="true" class={secondsLeft <= HURRY_SECONDS ? 'hurry' : ''}>
        {text().secondsLeft({ seconds: secondsLeft })}
      </time>
    </p>
  );
}

export function TourNotices(parts: HudParts): JSX.Element {
  const { heralding, boss, overtime, bored, over } = parts.readings;
  const alarm = overtime.value ? text().overtime : bored.value && text().bored;
  return (
    <div class="wave-calls" role="status" aria-atomic="false">
      {heralding.value && parts.coach.namesBoss && (
        <BossAhead boss={boss.value} tables={parts.stage.tables} />
      )}
      {!over.value && <Demand {...parts} />}
      {alarm && <p class="wave-alarm toy-plaque">{alarm}</p>}
    </div>
  );
}
