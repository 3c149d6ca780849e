/** The player's half of a move: the swap or the power, and its whole cascade. */
import { itemAt } from '../../../sim/ids.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { kindOf } from '../protocol-board.ts';
import { boardRulesOf, playCascade } from '../protocol-cascade.ts';
import { endFight, fightWave, newFight, perksOf, type Fight } from '../protocol-fight.ts';
import { addTo, newHaul, pointsOf, TALLY, type Haul } from '../protocol-haul.ts';
import { dropsOf } from '../protocol-modes.ts';
import type { Move } from '../protocol.ts';
import { charge, moverOf } from './hero.ts';
import { award } from './scoring.ts';
import { note, noteBest, type Play } from './state.ts';
import { tellStanding } from './view.ts';

export interface Played {
  readonly fight: Fight | null;
  /** Specials. */
  readonly made: number;
  readonly cutVines: boolean;
}

export function playMove(play: Play, move: Move): Played {
  const { state, tables, script } = play;
  const { board, tomb, turn: seat } = state;
  const player = moverOf(play);
  const { power } = tables.heroes[player.hero];
  const perks = perksOf(tables, tomb?.charms ?? []);
  const [favoured, lastMatched] = [kindOf(state.favoured), kindOf(state.lastMatched)];
  const fight = tomb && newFight({ tables, perks, favoured, lastMatched, script }, tomb);
  const drop = dropsOf(play, perks);
  const total = { made: 0, points: 0, cleared: 0, vines: 0 };

  if (move.type === 'power') {
    player.charge = 0;
    note(state, 'powers');
    script.push({ type: 'power', seat, power, cell: move.cell });
  } else script.push({ type: 'swapped', seat, from: move.from, to: move.to });

  const reap = (haul: Haul): number => {
    const points = award(play, pointsOf(tables, haul, favoured));
    haul.tally.forEach((amount, place) => addTo(state.tally, place, amount));
    total.made += haul.made;
    total.points += points;
    total.cleared += haul.tally.subarray(0, RELIC_IDS.length).reduce((sum, amount) => sum + amount);
    total.vines += itemAt(haul.tally, TALLY.vine);
    if (haul.wave === 0) state.lastMatched = RELIC_IDS[haul.matched] ?? state.lastMatched;
    if (move.type === 'swap') charge(play, haul, perks);
    if (fight) fightWave(fight, haul, move.type === 'power' && haul.wave === 0);
    tellStanding(play);
    return points;
  };
  const refill = (column: number): number => drop(itemAt(state.streams, column));
  const rules = boardRulesOf(tables, perks);
  noteBest(
    state,
    'cascade',
    playCascade({ board, rules, power, haul: newHaul(), refill, reap, script }, move),
  );
  noteBest(state, 'move-points', total.points);
  noteBest(state, 'move-cleared', total.cleared);
  if (fight) endFight(fight);
  return { fight, made: total.made, cutVines: total.vines > 0 };
}
