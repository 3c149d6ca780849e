/** A guest's orders over one link: kept until the host has them, and then until a view shows them. */
import type { Message } from '../../sim/game.ts';
import type { Lead } from '../session.ts';
import type { Order } from './messages.ts';

const MOST_WAITING = 512;
/** A guess that runs further ahead of the host than this is worse than none. */
const LONGEST_LEAD_SECONDS = 0.8;

export class Outbox {
  /** How many orders the host has taken. */
  heard = 0;
  /** How many came before the first in `orders`. */
  private shown = 0;
  private readonly orders: { order: Order; command: Message | null; sentMs: number }[] = [];
  private readonly lastOfType = new Map<string, Message>();
  private lastShownMs: number | null = null;

  get unheard(): Order[] {
    return this.orders.slice(this.heard - this.shown).map(({ order }) => order);
  }

  add(order: Order, command: Message | null, nowMs: number): void {
    if (this.orders.length < MOST_WAITING) this.orders.push({ order, command, sentMs: nowMs });
  }

  confirm(heard: number): void {
    this.heard = Math.max(this.heard, Math.min(heard, this.shown + this.orders.length));
  }

  /** Lets go of the orders that a view already shows. */
  markShown(count: number): void {
    for (const { command, sentMs } of this.orders.splice(0, Math.min(count, this.heard) - this.shown)) {
      this.shown++;
      if (!command) continue;
      this.lastOfType.set(command.type, command);
      this.lastShownMs = sentMs;
    }
  }

  /** The host has let go of whatever this seat held. */
  forgetHeld(): void {
    this.lastOfType.clear();
  }

  /** For a view made `secondsSinceHeard` after the host took the last command that it shows. */
  lead(secondsSinceHeard: number, nowMs: number): Lead {
    const ageOf = (ms: number): number => Math.min(LONGEST_LEAD_SECONDS, Math.max(0, (nowMs - ms) / 1000));
    const commands = this.orders.flatMap(({ command, sentMs }) =>
      command ? { command, secondsAgo: ageOf(sentMs) } : [],
    );
    const viewMs = this.lastShownMs === null ? nowMs : this.lastShownMs + secondsSinceHeard * 1000;
    const seconds = Math.max(ageOf(viewMs), commands[0]?.secondsAgo ?? 0);
    return { seconds, held: [...this.lastOfType.values()], commands };
  }
}
