/** Bot runs of Ancient Relics, and what the targets read from them. */
import { playHeadless } from '../../../src/engine/headless.ts';
import type { Run } from '../../../src/engine/run.ts';
import type { Stats } from '../../../src/games/ancient-relics/protocol-report.ts';
import type { Game, JsonObject } from '../../../src/sim/game.ts';
import { seeds } from '../target.ts';

/** A tick is a move, so minutes are worked out: a person's pace on a move, and on the choices between two rooms. */
export const PACE = { moveSeconds: 4.5, stopSeconds: 10 };
const EARLY_MOVES = Math.floor(120 / PACE.moveSeconds);

export interface Played extends Stats {
  won: boolean;
  score: number;
  counts: Readonly<Record<string, number>>;
  /** The least share of its health that the hero had in the first two minutes. */
  earlyHealth: number;
}

const played = new Map<string, Played[]>();

/** Each set of runs is played once. */
export function runsOf(game: Game, bot: string, setup: JsonObject = {}, count = 100): Played[] {
  const key = JSON.stringify([bot, setup, count]);
  if (!played.has(key))
    played.set(
      key,
      seeds(count).map((seed) => play(game, bot, seed, setup)),
    );
  return played.get(key);
}

export function play(game: Game, bot: string, seed: number, setup: JsonObject): Played {
  let earlyHealth = 1;
  const onTick = ({ tick, world }: Run) => {
    const { tomb } = world.state;
    if (tomb && tick <= EARLY_MOVES) earlyHealth = Math.min(earlyHealth, tomb.hp / tomb.mostHp);
  };
  const run = playHeadless(game, { bot, seed, setup, onTick });
  const { score, stats } = run.summary();
  return { ...stats, won: run.outcome === 'won', score, counts: run.progress().counts, earlyHealth };
}

export const shareOf = (runs: Played[], holds: (run: Played) => unknown): number =>
  runs.filter(holds).length / runs.length;
export const winRate = (runs: Played[]): number => shareOf(runs, ({ won }) => won);
export const meanScore = (runs: Played[]): number =>
  runs.reduce((sum, { score }) => sum + score, 0) / runs.length;

export const points = (share: number): string => `${Math.round(share * 100)} points`;
export const times = (factor: number): string => `${factor.toFixed(2)}×`;
