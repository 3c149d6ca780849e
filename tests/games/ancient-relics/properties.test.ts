/** What holds after every move of any run. The checks here share no code with the rules. */
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botDriver } from '../../../src/engine/drivers.ts';
import { CHAMBER_COUNT } from '../../../src/games/ancient-relics/content/chambers.ts';
import { RELIC_IDS } from '../../../src/games/ancient-relics/content/relics.ts';
import { TWIST_IDS } from '../../../src/games/ancient-relics/content/twists.ts';
import { isMovable, type Cell } from '../../../src/games/ancient-relics/protocol-cells.ts';
import { cellsAfter } from '../../../src/games/ancient-relics/protocol-script.ts';
import { seedRandom } from '../../../src/sim/random.ts';
import { all, draw, first, start, swap } from './staging.ts';

const twists = fc.subarray(TWIST_IDS);
const setups = fc.oneof(
  fc.record({
    mode: fc.constantFrom('survival', 'daily', 'duo'),
    hero: fc.constantFrom('raider', 'knight'),
    twists,
  }),
  fc.record({ mode: fc.constant('dig'), chamber: fc.integer({ min: 1, max: CHAMBER_COUNT }) }),
  // A hero who outlasts the guardians meets them all, and the board silts up.
  fc.record({
    twists,
    tuning: fc.constant({ heroes: { raider: { hp: 5000 } }, tomb: { hpPerRoom: 0, bossEveryRooms: 2 } }),
  }),
);

/** Plays the random bot, and calls `check` at the start and after each command. */
function inAnyRun(numRuns: number, check: (run, before: Cell[] | null) => void): void {
  const property = fc.property(setups, fc.nat(), (setup, seed) => {
    const run = start(setup, seed);
    const drivers = run.bots.map((_, seat) => botDriver(run, seat, 'random'));
    check(run, null);
    while (run.outcome === 'running' && run.tick < 40) {
      const before = run.view(0).cells;
      run.events.length = 0;
      drivers[run.world.state.turn]();
      run.step();
      check(run, before);
    }
  });
  fc.assert(property, { seed: 22, numRuns, endOnFailure: true });
}

function hasMatch(cells: Cell[], squares: boolean): boolean {
  const kinds = cells.map(({ piece }) => piece?.kind);
  return kinds.some((kind, cell) => {
    const same = (...steps: number[]) => steps.every((step) => kinds[cell + step] === kind);
    const lined = (cell % 7 < 5 && same(1, 2)) || same(7, 14) || (squares && cell % 7 < 6 && same(1, 7, 8));
    return lined && RELIC_IDS.some((id) => id === kind);
  });
}

function hasMove(cells: Cell[], squares: boolean): boolean {
  const works = (from: number, to: number): boolean => {
    if (to >= cells.length || !isMovable(cells[from]) || !isMovable(cells[to])) return false;
    const pair = [cells[from].piece, cells[to].piece];
    if (pair.every(({ special }) => special)) return true;
    if (
      pair.some(({ kind }) => kind === 'sun') &&
      pair.some(({ kind }) => RELIC_IDS.some((id) => id === kind))
    )
      return true;
    return hasMatch(cells.with(from, cells[to]).with(to, cells[from]), squares);
  };
  return cells.some((_, cell) => (cell % 7 < 6 && works(cell, cell + 1)) || works(cell, cell + 7));
}

test('a settled board is full, has no match and has a move, and a script leads to it from the board before', () => {
  const holesOf = (cells: Cell[]) => cells.map(({ piece }) => Number(!piece)).join('');
  inAnyRun(40, (run, before) => {
    const { cells, score } = run.view(0);
    const { squares } = run.world.tables.board;
    const ids = cells.flatMap(({ piece }) => piece?.id ?? []);
    expect([hasMatch(cells, squares), hasMove(cells, squares), new Set(ids).size]).toEqual([
      false,
      true,
      ids.length,
    ]);
    if (!before) return;
    expect(holesOf(cells)).toBe(holesOf(before));
    const [{ beats }, ...others] = run.events;
    expect([others, beats.at(-1).type, beats.at(-2).standing.score]).toEqual([[], 'settled', score]);
    deepStrictEqual(beats.reduce(cellsAfter, before), cells);
  });
});

test('the view is the same whatever will fall', () => {
  inAnyRun(8, (run) => {
    const { state } = run.world;
    const { streams, random, raid } = state;
    const seen = JSON.stringify(run.view(0));
    const other = { streams: streams.map((_, column) => seedRandom(column, 9)), random: seedRandom(1, 9) };
    Object.assign(state, other, { raid: { ...raid, random: seedRandom(2, 9), stock: [] } });
    expect(JSON.stringify(run.view(0))).toBe(seen);
    Object.assign(state, { streams, random, raid });
  });
});

test('the expert’s move is the same whatever will fall', () => {
  const moveWith = (seed: number) => {
    const run = start({ mode: 'daily' });
    run.world.state.streams = start({ mode: 'daily' }, seed).world.state.streams;
    botDriver(run, 0, 'expert')();
    return run.world.state.held;
  };
  expect([2, 3, 4].map(moveWith)).toEqual(Array(3).fill(moveWith(1)));
});

test('a column’s refills do not depend on what other columns took', () => {
  const intoLastColumn = (beats) =>
    all(beats, 'fell').flatMap(({ fresh }) =>
      fresh.filter(({ to }) => to % 7 === 6).map(({ piece }) => piece.kind),
    );
  const cleared = (rows: string[]) => swap(draw(start({ mode: 'daily' }), rows), 5, 6);
  const [cross, eclipse] = [cleared(['.....-|']), cleared(['.....@@'])];
  expect(first(cross, 'fell').fresh).toHaveLength(14);
  expect(intoLastColumn(cross).slice(0, 8)).toEqual(intoLastColumn(eclipse).slice(0, 8));
});
