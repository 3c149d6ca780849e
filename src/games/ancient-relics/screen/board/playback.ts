/** Plays the scripts of moves one after another, and shows the view as it is wherever they do not lead to it. */
import type { ReadonlySignal } from '@preact/signals';
import { SETTLING_SECONDS } from '../../../../kit/screen.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { RelicId } from '../../content/relics.ts';
import type { Cell } from '../../protocol-cells.ts';
import { cellsAfter, type Beat, type Cleared, type Event } from '../../protocol-script.ts';
import type { View } from '../../protocol-view.ts';
import { inCells } from '../layers/pane.ts';
import type { Layout } from '../tomb/layout.ts';
import { FLIGHT_SECONDS, type Flights } from './flights.ts';
import type { Show } from './show.ts';
import { celebrate, change, fall, shuffle } from './upheavals.ts';
import { Wave } from './wave.ts';

/** How fast the board moves with no move waiting, with one, and with more. */
const PACES = [1, 1.8, 3];
/** A longer backlog is not worth watching. */
const MOST_WAITING = 5;
const BREATH_SECONDS = { cleared: 0.07, fell: 0.04 };

/** These follow the relics that fly, while the cascade goes on beneath. Any other waits for them. */
const TOLD_ON_ARRIVAL = new Set<Beat['type']>([
  'gained',
  'struck',
  'slain',
  'pushed',
  'charmed',
  'power-ready',
  'standing',
]);
const IN_CASCADE = new Set<Beat['type']>(['cleared', 'fell']);

const isAlike = (one: Cell, other: Cell | undefined): boolean =>
  one.piece?.id === other?.piece?.id && one.sand === other?.sand && one.chained === other.chained;

const favouredIn = ({ favoured, tomb }: View): RelicId | null =>
  tomb?.guardians.find(({ riddle }) => riddle)?.riddle ?? favoured;

export class Playback {
  private view: View | null = null;
  private readonly beats: Beat[] = [];
  private scripts = 0;
  /** On the timeline: when the next beat may start, and when all that flies will have arrived. */
  private freeAt = 0;
  private arrivedAt = 0;
  private swappedFrom = 0;

  constructor(
    private readonly show: Show,
    private readonly flights: Flights,
    private readonly layout: ReadonlySignal<Layout>,
  ) {}

  get isBusy(): boolean {
    return this.beats.length > 0;
  }

  get pace(): number {
    return PACES[Math.min(PACES.length - 1, this.scripts - 1)] ?? 1;
  }

  receive(view: View, events: readonly Event[]): void {
    const beats = events.flatMap((event) => event.beats);
    const led = this.view && beats.reduce(cellsAfter, this.view.cells);
    const fits = led && view.cells.every((cell, index) => isAlike(cell, led[index]));
    if (!fits || this.scripts + events.length > MOST_WAITING) return this.cut(view);
    this.view = view;
    this.beats.push(...beats);
    this.scripts += events.length;
    if (!this.isBusy) this.catchUp();
  }

  /** Drops all that was still to be shown. */
  cut(view: View): void {
    const { timeline, pieces, audience } = this.show;
    this.view = view;
    this.beats.length = this.scripts = this.freeAt = this.arrivedAt = 0;
    timeline.clear();
    this.show.jolt.advance(SETTLING_SECONDS);
    pieces.tokens.clear();
    pieces.show(view.cells);
    pieces.favoured = favouredIn(view);
    audience.settle(view, true);
  }

  /** Whether the latest view's piece is shown in this cell, and has arrived there. */
  isAtRest(cell: number): boolean {
    const { pieces, timeline } = this.show;
    const piece = this.view?.cells[cell]?.piece;
    const token = piece && pieces.tokens.get(piece.id);
    return token?.cell === cell && !token.isAhead && token.arrivesAt <= timeline.now;
  }

  /** A swap that was shown has come to nothing: its pieces go back. */
  recall(): void {
    const { pieces, motions } = this.show;
    this.view?.cells.forEach(({ piece }, cell) => {
      const token = piece && pieces.tokens.get(piece.id);
      if (!token?.isAhead || this.isBusy) return;
      motions.slide(token, cell, false);
    });
    for (const token of pieces.tokens.values()) token.isAhead = false;
  }

  /** Starts each beat that is due. Call it before the timeline moves on. */
  advance(): void {
    const { timeline, audience } = this.show;
    for (let beat = this.beats[0]; beat && timeline.now >= this.freeAt; beat = this.beats[0]) {
      const flying = this.arrivedAt - timeline.now;
      if (flying > 0 && TOLD_ON_ARRIVAL.has(beat.type)) {
        const told = beat;
        timeline.after(flying - 0.001, () => audience.hear(told));
      } else if (flying > 0 && !IN_CASCADE.has(beat.type)) return;
      else this.freeAt = timeline.now + Math.max(this.play(beat), audience.hear(beat));
      this.beats.shift();
      if (beat.type === 'settled') this.scripts--;
      if (!this.isBusy) this.catchUp();
    }
  }

  private catchUp(): void {
    if (!this.view) return;
    this.show.pieces.show(this.view.cells);
    this.show.pieces.favoured = favouredIn(this.view);
    this.show.audience.settle(this.view, false);
  }

  /** Returns the seconds until the next beat. */
  private play(beat: Beat): number {
    const { show } = this;
    if (beat.type === 'swapped') return this.swap(beat.from, beat.to);
    if (beat.type === 'cleared') return this.clear(beat) + BREATH_SECONDS.cleared;
    if (beat.type === 'fell') return fall(show, beat) + BREATH_SECONDS.fell;
    if (beat.type === 'shuffled') return shuffle(show, beat.cells);
    // A change is made within the timeline, which must have a turn before the next beat.
    if (beat.type === 'changed') return change(show, beat, this.placeOf(beat.by)) + 0.001;
    if (beat.type === 'room-entered' || beat.type === 'room-cleared') show.motions.ripple();
    if (beat.type === 'ended' && beat.outcome === 'won') celebrate(show);
    if (beat.type === 'hurt' && beat.damage > 0) {
      show.shake(0.6);
      show.jolt.flash('#ff2a3a', 0.22);
    }
    return 0;
  }

  private swap(from: number, to: number): number {
    const { pieces, motions, timeline, audience } = this.show;
    const [first, second] = [pieces.at(from), pieces.at(to)];
    this.swappedFrom = from;
    if (!first || !second) return 0;
    if (!first.isAhead || !second.isAhead) {
      motions.slide(first, to, true);
      motions.slide(second, from, false);
      audience.notice({ type: 'swap' });
    }
    first.isAhead = second.isAhead = false;
    return Math.max(first.arrivesAt, second.arrivesAt) - timeline.now;
  }

  private clear(cleared: Cleared): number {
    const gifts = this.beats.slice(
      1,
      this.beats.findIndex(({ type }) => type === 'standing'),
    );
    const flight = this.flights.plan(cleared, gifts, this.view);
    const seconds = new Wave(this.show, cleared, this.swappedFrom, flight.send).play();
    if (!flight.isEmpty) this.arrivedAt = this.show.timeline.now + seconds + FLIGHT_SECONDS;
    return seconds;
  }

  private placeOf(guardian: number | null): Point | null {
    return guardian === null ? null : inCells(this.layout.peek(), this.show.audience.pixelOf(guardian));
  }
}
