/** What a run adds to a player's lifetime. `protocol-report.ts` lists the counters. */
import { NO_PROGRESS } from '../../../sim/career.ts';
import type { Progress } from '../../../sim/game.ts';
import type { Match, Round } from './state.ts';

function namesOfRound({ winner, by, flawless, comeback, hp, named }: Round): string[] {
  if (winner !== 0) return [...(hp[0] === 0 ? ['falls'] : []), ...(named ? [`lost-to:${named}`] : [])];
  return [
    'rounds-won',
    ...(by === 'knockout' ? ['knockouts'] : []),
    ...(flawless ? ['flawless'] : []),
    ...(comeback ? ['comebacks'] : []),
    ...(named ? [`beat:${named}`] : []),
  ];
}

function namesOfVictory({ state, setup }: Match): string[] {
  const kind = state.ladder ? 'ladders' : 'wins';
  const names = [kind, `${kind}:${setup.view}`, `${kind}:${state.fighters[0].fighter}`];
  if (state.ladder) return names;
  const isSweep = state.rounds.every(({ winner }) => winner === 0);
  return [...names, `wins:level-${setup.level}`, ...(isSweep ? ['sweeps'] : [])];
}

export function progress(match: Match): Progress {
  const { state, setup } = match;
  const { ladder, rounds, winner } = state;
  const isOver = state.phase === 'over';
  if (!state.mind)
    return isOver ? { ...NO_PROGRESS, counts: { [state.drill ? 'drills' : 'versus']: 1 } } : NO_PROGRESS;
  const [{ fighter, perks }] = state.fighters;
  const [{ deeds, damage, longestStreak }] = state.tallies;
  const counts: Record<string, number> = { ...deeds, damage: Math.round(damage), perks: perks.length };
  const names = [
    `played:${fighter}`,
    ...perks.map((perk) => `perk:${perk}`),
    ...(ladder?.order.slice(0, ladder.rung + 1).map((named) => `met:${named}`) ?? []),
    ...rounds.flatMap(namesOfRound),
    ...(isOver ? ['matches'] : []),
    ...(winner === 0 ? namesOfVictory(match) : []),
  ];
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  const rung = ladder ? (counts['rounds-won'] ?? 0) : 0;
  const twists = winner === 0 ? (setup.twists?.length ?? 0) : 0;
  return { counts, bests: { streak: longestStreak, rung, twists }, unlocks: [] };
}
