/** A run's first state. */
import { itemAt } from '../../../sim/ids.ts';
import { pickSeveral, seedRandom } from '../../../sim/random.ts';
import { LEGEND, OPEN_LAYOUT, PILLARED_LAYOUT } from '../content/chamber-format.ts';
import { CHARM_IDS } from '../content/charms.ts';
import type { Tables } from '../content/tables.ts';
import { FIRST_DOOR } from '../content/tomb.ts';
import { ALL_CELLS, cellsOf, HOLE, kindOf, newBoard, put, specialOf, SUN } from '../protocol-board.ts';
import { COLUMNS } from '../protocol-cells.ts';
import { TALLY_IDS } from '../protocol-haul.ts';
import { chamberOf } from '../protocol-modes.ts';
import { legalSwaps, previewOf } from '../protocol-moves.ts';
import type { Tomb } from '../protocol-view.ts';
import { isInTomb, type Setup } from '../protocol.ts';
import { fitHero } from './hero.ts';
import { doorsTo, enter } from './rooms.ts';
import { deal, keepPlayable, retry } from './shuffle.ts';
import type { Play, State } from './state.ts';
import { moveFavour } from './turns.ts';

/** Far from the low streams, which bots and effects take. */
const STREAMS = { board: 100, tomb: 101, firstColumn: 110 };

const MOST_DEALS = 30;

function offersSpecial({ state, tables }: Play): boolean {
  const cells = cellsOf(state.board);
  return legalSwaps(cells, tables.board).some(
    ({ from, to }) => previewOf(cells, tables.board, from, to)?.made.length,
  );
}

function layOut(play: Play): void {
  const { state, tables } = play;
  const { board } = state;
  const layout = chamberOf(play)?.layout ?? (tables.board.pillars ? PILLARED_LAYOUT : OPEN_LAYOUT);
  const marks = [...layout.join('')].map((character) => LEGEND[character] ?? {});
  marks.forEach(({ kind, special, layers = 0, sand = 0, chained, cursed }, cell) => {
    const code = special === 'sun' ? SUN : kind === 'hole' ? HOLE : kind ? kindOf(kind) : 0;
    put(board, cell, code, specialOf(special), cursed ? tables.board.curseMoves : layers);
    board.sand[cell] = sand;
    board.chains[cell] = chained ? 1 : 0;
  });
  const dealt = ALL_CELLS.filter((cell) => !marks[cell]?.kind && marks[cell]?.special !== 'sun');
  // In versus, a four that lay ready at the start would be a gift to the first player.
  for (let deals = 0; deals < MOST_DEALS; deals++) {
    retry(play, () => deal(play, dealt));
    if (play.setup.contest !== 'versus' || !offersSpecial(play)) return;
  }
}

function descend(play: Play): void {
  const tomb: Tomb = {
    room: 0,
    door: FIRST_DOOR,
    calmMoves: 0,
    hp: Infinity,
    mostHp: 0,
    shield: 0,
    mostShield: 0,
    gold: 0,
    charms: [],
    sharpness: 0,
    guardians: [],
  };
  const { state, setup, tables } = play;
  state.tomb = tomb;
  state.raid.stock = pickSeveral(state.raid.random, CHARM_IDS, Infinity)
    .filter((id) => !setup.locked?.includes(id))
    .slice(0, tables.tomb.stocked);
  fitHero(play, tomb);
  enter(play, tomb, itemAt(doorsTo(play, 1), 0));
}

function movesOf(setup: Setup, tables: Tables): number | null {
  if (isInTomb(setup)) return null;
  if (setup.contest) return tables.versus.turns * setup.players;
  return (chamberOf({ setup, tables }) ?? tables.daily).moves;
}

export function create(setup: Setup, tables: Tables, seed: number): State {
  const players = Array.from({ length: setup.players }, (_, seat) => {
    const hero = setup.seats?.[seat]?.hero ?? setup.hero;
    const share = setup.contest === 'versus' && seat > 0 ? tables.versus.secondChargeShare : 0;
    return { hero, charge: Math.round(tables.heroes[hero].charge * share), score: 0 };
  });
  const state: State = {
    phase: 'move',
    held: null,
    board: newBoard(),
    streams: Array.from({ length: COLUMNS }, (_, column) => seedRandom(seed, STREAMS.firstColumn + column)),
    random: seedRandom(seed, STREAMS.board),
    moves: 0,
    movesLeft: movesOf(setup, tables),
    turn: 0,
    turnMoves: 0,
    players,
    bots: players.map(() => false),
    favoured: null,
    lastMatched: null,
    tomb: null,
    raid: {
      random: seedRandom(seed, STREAMS.tomb),
      nextId: 1,
      extraHp: 0,
      loot: 0,
      stilled: false,
      hurtBefore: 0,
      stock: [],
      offer: [],
      doors: [],
      bought: [],
      cause: null,
    },
    tally: new Int32Array(TALLY_IDS.length),
    counts: {},
    bests: {},
  };
  const play = { state, setup, tables, script: [] };
  layOut(play);
  if (isInTomb(setup)) descend(play);
  moveFavour(play);
  keepPlayable(play);
  return state;
}
