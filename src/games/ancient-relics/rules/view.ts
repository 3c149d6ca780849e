/** What a player sees. Nothing here reads a stream. */
import { itemAt } from '../../../sim/ids.ts';
import { GOAL_IDS } from '../content/chamber-format.ts';
import { WARE_IDS, type WareId } from '../content/tomb.ts';
import { cellsOf } from '../protocol-board.ts';
import { TALLY } from '../protocol-haul.ts';
import { chamberOf } from '../protocol-modes.ts';
import type { Goal, Standing, Tomb, View, Ware } from '../protocol-view.ts';
import type { Play, Terms } from './state.ts';

/** In versus, the better score of those that people have made. */
export function scoreOf({ state: { players, bots }, setup }: Terms): number {
  const scores = players.map(({ score }) => score);
  if (setup.contest !== 'versus') return scores.reduce((sum, score) => sum + score);
  return bots.every(Boolean) ? itemAt(scores, 0) : Math.max(...scores.filter((_, seat) => !bots[seat]));
}

export function goalsOf(terms: Terms): Goal[] {
  const goals = chamberOf(terms)?.goals ?? {};
  return GOAL_IDS.flatMap((goal) => {
    const wanted = goals[goal];
    const done = goal === 'score' ? scoreOf(terms) : itemAt(terms.state.tally, TALLY[goal]);
    return wanted === undefined ? [] : [{ goal, wanted, left: Math.max(0, wanted - done) }];
  });
}

export function starsOf(terms: Terms): number {
  const { phase, movesLeft } = terms.state;
  const spare = chamberOf(terms)?.spare;
  return spare && phase !== 'lost' ? 1 + spare.filter((moves) => (movesLeft ?? 0) >= moves).length : 0;
}

/** The seat with the higher score; null for a draw. */
export function leaderOf({ state: { players } }: Terms): number | null {
  const [first = 0, second = 0] = players.map(({ score }) => score);
  return first === second ? null : Number(second > first);
}

export function winnerOf(terms: Terms): number | null {
  return terms.setup.contest === 'versus' && terms.state.movesLeft === 0 ? leaderOf(terms) : null;
}

function shown(tomb: Tomb): Tomb {
  const guardians = tomb.guardians.filter(({ hp }) => hp > 0).map((guardian) => ({ ...guardian }));
  return { ...tomb, charms: [...tomb.charms], guardians };
}

function standingOf(terms: Terms): Standing {
  const { moves, movesLeft, turn, players, favoured, lastMatched, tomb } = terms.state;
  return {
    score: scoreOf(terms),
    moves,
    movesLeft,
    turn,
    players: players.map((player) => ({ ...player })),
    goals: goalsOf(terms),
    stars: starsOf(terms),
    favoured,
    lastMatched,
    tomb: tomb && shown(tomb),
  };
}

export function tellStanding(play: Play): void {
  play.script.push({ type: 'standing', standing: standingOf(play) });
}

export function wareOf({ state: { tomb, raid, phase }, tables }: Terms, ware: WareId): Ware {
  const { heal, rerolls, dearer } = tables.wares[ware];
  const price = tables.wares[ware].price + dearer * raid.bought.filter((id) => id === ware).length;
  if (!tomb || (phase !== 'charm' && phase !== 'door')) return { ware, price, canBuy: false };
  const helps = rerolls ? phase === 'charm' : heal === 0 || tomb.hp < tomb.mostHp;
  return { ware, price, canBuy: helps && tomb.gold >= price };
}

export function view(terms: Terms, seat: number, lend: (length: number) => Float32Array): View {
  const { phase, held, board, raid } = terms.state;
  return {
    entities: lend(0),
    ...standingOf(terms),
    phase,
    seat,
    held: held !== null,
    cells: cellsOf(board),
    offer: [...raid.offer],
    doors: raid.doors.map(({ door, guardians }) => ({ door, guardians: [...guardians] })),
    wares: phase === 'charm' || phase === 'door' ? WARE_IDS.map((ware) => wareOf(terms, ware)) : [],
    winner: winnerOf(terms),
  };
}
