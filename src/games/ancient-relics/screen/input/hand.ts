/** What a player can do to the board, by whatever device: pick a piece up, swap it, and aim the hero's power. */
import { signal } from '@preact/signals';
import type { Stage } from '../../../../kit/screen.ts';
import { spokenText as text } from '../../../../locales/generated/ancient-relics/spoken.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { PowerId } from '../../content/heroes.ts';
import { areNeighbours, cellAt, CELLS, COLUMNS, isMovable, ROWS } from '../../protocol-cells.ts';
import { canPower, canSwap, legalSwaps, powerCells } from '../../protocol-moves.ts';
import type { View } from '../../protocol-view.ts';
import type { AncientRelics, Move } from '../../protocol.ts';
import type { BoardHandle } from '../board/handle.ts';
import { neighbourOf, type Way } from './ways.ts';

/** A move that has had no answer for this long was lost on its way, and another may be made. */
const ANSWER_MS = 2000;
/** A swap of pieces that have all but landed waits this long for them. */
const PATIENCE_SECONDS = 0.45;

interface Listener {
  /** Whether the picture has reached this seat's turn. */
  showsTurnOf(seat: number): boolean;
  say(words: string): void;
  moved(): void;
}

export class Hand {
  readonly selected = signal<number | null>(null);
  readonly cursor = signal(cellAt(Math.floor(COLUMNS / 2), ROWS / 2));
  readonly isArmed = signal(false);
  private sent = { moves: -1, atMs: 0 };
  private wanted: { from: number; to: number | null; seconds: number } | null = null;
  private isListening = false;

  constructor(
    private readonly stage: Stage<AncientRelics>,
    readonly board: BoardHandle,
    private view: View,
    private readonly listener: Listener,
  ) {}

  get canMove(): boolean {
    const { phase, held, turn, moves } = this.view;
    const isAwaited = moves === this.sent.moves && performance.now() < this.sent.atMs + ANSWER_MS;
    const isOwnTurn = this.stage.seats.includes(turn) && this.listener.showsTurnOf(turn);
    return this.isListening && phase === 'move' && !held && !isAwaited && isOwnTurn;
  }

  /** Moves are read against the latest view, even while the picture is behind it. */
  follow(view: View): void {
    if (view.moves !== this.view.moves || view.phase !== this.view.phase) this.letGo();
    this.view = view;
  }

  listen(listening: boolean): void {
    this.isListening = listening;
    if (!listening) this.letGo();
  }

  canLift(cell: number): boolean {
    return this.canMove && isMovable(itemAt(this.view.cells, cell)) && this.board.isAtRest(cell);
  }

  /** A tap, or the select key. */
  press(cell: number): void {
    const selected = this.selected.peek();
    if (!this.canMove) return;
    if (this.isArmed.peek()) return this.usePower(cell);
    if (selected === cell) return this.select(null);
    if (selected !== null && areNeighbours(selected, cell)) return this.swapSoon(selected, cell);
    if (!isMovable(itemAt(this.view.cells, cell))) return this.refuse(cell, cell, text().fixed);
    this.select(cell);
    this.listener.say(text().lifted);
  }

  /** False if it is too soon to tell, since something there still moves. */
  swap(from: number, to: number | null): boolean {
    const { cells } = this.view;
    const isBlocked = to === null || ![from, to].every((cell) => isMovable(itemAt(cells, cell)));
    if (!this.canMove || !this.board.isAtRest(from)) return false;
    if (isBlocked) this.refuse(from, from, text().fixed);
    else if (!this.board.isAtRest(to)) return false;
    else if (!canSwap(cells, this.stage.tables.board, from, to)) this.refuse(from, to, text().noMatch);
    else {
      this.send({ type: 'swap', from, to });
      this.board.swap(from, to);
    }
    return true;
  }

  swapSoon(from: number, to: number | null): void {
    this.wanted = this.swap(from, to) || !this.canMove ? null : { from, to, seconds: PATIENCE_SECONDS };
  }

  advance(elapsedSeconds: number): void {
    const { wanted } = this;
    if (wanted && (this.swap(wanted.from, wanted.to) || (wanted.seconds -= elapsedSeconds) < 0))
      this.wanted = null;
  }

  /** Moves the cursor, or swaps the piece that it holds. */
  step(way: Way): void {
    const [selected, cursor] = [this.selected.peek(), this.cursor.peek()];
    if (selected === null) this.pointAt(neighbourOf(cursor, way) ?? cursor);
    else this.swapSoon(selected, neighbourOf(selected, way));
  }

  pointAt(cell: number): void {
    this.cursor.value = cell;
    this.board.point({ cursor: cell });
    this.aimAt(cell);
  }

  /** Takes the cursor to the next piece, in reading order, that has a swap. */
  findSwap(): void {
    const cursor = this.cursor.peek();
    const swaps = legalSwaps(this.view.cells, this.stage.tables.board);
    const after = (cell: number): number => (cell - cursor - 1 + CELLS) % CELLS;
    const [next] = swaps.map(({ from }) => from).sort((a, b) => after(a) - after(b));
    this.letGo();
    this.pointAt(next ?? cursor);
  }

  togglePower(): void {
    const wasArmed = this.isArmed.peek();
    this.letGo();
    if (wasArmed || !this.canMove) return;
    const { charge, hero } = itemAt(this.view.players, this.view.turn);
    if (charge < this.stage.tables.heroes[hero].charge) return this.listener.say(text().uncharged);
    this.isArmed.value = true;
    this.aimAt(null);
    this.listener.say(text().armed);
  }

  /** Shows what the armed power would take. */
  aimAt(cell: number | null): void {
    if (!this.isArmed.peek()) return;
    this.board.point({ aim: cell === null ? [] : powerCells(this.view.cells, this.power, cell) });
  }

  letGo(): void {
    this.wanted = null;
    if (this.selected.peek() !== null) this.select(null);
    if (this.isArmed.peek()) this.board.point({ aim: null });
    this.isArmed.value = false;
  }

  private get power(): PowerId {
    return this.stage.tables.heroes[itemAt(this.view.players, this.view.turn).hero].power;
  }

  private usePower(cell: number): void {
    if (!canPower(this.view.cells, this.power, cell)) this.refuse(cell, cell, text().noTarget);
    else if (this.board.isAtRest(cell)) this.send({ type: 'power', cell });
  }

  private select(cell: number | null): void {
    this.selected.value = cell;
    this.board.point({ selected: cell });
  }

  private refuse(from: number, to: number, why: string): void {
    this.select(null);
    this.board.refuse(from, to);
    this.listener.say(why);
  }

  private send(move: Move): void {
    this.letGo();
    this.sent = { moves: this.view.moves, atMs: performance.now() };
    this.stage.send(move, this.view.turn);
    this.listener.moved();
  }
}
