/** The hero's health, shield and charge. */
import { itemAt } from '../../../sim/ids.ts';
import type { Perks } from '../content/charms.ts';
import { kindOf } from '../protocol-board.ts';
import { perksOf } from '../protocol-fight.ts';
import { chargeOf, type Haul } from '../protocol-haul.ts';
import type { Player, Tomb } from '../protocol-view.ts';
import type { Play, Terms } from './state.ts';

export const moverOf = ({ state }: Terms): Player => state.players[state.turn] ?? itemAt(state.players, 0);

/** Works out the most health and shield, after the charms or the prizes have changed. Two together have the better of each. */
export function fitHero({ state, tables }: Terms, tomb: Tomb): void {
  const perks = perksOf(tables, tomb.charms);
  const best = (figure: 'hp' | 'mostShield'): number =>
    Math.max(...state.players.map(({ hero }) => tables.heroes[hero][figure]));
  tomb.mostHp = Math.max(1, Math.round((best('hp') + state.raid.extraHp) * (1 + perks.mostHp)));
  tomb.mostShield = Math.round(best('mostShield') * (1 + perks.mostShield));
  tomb.hp = Math.min(tomb.hp, tomb.mostHp);
  tomb.shield = Math.min(tomb.shield, tomb.mostShield);
}

export function charge(play: Play, haul: Haul, { charging }: Perks): void {
  const player = moverOf(play);
  const hero = play.tables.heroes[player.hero];
  const gathered = Math.round(chargeOf(haul, hero.chargesFrom.map(kindOf)) * (1 + charging));
  const amount = Math.min(gathered, hero.charge - player.charge);
  if (amount <= 0) return;
  player.charge += amount;
  const relic = hero.chargesFrom.find((id) => itemAt(haul.counting, kindOf(id)) > 0) ?? null;
  play.script.push({ type: 'gained', gain: 'charge', amount, relic });
  if (player.charge >= hero.charge) play.script.push({ type: 'power-ready', seat: play.state.turn });
}
