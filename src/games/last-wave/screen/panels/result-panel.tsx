/** What each weapon did, and the run's other figures. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { nameIn } from '../../../../kit/about-parts.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { Advice, Facts } from '../../../../kit/widgets/facts.tsx';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { coachingText } from '../../../../locales/generated/last-wave/coaching.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import type { Summary } from '../../../../sim/game.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { ARM_IDS, ENEMY_IDS, RELIC_IDS, tables } from '../../content/tables.ts';
import { relicWords } from '../../text/perks.ts';
import { Emblem } from '../hud/emblem.tsx';
import { EnemyLikeness } from '../hud/likeness.tsx';
import { RelicEmblem } from '../hud/relic.tsx';
import { TourResult } from './tour-result.tsx';
import './panels.css';

/** A record may come from another version, so its stats are read rather than trusted. */
const statsSchema = v.object({
  level: v.number(),
  kills: v.number(),
  peakEnemies: v.number(),
  damageByWeapon: v.record(v.string(), v.number()),
  weapons: v.array(v.object({ id: v.string(), arm: v.picklist(ARM_IDS), level: v.number() })),
});

/** Who struck the last blow, and how to meet it next time. */
function Lesson({ marks: { cause, mode } }: Pick<Summary, 'marks'>): JSX.Element | null {
  const { enemies, weaknesses, threats } = contentText();
  if (cause === 'volley')
    return (
      <Advice grave title={threats.volley.name}>
        {mode === 'tour' ? tourText().arrows : coachingText().volley}
      </Advice>
    );
  const id = ENEMY_IDS.find((enemy) => enemy === cause);
  if (!id) return null;
  return (
    <Advice grave title={enemies[id].name} picture={<EnemyLikeness id={id} />}>
      {isIdOf(weaknesses, id) ? weaknesses[id] : enemies[id].blurb}
    </Advice>
  );
}

/** What did damage and is no weapon goes by the relic, the hazard or the trait that it came from. */
function otherHarm(id: string): { name: string; picture: JSX.Element } {
  const relic = RELIC_IDS.find((each) => tables.relics[each].traits?.some((trait) => trait === id));
  if (relic) return { name: relicWords(relic, tables).name, picture: <RelicEmblem id={relic} /> };
  const [{ arms, stats, harms }, { hazards, heroes }] = [cardsText(), contentText()];
  // A weapon may have been given up for a relic.
  if (isIdOf(arms, id)) return { name: arms[id].name, picture: <Emblem id={id} /> };
  const names = { ...hazards, ...harms, thorns: stats.thorns, burst: heroes.mage.trait };
  return { name: nameIn(names, id) || id, picture: <Emblem id={id === 'thorns' ? id : 'knock-back'} /> };
}

export function ResultPanel({ record }: { record: RunRecord }): JSX.Element | null {
  const read = v.safeParse(statsSchema, record.summary.stats);
  if (!read.success) return null;
  const { level, kills, peakEnemies, damageByWeapon, weapons } = read.output;
  const dealt = Object.entries(damageByWeapon).sort(([, one], [, other]) => other - one);
  const most = dealt[0]?.[1] || 1;
  const figures = {
    [text().kills]: formatNumber(kills),
    [text().heroLevel]: formatNumber(level),
    [text().peak]: formatNumber(peakEnemies),
  };
  return (
    <>
      <Lesson marks={record.summary.marks} />
      <TourResult summary={record.summary} />
      <h3 class="eyebrow">{text().damageDealt}</h3>
      <ul class="wave-arms" aria-label={text().damageDealt}>
        {dealt.map(([id, damage]) => {
          const weapon = weapons.find((held) => held.id === id);
          const { name, picture } = weapon
            ? {
                name: cardsText().arms[weapon.arm].name,
                picture: <Emblem id={weapon.arm} level={weapon.level} />,
              }
            : otherHarm(id);
          return (
            <li key={id}>
              {picture}
              <p>
                <b>{name}</b>
                <span>{formatNumber(Math.round(damage))}</span>
                <span class="meter" style={{ '--full': `${(damage / most) * 100}%` }} />
              </p>
            </li>
          );
        })}
      </ul>
      <Facts facts={figures} />
    </>
  );
}
