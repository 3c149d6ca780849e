import { scoreFactorOf } from '../../../sim/career.ts';
import { moverOf } from './hero.ts';
import type { Play } from './state.ts';

/** Adds points, times the twists' factor, to the seat whose turn it is. Answers with the change: no score falls below 0. */
export function award(play: Play, points: number): number {
  const player = moverOf(play);
  const change = Math.max(
    -player.score,
    Math.round(points * scoreFactorOf(play.tables.twists, play.setup.twists)),
  );
  player.score += change;
  return change + 0;
}

export function end(play: Play, outcome: 'won' | 'lost', bonus = 0): void {
  play.state.phase = outcome;
  play.script.push({ type: 'ended', outcome, points: award(play, bonus) });
}
