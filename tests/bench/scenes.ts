/** The busiest scene of each game, as a bot's run that the app is asked to show from a given second. */
import { drive } from '../../src/engine/drivers.ts';
import { startBots } from '../../src/engine/headless.ts';
import type { Run } from '../../src/engine/run.ts';
import { game as ancientRelics } from '../../src/games/ancient-relics/game.ts';
import { game as gladiator } from '../../src/games/gladiator/game.ts';
import { game as lastWave } from '../../src/games/last-wave/game.ts';
import { game as northbound } from '../../src/games/northbound/game.ts';
import { game as zombieWorld } from '../../src/games/zombie-world/game.ts';
import type { Game, JsonObject } from '../../src/sim/game.ts';

export interface Scene {
  bot: string;
  setup: JsonObject;
  fromSeconds: number;
  /** What is in it, for the reader. */
  holds: string;
  /** A game of turns: it draws no frame between its moves. */
  rests?: boolean;
  /** The page takes the run for one that is played by touch, and shows the controls. */
  asPlayed?: boolean;
}

export const SEED = 1;
/** The measured frames begin this long after a scene does. */
const LEAD_SECONDS = 4;

/** Finds the second at which `weigh` is highest, in the first `seconds` of a run. */
function busiest(game: Game, bot: string, setup: JsonObject, seconds: number, weigh: (run: Run) => number) {
  const { run, drivers } = startBots(game, { bot, seed: SEED, setup, seconds: 0 });
  let best = { weight: -1, second: 0, census: {} };
  for (let second = 1; second <= seconds && run.outcome === 'running'; second++) {
    drive(run, drivers, second * game.ticksPerSecond);
    const weight = weigh(run);
    if (weight > best.weight) best = { weight, second, census: game.census(run.world) };
  }
  const counts = Object.entries(best.census).map(([kind, count]) => `${count} ${kind}`);
  return { bot, setup, fromSeconds: best.second - LEAD_SECONDS, holds: counts.join(', ') };
}

/** The night with the most zombies that the expert meets. */
function zombieNight(): Scene {
  const weigh = (run: Run) => (run.view(0).flashlight ? zombieWorld.census(run.world).zombies : 0);
  return busiest(zombieWorld, 'expert', {}, 3600, weigh);
}

/** The fullest moment in the dark of the expert's Siege, with a swarm every night. */
export function swarmNight(): Scene {
  const setup = { mode: 'siege', tuning: { siege: { always: { swarm: true } } } };
  const weigh = (run: Run) => {
    const { flashlight, siege: night } = run.view(0);
    return flashlight && night.secondsLeft > LEAD_SECONDS ? zombieWorld.census(run.world).zombies : 0;
  };
  return busiest(zombieWorld, 'expert', setup, 900, weigh);
}

/** The expert's seventh wave, harmless, and with its entries made so often that the arena stays full. */
function fullArena(): Scene {
  const { horde, waves } = lastWave.tables;
  const entries = waves.thirst.entries.map(({ enemy }) => (enemy === 'centurion' ? {} : { everySeconds: 2 }));
  const blowByWave = horde.blowByWave.map(() => 0);
  const setup = { hero: 'ranger', tuning: { horde: { blowByWave }, waves: { thirst: { entries } } } };
  const weigh = (run: Run) => (run.view(0).secondsLeft > 15 ? lastWave.census(run.world).enemies : 0);
  return busiest(lastWave, 'expert', setup, 360, weigh);
}

/** The Tour's seventh wave while the crowd makes a demand: harmless, and of enough veterans to keep 200 to 300 alive. */
export function tourStorm(arena = 'flood'): Scene {
  const { blowByWave, swellByWave, veteransByWave } = lastWave.tables.tour;
  const tour = {
    blowByWave: blowByWave.map(() => 0),
    swellByWave: swellByWave.with(6, 30),
    veteransByWave: veteransByWave.with(6, 1),
  };
  const setup = { mode: 'tour', hero: 'ranger', arena, tuning: { tour, arena: { mostEnemies: 300 } } };
  const weigh = (run: Run) => {
    const { wave, enemies, tour: now } = run.view(0);
    return wave === 7 && now.demand?.secondsLeft > LEAD_SECONDS ? enemies : 0;
  };
  return busiest(lastWave, 'expert', setup, 480, weigh);
}

