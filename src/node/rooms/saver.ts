/** Saves a process's rooms in batches, one round at a time. A round that fails is made good by the next. */
import { setImmediate as yieldToTicks } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { MatchRoom } from './match-room.ts';
import { Outage } from './outage.ts';
import type { RoomStore, SavedRoom } from './store.ts';
import { LEASE_MS } from './timings.ts';

const ROOMS_IN_A_BATCH = 50;
const SWEEP_MS = 60_000;

export class RoomSaver {
  readonly outage: Outage;
  /** The last saves of rooms that this process has let go, until the database has them. */
  readonly released = new Map<string, SavedRoom>();
  private running = Promise.resolve();
  private queued: Promise<void> | null = null;
  private sweptMs = 0;

  constructor(
    private readonly store: RoomStore,
    private readonly rooms: ReadonlyMap<string, MatchRoom>,
    log: Logger,
    private readonly onTaken: (room: MatchRoom) => void,
  ) {
    this.outage = new Outage(log, {
      begun: 'cannot save rooms: they play on, but would not outlive this process',
      ended: 'saving rooms again',
    });
  }

  /** Settles once a round that began after this call has ended, well or not. */
  save(): Promise<void> {
    this.queued ??= this.running = this.running.then(() => {
      this.queued = null;
      return this.round().catch((error: unknown) => this.outage.begin(error));
    });
    return this.queued;
  }

  private async round(): Promise<void> {
    // These must not pile up through a long outage.
    for (const [code, { expires }] of this.released)
      if (this.outage.isOn && expires < Date.now() - SWEEP_MS) this.released.delete(code);
    for (const batch of batchesOf(this.rooms.values())) await this.saveRunning(batch);
    for (const batch of batchesOf(this.released.values())) {
      await this.store.save(batch);
      for (const { code } of batch) this.released.delete(code);
    }
    if (this.outage.isOn || Date.now() - this.sweptMs > SWEEP_MS) {
      await this.store.removeExpired(Date.now());
      this.sweptMs = Date.now();
    }
    this.outage.end();
  }

  private async saveRunning(rooms: readonly MatchRoom[]): Promise<void> {
    const saves = new Map<MatchRoom, SavedRoom>();
    for (const room of rooms) {
      const save = room.saved();
      if (save) saves.set(room, save);
      await yieldToTicks();
    }
    if (saves.size === 0) return;
    const leased = Date.now() + LEASE_MS;
    const kept = await this.store.save([...saves.values()].map((save) => ({ ...save, leased })));
    for (const room of saves.keys()) if (!kept.has(room.roomId)) this.onTaken(room);
  }
}

function batchesOf<Item>(items: Iterable<Item>): Item[][] {
  const all = [...items];
  return Array.from({ length: Math.ceil(all.length / ROOMS_IN_A_BATCH) }, (_, batch) =>
    all.slice(batch * ROOMS_IN_A_BATCH, (batch + 1) * ROOMS_IN_A_BATCH),
  );
}
