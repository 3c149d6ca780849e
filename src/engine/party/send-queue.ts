/** A guest's messages over one link: kept until the host has them, and then until a view shows them. */
import type { Message } from '../../sim/game.ts';
import type { Lead } from '../session.ts';
import type { GuestMessage } from './messages.ts';

const MOST_WAITING = 512;
/** A guess that runs further ahead of the host than this is worse than none. */
const LONGEST_LEAD_SECONDS = 0.8;

export class SendQueue {
  /** How many messages the host has taken. */
  heard = 0;
  /** How many came before the first in `messages`. */
  private shown = 0;
  private readonly messages: { message: GuestMessage; command: Message | null; sentMs: number }[] = [];
  private readonly lastOfType = new Map<string, Message>();
  private lastShownMs: number | null = null;

  get unheard(): GuestMessage[] {
    return this.messages.slice(this.heard - this.shown).map(({ message }) => message);
  }

  add(message: GuestMessage, command: Message | null, nowMs: number): void {
    if (this.messages.length < MOST_WAITING) this.messages.push({ message, command, sentMs: nowMs });
  }

  confirm(heard: number): void {
    this.heard = Math.max(this.heard, Math.min(heard, this.shown + this.messages.length));
  }

  /** Lets go of the messages that a view already shows. */
  markShown(count: number): void {
    for (const { command, sentMs } of this.messages.splice(0, Math.min(count, this.heard) - this.shown)) {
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
    const commands = this.messages.flatMap(({ command, sentMs }) =>
      command ? { command, secondsAgo: ageOf(sentMs) } : [],
    );
    const viewMs = this.lastShownMs === null ? nowMs : this.lastShownMs + secondsSinceHeard * 1000;
    const seconds = Math.max(ageOf(viewMs), commands[0]?.secondsAgo ?? 0);
    return { seconds, held: [...this.lastOfType.values()], commands };
  }
}
