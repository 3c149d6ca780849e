/** Whole ticks of The Last Wave, each with its snapshot: a full build, and a horde that is topped up as it falls. */
import { EntityPool } from '../../../src/engine/entity-pool.ts';
import { Run } from '../../../src/engine/run.ts';
import { stressArena } from '../../../src/games/last-wave/content/stress.ts';
import { STAT_IDS } from '../../../src/games/last-wave/content/tables.ts';
import { game } from '../../../src/games/last-wave/game.ts';
import { steer } from '../../../src/games/last-wave/protocol.ts';
import { buildOf, newWeapon } from '../../../src/games/last-wave/rules/build.ts';
import { spawn } from '../../../src/games/last-wave/rules/entrances.ts';
import { byId } from '../../../src/sim/ids.ts';
import { serve } from './serve.ts';

const ENEMIES = Number(process.argv[2]);
/** The evolutions that keep the most in the air and on the sand. */
const EVOLUTIONS = ['storm-trident', 'fire-lance', 'blade-storm', 'ballista'] as const;
const RANKS = 2;
const GOLDEN_ANGLE = 2.399963;
const RADIANS_A_TICK = 0.02;

/** More than an ordinary run allows are played in the stress test's arena. */
const room = ENEMIES > game.tables.arena.mostEnemies && { tuning: { arena: stressArena } };
const run = Run.start(game, { mode: 'endless', hero: 'ranger', ...room }, 1);
const { world } = run;
const { state, tables } = world;
const pool = new EntityPool();

state.wave = 7;
state.weapons = EVOLUTIONS.map((arm) => ({ ...newWeapon(tables.evolutions[arm].weapon), arm, level: 5 }));
state.ranks = byId(STAT_IDS, () => RANKS);
state.build = buildOf(state, tables);

/** Every enemy that the seventh wave sends, in the order that it sends them. */
const roll = tables.waves.thirst.entries
  .flatMap(({ enemy, count, atSeconds, everySeconds }) => {
    const times = everySeconds > 0 ? Math.ceil((tables.waves.thirst.seconds - atSeconds) / everySeconds) : 1;
    return Array.from({ length: times }, (_, time) => ({
      enemy,
      count,
      at: atSeconds + time * everySeconds,
    }));
  })
  .sort((a, b) => a.at - b.at)
  .flatMap(({ enemy, count }) => Array(count).fill(enemy));
let called = 0;

function topUp(metres: () => number) {
  while (state.enemies.length < ENEMIES) {
    const [radians, reach] = [called * GOLDEN_ANGLE, metres()];
    spawn(world, roll[called++ % roll.length], {
      x: Math.cos(radians) * reach,
      y: Math.sin(radians) * reach,
    });
  }
}

/** The hero runs in circles and never falls, and the wave neither ends nor stops for a chest. */
function holdTheScene() {
  const radians = run.tick * RADIANS_A_TICK;
  game.apply(world, 0, { type: 'steer', ...steer(Math.cos(radians), Math.sin(radians)) });
  state.hero.hp = 1e6;
  state.phaseAt = state.tick - 2;
  state.offer = null;
  topUp(() => tables.arena.radiusMetres - 1);
}

function tick() {
  holdTheScene();
  run.events = [];
  if (!run.step()) throw new Error(`The run stopped at tick ${run.tick}`);
  run.summary();
  pool.giveBack(run.view(0, pool.lend).entities.buffer);
}

topUp(() => 3 + (tables.arena.radiusMetres - 4) * Math.sqrt(state.enemies.length / ENEMIES));

serve({
  play(ticks) {
    for (let played = 0; played < ticks; played++) tick();
  },
  killsATick: () => (called - ENEMIES) / run.tick,
  heapBytes() {
    globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  },
});
