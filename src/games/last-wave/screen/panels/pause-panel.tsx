/** Where the run stands: each weapon with its way to evolve, the relics, every stat, and what lies ahead. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { Advice } from '../../../../kit/widgets/facts.tsx';
import { aboutText } from '../../../../locales/generated/last-wave/about.ts';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import { EVOLUTION_IDS, STAT_IDS, type Tables } from '../../content/tables.ts';
import { TOP_LEVEL } from '../../content/weapons.ts';
import type { TourView } from '../../protocol-tour.ts';
import type { View, WeaponView } from '../../protocol.ts';
import { statValue } from '../../text/cards.ts';
import { arenaWords } from '../../text/tour.ts';
import { Emblem } from '../hud/emblem.tsx';
import { Glyph } from '../hud/glyphs.tsx';
import { EnemyLikeness } from '../hud/likeness.tsx';
import { Relic } from '../hud/relic.tsx';
import './panels.css';

function Need({ met, children }: { met: boolean; children: string }): JSX.Element {
  return (
    <span class={met ? 'met' : ''}>
      {met && <Glyph name="tick" label={text().owned} />}
      {children}
    </span>
  );
}

/** What a weapon needs to evolve, with a tick for each need that is met. */
function Recipe(props: { weapon: WeaponView; stats: View['stats']; tables: Tables }): JSX.Element | null {
  const {
    weapon: { id, arm, level, ripe },
    stats,
    tables,
  } = props;
  const evolution = EVOLUTION_IDS.find((candidate) => tables.evolutions[candidate].weapon === id);
  if (ripe) return <small class="wave-recipe met">{text().ripe}</small>;
  if (arm !== id) return <small>{text().evolved}</small>;
  if (!evolution) return null;
  const { stat } = tables.evolutions[evolution];
  return (
    <small class="wave-recipe">
      <Need met={level >= TOP_LEVEL}>{text().level({ level: TOP_LEVEL })}</Need>
      <Need met={stats[stat].rank > 0}>{cardsText().stats[stat].name}</Need>
      <Need met={false}>{text().anyChest}</Need>
      <Glyph name="arrow" label={text().becomes} />
      {cardsText().arms[evolution].name}
    </small>
  );
}

/** For one who comes back after days: the arena's rule, and the boss to prepare for. */
function Venue({ tour, tables }: { tour: TourView; tables: Tables }): JSX.Element {
  const { name, blurb } = arenaWords(tour.arena, tables);
  const { enemies, weaknesses } = contentText();
  return (
    <>
      <Advice title={name}>{blurb}</Advice>
      <Advice
        grave
        title={tourText().bossAhead({
          wave: tables.tour.secondsByWave.length,
          boss: enemies[tour.boss].name,
        })}
        picture={<EnemyLikeness id={tour.boss} />}
      >
        {weaknesses[tour.boss]}
      </Advice>
    </>
  );
}

export function PausePanel({ view, tables }: { view: View; tables: Tables }): JSX.Element {
  return (
    <>
      <p class="wave-heads">
        <b>{aboutText().standing({ wave: view.wave, name: contentText().waves[view.waveId] })}</b>
        <span aria-hidden="true">{text().damageDealt}</span>
      </p>
      <ul class="wave-arms" aria-label={text().weapons}>
        {view.weapons.map((weapon) => (
          <li key={weapon.id}>
            <Emblem id={weapon.arm} level={weapon.level} />
            <p>
              <b>{cardsText().arms[weapon.arm].name}</b>
              <span>
                <span class="spoken">{text().damageDealt} </span>
                {formatNumber(Math.round(weapon.damageDealt))}
              </span>
              <Recipe weapon={weapon} stats={view.stats} tables={tables} />
            </p>
          </li>
        ))}
      </ul>
      {view.relics.length > 0 && (
        <ul class="wave-relics" aria-label={tourText().carried}>
          {view.relics.map((relic) => (
            <li key={relic.id}>
              <Relic {...relic} tables={tables} />
            </li>
          ))}
        </ul>
      )}
      <ul class="wave-stats" aria-label={text().stats}>
        {STAT_IDS.filter((id) => view.stats[id].rank > 0).map((id) => (
          <li key={id}>
            <Emblem id={id} level={view.stats[id].rank} />
            <span>{cardsText().stats[id].name}</span>
            <b>{statValue(id, view.stats[id].value)}</b>
          </li>
        ))}
      </ul>
      {view.tour && <Venue tour={view.tour} tables={tables} />}
    </>
  );
}
