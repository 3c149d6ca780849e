/** Stages a board and a room, and plays a move on them. */
import { Run } from '../../../src/engine/run.ts';
import { LEGEND } from '../../../src/games/ancient-relics/content/chamber-format.ts';
import { RELIC_IDS } from '../../../src/games/ancient-relics/content/relics.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import { ALL_CELLS, boardOf, isLoose } from '../../../src/games/ancient-relics/protocol-board.ts';
import { cellAt, columnOf, rowOf } from '../../../src/games/ancient-relics/protocol-cells.ts';
import { clearingSwaps } from '../../../src/games/ancient-relics/protocol-moves.ts';
import type { Beat } from '../../../src/games/ancient-relics/protocol-script.ts';
import { post } from '../../../src/games/ancient-relics/rules/guardians.ts';
import { fitHero } from '../../../src/games/ancient-relics/rules/hero.ts';

export const at = cellAt;

export function start(setup = {}, seed = 1) {
  const run = Run.start(game, setup, seed);
  run.events = [];
  return run;
}
type Staged = ReturnType<typeof start>;

/**
 * Draws rows of a chamber's legend from `top` down. All other relics are of three kinds that the rows do not name,
 * in stripes that match nothing. A special, a chain, sand or a curse lies on a ruby.
 */
export function draw(run: Staged, rows: string[], top = 0): Staged {
  const marks = ALL_CELLS.map((cell) => LEGEND[rows[rowOf(cell) - top]?.[columnOf(cell)] ?? '.']);
  const stripes = RELIC_IDS.filter((id) => id !== 'ruby' && marks.every(({ kind }) => kind !== id)).slice(-3);
  const cells = marks.map((mark, cell) => {
    const { special = null, layers = 0, sand = 0, chained = false, cursed } = mark;
    const stripe = stripes[(columnOf(cell) + rowOf(cell)) % 3];
    const kind = special === 'sun' ? special : (mark.kind ?? (mark === LEGEND['.'] ? stripe : 'ruby'));
    const piece = kind === 'hole' ? null : { id: 1000 + cell, kind, special, layers, curse: cursed ? 2 : 0 };
    return { piece, sand, chained };
  });
  boardOf(cells, run.world.state.board);
  return run;
}

/** The first room, with these guardians at their rows' figures and these charms. A swap may match nothing. */
export function room(kinds: string[], charms: string[] = [], setup = {}): Staged {
  const run = start({ tuning: { board: { freeSwaps: true } }, ...setup });
  const { tomb } = run.world.state;
  Object.assign(tomb, { guardians: [], charms, calmMoves: 50 });
  for (const kind of kinds) post({ ...run.world, script: [] }, tomb, kind);
  fitHero(run.world, tomb);
  return run;
}

export const tombOf = (run: Staged) => run.world.state.tomb;

/** Answers with the script, which is empty if nothing came of the command. */
export function send(run: Staged, command: object, seat = run.world.state.turn): Beat[] {
  run.events.length = 0;
  run.submit(seat, command);
  run.step();
  return run.events.flatMap(({ beats }) => beats);
}

export const swap = (run: Staged, from: number, to: number): Beat[] => send(run, { type: 'swap', from, to });

export function usePower(run: Staged, cell: number): Beat[] {
  const { players, turn } = run.world.state;
  players[turn].charge = run.world.tables.heroes[players[turn].hero].charge;
  return send(run, { type: 'power', cell });
}

/** Moves that clear nothing, where the tuning allows them. */
export function pass(run: Staged, moves = 1): Beat[] {
  return Array.from({ length: moves }, () => {
    const { board } = run.world.state;
    const clearing = clearingSwaps(board, run.world.tables.board);
    const isQuiet = (cell: number) => isLoose(board, cell) && !board.specials[cell];
    const from = ALL_CELLS.find(
      (cell) =>
        isQuiet(cell) &&
        isQuiet(cell + 7) &&
        !clearing.some((one) => one.from === cell && one.to === cell + 7),
    );
    return swap(run, from, from + 7);
  }).flat();
}

/** Draws three of a kind that one swap lines up across the top, and swaps. */
export const matchThree = (run: Staged, letter: string): Beat[] =>
  swap(draw(run, [`${letter}${letter}.${letter}`]), at(3, 0), at(2, 0));

export const all = <Type extends Beat['type']>(beats: Beat[], type: Type) =>
  beats.filter((beat): beat is Extract<Beat, { type: Type }> => beat.type === type);

export const first = <Type extends Beat['type']>(beats: Beat[], type: Type) => all(beats, type)[0];

/** What came before anything fell, which no refill has had a part in. */
export const firstWave = (beats: Beat[]): Beat[] =>
  beats.slice(
    0,
    beats.findIndex(({ type }) => type === 'fell'),
  );

export const damageIn = (beats: Beat[]): number =>
  all(beats, 'struck').reduce((sum, { damage }) => sum + damage, 0);

export const goneIn = (beats: Beat[]): number[] =>
  first(beats, 'cleared')
    .gone.map(({ cell }) => cell)
    .sort((a, b) => a - b);

export const cellsWhere = (holds: (column: number, row: number) => boolean): number[] =>
  ALL_CELLS.filter((cell) => holds(columnOf(cell), rowOf(cell)));