/** Four heroes hold their towers against the last listed wave, harmless, and sent again and again. */
function siege(more: JsonObject = {}, figures: JsonObject = {}): Scene {
  const { budgets } = northbound.tables.waves;
  const waves = { everySeconds: 15, spawnEverySeconds: 0.1, budgets: budgets.map(() => budgets.at(-1)) };
  const setup = {
    ...more,
    players: 4,
    tuning: { ...figures, waves, difficulties: { normal: { damageFactor: 0 } } },
  };
  const near = ({ world: { state } }: Run) =>
    state.enemies.filter(({ y }) => Math.abs(y - state.heroes[0].y) < 20).length;
  return busiest(northbound, 'turtle', setup, 150, near);
}

/** The same in an Expedition: every kind of hero, with boons, against the traits of three portals. */
export function expeditionSiege(): Scene {
  const seats = ['ranger', 'warden', 'swordsman', 'ranger'].map((hero) => ({ hero }));
  return siege({ mode: 'expedition', seats }, { offers: { atStart: 5 } });
}

/** The move that clears the most in a room of three harmless, tireless guardians, where five kinds make long cascades. */
export function longCascade(): Scene {
  const tuning = {
    board: { kinds: 5 },
    tomb: { budget: 6 },
    doors: { hall: { hpFactor: 50, mightFactor: 0 } },
  };
  const { run, drivers } = startBots(ancientRelics, {
    bot: 'expert',
    seed: SEED,
    setup: { tuning },
    seconds: 0,
  });
  const cleared = () => Number(run.summary().stats.cleared);
  const moves = Array.from({ length: 30 }, (_, move) => {
    const before = cleared();
    drive(run, drivers, move + 1);
    return cleared() - before;
  });
  const most = Math.max(...moves);
  const holds = `${run.view(0).tomb.guardians.length} guardians, and a move that clears ${most} relics`;
  return { bot: 'expert', setup: { tuning }, fromSeconds: moves.indexOf(most), holds, rests: true };
}

/** The six seconds of a fight by torchlight in which the most blows meet. */
export function thickOfTheFight(more: JsonObject): Scene {
  const setup = {
    fighter: 'dimachaerus',
    opponent: 'retiarius',
    level: 3,
    tuning: { rounds: { toWin: 5 } },
    ...more,
  };
  const { run, drivers } = startBots(gladiator, { bot: 'expert', seed: SEED, setup, seconds: 0 });
  const blows: number[] = [];
  let best = { blows: -1, second: 0 };
  while (run.outcome === 'running') {
    run.events = [];
    drive(run, drivers, run.tick + gladiator.ticksPerSecond);
    const { phase, round } = run.view(0);
    const met = run.events.filter(({ type, result }) => type === 'blow' && result !== 'whiffed').length;
    blows.push(phase === 'fight' && round >= 3 ? met : -Infinity);
    const lately = blows.slice(-6).reduce((sum, count) => sum + count);
    if (lately > best.blows) best = { blows: lately, second: blows.length };
  }
  // Two seconds warm the page up.
  return {
    bot: 'expert',
    setup,
    fromSeconds: best.second - 8,
    holds: `${best.blows} blows in six seconds`,
    asPlayed: true,
  };
}

export const QUIET_START: Scene = { bot: 'idle', setup: {}, fromSeconds: 0, holds: '' };
export const WATCHED_HERO: Scene = { bot: 'expert', setup: {}, fromSeconds: 3600, holds: '' };

export const SCENES: Record<string, () => Scene> = {
  'zombie-world': zombieNight,
  'last-wave': fullArena,
  northbound: siege,
  'ascii-never-die': () => ({
    bot: 'expert',
    setup: { mode: 'time-attack' },
    fromSeconds: 1200,
    holds: 'a time attack, at twenty times the usual pace',
  }),
};
