/**
 * A move is one event, its script, so that a link carries it whole or not at all. Its beats, in order:
 *
 * 1. `swapped` or `power`.
 * 2. For each wave: `cleared`, what it gave (`gained`, `struck`, `slain`, `charmed`), `standing`, and `fell`.
 * 3. The answer: `changed` (curses, vines, hazards), `advanced`, and each guardian's `acted`, its effects and a `standing`.
 * 4. `shuffled` if no move is left, any ending, `standing`, and `settled`.
 *
 * A door, a charm or a ware has a short script of its own, which also ends in `standing` and `settled`.
 */
import type { CharmId } from './content/charms.ts';
import type { ActId, GuardianId } from './content/guardians.ts';
import type { PowerId } from './content/heroes.ts';
import type { LaidId, PairId, RelicId, SpecialId } from './content/relics.ts';
import type { DoorId, WareId } from './content/tomb.ts';
import type { Cell, Piece } from './protocol-cells.ts';
import type { Guardian, Standing } from './protocol-view.ts';

export interface Match {
  relic: RelicId;
  cells: number[];
}

export type BlastId = SpecialId | PairId | PowerId;

export interface Blast {
  blast: BlastId;
  /** Its middle. */
  cell: number;
  /** The kind that a sun takes, or the special's own. */
  relic: RelicId | null;
  /** All that it reaches. `sun-lines` and `sun-bombs` turn these into specials, whose own blasts follow. */
  cells: number[];
  /** The place among `blasts` of the earlier one that set it off; -1 for a match or the move itself. */
  by: number;
}

/** A cell, and all that it holds now. */
export interface Change {
  cell: number;
  now: Cell;
}

export interface Cleared {
  type: 'cleared';
  /** From 0: how deep in the cascade. */
  wave: number;
  matches: Match[];
  blasts: Blast[];
  /** The pieces that go. `by` is a place among `blasts`, or -1 for a match, a match beside it, or an idol's leaving. */
  gone: { cell: number; piece: Piece; by: number }[];
  /** Cells that lost sand, a chain or a rock's layer, as they are once `gone` have gone and `made` have come. */
  worn: Change[];
  /** New specials, each with a new id, in a cell of the match at that place among `matches`. */
  made: { cell: number; piece: Piece; match: number }[];
  points: number;
}

export interface Fell {
  type: 'fell';
  falls: { id: number; from: number; to: number }[];
  /** New pieces. `fromRow` is below 0: they queue above the board, in the column of `to`. */
  fresh: { piece: Piece; to: number; fromRow: number }[];
}

/** Something laid; a vine's growth; curses counting down; one running out; specials made plain; a room's obstacles swept away. */
export type ChangeCause = LaidId | 'spread' | 'countdown' | 'doom' | 'devour' | 'tidy';

export type Harm = 'strike' | 'shot' | 'hex' | 'poison' | 'reflect' | 'riddle';

export type Beat =
  /** The piece in `from` goes to `to`, and the other way. A pair's blast has its middle in `to`. */
  | { type: 'swapped'; seat: number; from: number; to: number }
  | { type: 'power'; seat: number; power: PowerId; cell: number }
  | Cleared
  | Fell
  /** A piece whose id differs from the cell's last one has replaced it. `by` is a guardian's id. */
  | { type: 'changed'; cause: ChangeCause; by: number | null; changes: Change[] }
  /** The whole board. Pieces keep their ids, but on a board with no other way out a few change kind, or are replaced. */
  | { type: 'shuffled'; cause: 'stuck' | 'tremor' | 'whirl'; cells: Cell[] }
  | { type: 'standing'; standing: Standing }
  | { type: 'settled' }
  /** `relic` is the kind that gave it, if one did. */
  | { type: 'gained'; gain: 'shield' | 'heal' | 'gold' | 'charge'; amount: number; relic: RelicId | null }
  | { type: 'power-ready'; seat: number }
  /** `resisted` is a blow that armour or its nature cut down, perhaps to 0. `hp` is what it has left. */
  | { type: 'struck'; id: number; harm: Harm; damage: number; resisted: boolean; hp: number }
  | { type: 'slain'; id: number; kind: GuardianId }
  /** Driven back, to stand this far away. */
  | { type: 'pushed'; id: number; steps: number }
  | { type: 'mended'; id: number; amount: number; hp: number }
  /** All take their step. Those at 0 act next. */
  | { type: 'advanced'; guardians: { id: number; steps: number }[] }
  /** Afterwards it falls back to `steps`. */
  | { type: 'acted'; id: number; kind: GuardianId; act: ActId; amount: number; steps: number }
  | { type: 'summoned'; by: number; guardian: Guardian }
  /** `damage` is the health lost, and `blocked` what the shield stopped. `by` is null for a curse. */
  | { type: 'hurt'; by: number | null; damage: number; blocked: number }
  /** What a curse, a thief or a drain took. */
  | { type: 'forfeited'; what: 'gold' | 'charge' | 'moves' | 'points'; amount: number }
  /** A carried charm has just done its work. */
  | { type: 'charmed'; charm: CharmId }
  | { type: 'revived' | 'enraged' }
  /** In a duo. `kept` is a turn that a match of four has kept. */
  | { type: 'turn'; seat: number; kept: boolean }
  | { type: 'room-cleared'; room: number; points: number }
  | { type: 'room-entered'; room: number; door: DoorId; guardians: Guardian[] }
  | { type: 'charm-taken'; charm: CharmId; dropped: CharmId | null }
  | { type: 'bought'; ware: WareId }
  /** `points` is the bonus for what was left. */
  | { type: 'ended'; outcome: 'won' | 'lost'; points: number };

export interface Event {
  type: 'script';
  beats: Beat[];
}

/** The board after one beat of a script. Between `cleared` and `fell`, an emptied cell has no piece. */
export function cellsAfter(before: readonly Cell[], beat: Beat): Cell[] {
  if (beat.type === 'shuffled') return [...beat.cells];
  const cells = [...before];
  const put = (cell: number, piece: Piece | null = null): void => {
    cells[cell] = { sand: 0, chained: false, ...cells[cell], piece };
  };
  if (beat.type === 'swapped') {
    put(beat.from, before[beat.to]?.piece);
    put(beat.to, before[beat.from]?.piece);
  } else if (beat.type === 'cleared') {
    for (const { cell } of beat.gone) put(cell);
    for (const { cell, piece } of beat.made) put(cell, piece);
    for (const { cell, now } of beat.worn) cells[cell] = now;
  } else if (beat.type === 'fell') {
    for (const { from } of beat.falls) put(from);
    for (const { from, to } of beat.falls) put(to, before[from]?.piece);
    for (const { piece, to } of beat.fresh) put(to, piece);
  } else if (beat.type === 'changed') {
    for (const { cell, now } of beat.changes) cells[cell] = now;
  }
  return cells;
}
