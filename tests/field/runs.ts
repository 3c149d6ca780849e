/** The runs that the field checks play. */
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';

export interface Run {
  game: string;
  mode: string;
}

const games = await Promise.all(GAME_IDS.map(loadGame));
export const DEFAULT_RUNS: Run[] = games.map(({ id, parseSetup }) => ({
  game: id,
  mode: parseSetup({}).mode,
}));
/** Siege, the Tour, Expedition, the Draft, the Ladder and the daily board. */
export const DAILY_RUNS: Run[] = games.map(({ id, career }) => ({
  game: id,
  mode: career.dailyMode ?? career.mode,
}));
export const RUN_SETS = { 'default modes': DEFAULT_RUNS, 'dailies’ modes': DAILY_RUNS };

/** With no seed, it resumes the mode's save if there is one. */
export const addressOf = ({ game, mode }: Run, seed?: number) =>
  `#/${game}/play?mode=${mode}${seed ? `&seed=${seed}` : ''}`;

/** Such a run opens in play, and has caught up with the time away. Any other opens paused. */
export const playsWhileAway = ({ mode }: Run) => mode === 'story';
/** Its ticks follow the clock, and not the player's moves. */
export const hasClock = ({ game, mode }: Run) => game !== 'ancient-relics' && mode !== 'draft';
