/** A run's outcome and summary. */
import type { Outcome, Summary } from '../../../sim/game.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import {
  WOUNDS,
  type Advice,
  type Marks,
  type RoundStats,
  type SideStats,
  type Stats,
} from '../protocol-report.ts';
import { coloursOf } from '../protocol.ts';
import { winsOf } from './rounds.ts';
import { scoreOf } from './score.ts';
import type { Match, Round, Tally } from './state.ts';

export function outcome({ state, setup }: Match): Outcome {
  if (state.phase !== 'over') return 'running';
  return state.winner === 0 || setup.players > 1 ? 'won' : 'lost';
}

function adviceOf(match: Match): Advice | null {
  if (outcome(match) !== 'lost') return null;
  const { rounds, tallies } = match.state;
  const { wounds } = tallies[0];
  if (rounds.every(({ winner, by }) => winner === 0 || by === 'bell')) return 'bell';
  return WOUNDS.reduce((worst, wound) => (wounds[wound] > wounds[worst] ? wound : worst));
}

function roundStats({ winner, by, flawless, ticks, hp, named }: Round): RoundStats {
  const seconds = Math.round((10 * ticks) / TICKS_PER_SECOND) / 10;
  return { winner, by, flawless, seconds, hp: [Math.ceil(hp[0]), Math.ceil(hp[1])], named };
}

function sideStats({ deeds, damage, longestStreak }: Tally): SideStats {
  return { deeds: { ...deeds }, damage: Math.round(damage), longestStreak };
}

export function summary(match: Match): Summary {
  const { state, setup } = match;
  const { fighters, rounds, winner, tallies, ladder, drill } = state;
  const { mode, view, players, level } = setup;
  const [wins, losses] = winsOf(state);
  const [{ fighter, perks }, { fighter: opponent, opponent: named }] = fighters;
  const advice = adviceOf(match);
  const victor = players > 1 && winner !== null ? setup.seats[winner] : undefined;
  const marks: Marks = {
    ...{ mode, view, players, fighter, opponent, level, wins, losses },
    ...(winner !== null && { winner }),
    ...(victor && { victor: victor.name, colour: victor.colour }),
    ...(named && { named }),
    ...(advice && { advice }),
    ...(drill && { lessons: drill.place + (winner === null ? 0 : 1) }),
  };
  const stats: Stats = {
    ...{ view, fighter, opponent, level, winner, named, advice },
    rounds: rounds.length,
    bells: rounds.filter(({ by }) => by === 'bell').length,
    results: rounds.map(roundStats),
    wins: [wins, losses],
    victor: victor?.name ?? '',
    colours: coloursOf(setup),
    sides: [sideStats(tallies[0]), sideStats(tallies[1])],
    rung: ladder ? wins : 0,
    perks: [...perks],
  };
  return { score: scoreOf(match), marks, assists: [], stats };
}
