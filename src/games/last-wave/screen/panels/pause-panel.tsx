/** The build so far: each weapon with its way to evolve, the relics, and every stat. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import { EVOLUTION_IDS, STAT_IDS, type Tables } from '../../content/tables.ts';
import type { View, WeaponView } from '../../protocol.ts';
import { statValue } from '../../text/cards.ts';
import { Emblem } from '../hud/emblem.tsx';
import { Relic } from '../hud/relic.tsx';
import './panels.css';

function prospectOf({ id, arm, ripe }: WeaponView, tables: Tables): string {
  const evolution = EVOLUTION_IDS.find((candidate) => tables.evolutions[candidate].weapon === id);
  if (ripe) return text().ripe;
  if (arm !== id) return text().evolved;
  if (!evolution) return '';
  return text().needs({
    stat: cardsText().stats[tables.evolutions[evolution].stat].name,
    evolution: cardsText().arms[evolution].name,
  });
}

export function PausePanel({ view, tables }: { view: View; tables: Tables }): JSX.Element {
  return (
    <>
      <p class="wave-heads" aria-hidden="true">
        {text().damageDealt}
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
              <small>{prospectOf(weapon, tables)}</small>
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
    </>
  );
}
