/**
 * `npm run tunings -- [game] [pattern of columns]` gives every figure its extremes, and lists what then breaks.
 * Each column is changed alone, and played from the start and from the moments of long bot runs at which the rules
 * read it most. Then come mixes of many columns.
 */
import fc from 'fast-check';
import { botDriver, drive } from '../../src/engine/drivers.ts';
import { Run } from '../../src/engine/run.ts';
import { resolveTables } from '../../src/engine/tuning.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { accepted, columnsOf, EXTREMES, figuresOf, tuningOf, tuningsOf, type Figure } from './figures.ts';
import { TOURS } from './tours.ts';
import { tryRun, withoutHanging } from './trial.ts';

const MIXES = 100;
const MOST_SCENES = 2;

const nameOf = ({ path }: Figure) => path.join('.');

/** A copy of the tables that counts how often each figure is read. */
function counting(tables, reads: Map<string, number>) {
  const copy = JSON.parse(JSON.stringify(tables));
  for (const figure of figuresOf(copy)) {
    const name = nameOf(figure);
    const owner = figure.path.slice(0, -1).reduce((table, key) => table[key], copy);
    const get = () => (reads.set(name, (reads.get(name) ?? 0) + 1), figure.value);
    Object.defineProperty(owner, figure.path.at(-1), { get, enumerable: true });
  }
  return copy;
}

function scenesOf(game) {
  const { runs, seconds } = TOURS[game.id];
  return runs.flatMap(({ setup, tuning = {}, everySeconds, untilSeconds }, seed) => {
    const helped = { ...game, tables: resolveTables(game, { tuning }) };
    const run = Run.start(helped, setup, seed);
    const drivers = run.bots.map((_, seat) => botDriver(run, seat, 'expert'));
    const scenes = [];
    for (let at = 0; at <= untilSeconds && run.outcome === 'running'; at += everySeconds) {
      const keyframe = at > 0 && run.keyframe();
      const open = (tables) =>
        keyframe ? Run.from({ ...game, tables }, keyframe) : Run.start({ ...game, tables }, setup, seed);
      const reads = new Map<string, number>();
      tryRun(open(counting(helped.tables, reads)), seconds);
      const cost = [...reads.values()].reduce((sum, count) => sum + count);
      scenes.push({ name: `run ${seed} at ${at} s`, isStart: at === 0, game: helped, open, reads, cost });
      drive(run, drivers, (at + everySeconds) * game.ticksPerSecond);
    }
    return scenes;
  });
}

/** The scenes that read most of the figures for least work, and a start that reads any. */
function scenesFor(scenes, figures: Figure[]) {
  const chosen = [];
  let unread = figures.map(nameOf);
  const worth = ({ reads, cost }) =>
    unread.reduce((sum, name) => sum + ((reads.get(name) ?? 0) / cost) ** 0.1, 0);
  const best = (among) => among.filter(worth).sort((a, b) => worth(b) - worth(a))[0];
  const start = best(scenes.filter(({ isStart }) => isStart));
  for (let scene = best(scenes); scene && chosen.length < MOST_SCENES; scene = best(scenes)) {
    chosen.push(scene);
    unread = unread.filter((name) => !scene.reads.has(name));
  }
  return start && !chosen.some(({ isStart }) => isStart) ? [start, ...chosen] : chosen;
}

/** A saved moment may not fit other tables, as when it has more enemies than they allow. */
function opens(scene, tables) {
  try {
    return scene.open(tables);
  } catch (error) {
    if (scene.isStart || error.name !== 'Refusal') throw error;
    return null;
  }
}

function playTuned(scene, tuning) {
  const tables = resolveTables(scene.game, { tuning });
  withoutHanging(() => {
    const run = opens(scene, tables);
    if (run) tryRun(run, TOURS[scene.game.id].seconds);
  });
}

function report(what: string, error) {
  const place = /src\/games\/[^)\n]+/.exec(error.stack)?.[0] ?? '';
  console.log(`FAULT ${what}: ${error.message} ${place}`);
  process.exitCode = 1;
}

function sweepColumn(scenes, name: string, figures: Figure[]) {
  const chosen = scenesFor(scenes, figures);
  for (const extreme of Object.keys(EXTREMES)) {
    for (const scene of chosen) {
      const changes = accepted(scene.game, figures, extreme);
      try {
        if (changes.length > 0) playTuned(scene, tuningOf(scene.game.tables, changes));
      } catch (error) {
        report(`${name} = ${changes[0].value}, ${scene.name}`, error);
        break;
      }
    }
  }
}

/** What no scene reads is changed all at once, for the whole of each run. */
function sweepRest(game, columns: Figure[][]) {
  for (const extreme of Object.keys(EXTREMES)) {
    const tuning = tuningOf(game.tables, accepted(game, columns.flat(), extreme));
    for (const [seed, { setup, everySeconds, untilSeconds }] of TOURS[game.id].runs.entries()) {
      try {
        const run = Run.start(game, { ...setup, tuning }, seed);
        for (let at = 0; at < untilSeconds; at += everySeconds)
          withoutHanging(() => tryRun(run, everySeconds));
      } catch (error) {
        report(`the unread columns, ${extreme}, run ${seed}`, error);
      }
    }
  }
}

/** The runs' own tunings are left out, since a mix would undo them. */
function tryMixes(game, scenes) {
  const property = fc.property(fc.nat(scenes.length - 1), tuningsOf(game, 30), (scene, tuning) =>
    playTuned({ ...scenes[scene], game }, tuning),
  );
  const { failed, counterexample, errorInstance } = fc.check(property, { seed: 1, numRuns: MIXES });
  if (failed)
    report(`${JSON.stringify(counterexample[1])}, ${scenes[counterexample[0]].name}`, errorInstance);
}

const [only, pattern = ''] = process.argv.slice(2);
for (const id of only ? [only] : GAME_IDS) {
  const game = await loadGame(id);
  const scenes = scenesOf(game);
  const columns = [...columnsOf(game.tables)].filter(([name]) => new RegExp(pattern).test(name));
  const figures = columns.flatMap(([, column]) => column);
  console.log(`${id}: ${figures.length} figures in ${columns.length} columns, ${scenes.length} scenes`);
  for (const [name, column] of columns) sweepColumn(scenes, name, column);
  const unread = columns.filter(([, column]) => scenesFor(scenes, column).length === 0);
  console.log(
    `  read in no scene, and so tried in whole runs: ${unread.map(([name]) => name).join(' ') || 'none'}`,
  );
  if (unread.length > 0)
    sweepRest(
      game,
      unread.map(([, column]) => column),
    );
  tryMixes(game, scenes);
}
