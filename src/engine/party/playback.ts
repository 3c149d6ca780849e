/** Shows the host's views a little late and at an even pace, however unevenly they arrive. */
import type { Message } from '../../sim/game.ts';
import type { MatchView } from './messages.ts';
import type { Rows } from './rows.ts';

export interface Frame {
  match: MatchView;
  rows: Rows;
  /** How many of this guest's messages it shows. */
  heard: number;
  events: Message[];
}

/** The weight of one arrival in the running averages. */
const LEARNING = 0.05;
/** An arrival this far from its expected time follows a pause or an outage, and resets the estimate. */
const BREAK_SECONDS = 0.4;
const MOST_FRAMES = 32;

export class Playback {
  /** The frame on show, and those after it. */
  private frames: [Frame, ...Frame[]];
  private playhead: number;
  /** All in ticks: the host's clock less this one's as of arrival, how much that varies, and the gap between views. */
  private offset = -Infinity;
  private jitter = 0;
  private gap = 1;

  constructor(
    first: Frame,
    private readonly ticksPerSecond: number,
  ) {
    this.frames = [first];
    this.playhead = first.match.tick;
  }

  get newest(): Frame {
    return this.frames.at(-1) ?? this.frames[0];
  }

  add(frame: Frame, nowMs: number): void {
    const { newest } = this;
    const ticks = frame.match.tick - newest.match.tick;
    if (ticks <= 0) {
      Object.assign(newest, frame, { events: [...newest.events, ...frame.events] });
      return;
    }
    const surprise = frame.match.tick - this.ticksAt(nowMs) - this.offset;
    if (Math.abs(surprise) > BREAK_SECONDS * this.ticksPerSecond)
      this.offset = frame.match.tick - this.ticksAt(nowMs);
    else {
      this.offset += surprise * LEARNING;
      this.jitter += (Math.abs(surprise) - this.jitter) * LEARNING;
      this.gap += (ticks - this.gap) * LEARNING;
    }
    this.frames.push(frame);
    // Nobody is looking: what has piled up is not worth showing late.
    if (this.frames.length > MOST_FRAMES) this.frames.shift();
  }

  /** A new link counts its messages from 0. */
  forgetMessages(): void {
    for (const frame of this.frames) frame.heard = 0;
  }

  /** The first frame at or after the playhead, the events up to it, and the playhead as a snapshot gives it. */
  show(nowMs: number): { frame: Frame; events: Message[]; tickShare: number } {
    const evenly = this.ticksAt(nowMs) + this.offset - this.gap - 3 * this.jitter;
    // No tick follows a view that waits, so there is no pace to keep.
    const wanted = this.newest.match.waiting ? Infinity : evenly;
    this.playhead = Math.min(this.newest.match.tick, Math.max(this.playhead, wanted));
    const events = this.frames[0].events.splice(0);
    while (this.frames[0].match.tick < this.playhead) {
      this.frames.shift();
      events.push(...this.frames[0].events.splice(0));
    }
    const [frame] = this.frames;
    return { frame, events, tickShare: this.playhead - frame.match.tick + 1 };
  }

  private ticksAt(nowMs: number): number {
    return (nowMs * this.ticksPerSecond) / 1000;
  }
}
