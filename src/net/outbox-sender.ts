/** Sends the outbox's runs, one at a time, and tries again later when the server cannot take them. */
import { writeReplayFile } from '../storage/formats/replay-file.ts';
import { isWaiting, type OutboxRow, type OutboxState, type Publishing } from '../storage/outbox-rows.ts';
import { noteTry, readOutbox, type Outbox } from '../storage/outbox.ts';
import { loadStoredReplay } from '../storage/stored-replay.ts';
import { placedSchema } from './api.ts';
import { ask, ServerError, type ServerFault } from './http.ts';
import { identityAt } from './identity.ts';

const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 30 * 60_000;
const LONGEST_HOLD_MS = 24 * 3_600_000;

/** A server's time limit is on the clock, so a crowded one may prove later what it cannot now. These span an hour. */
const MOST_SLOW_TRIES = 10;

/** These are no fault of the run, which therefore keeps waiting. */
const PASSING: readonly ServerFault[] = [
  ...(['offline', 'unreachable', 'no-server', 'no-database', 'not-found'] as const),
  ...(['too-many', 'broken', 'busy', 'database-away'] as const),
];

export interface Surroundings {
  /** The server in Settings. Nothing is sent while it is not the one that the player agreed to. */
  server(): URL | null;
  hasBoard(row: OutboxRow): boolean;
  onRead(outbox: Outbox): void;
  nowMs(): number;
  /** Returns what cancels it. */
  later(work: () => void, ms: number): () => void;
}

const triesOf = ({ state }: OutboxRow): number => (state.kind === 'waiting' ? state.tries : 0);

/** A run that keeps failing must not block the others. */
function nextOf(rows: readonly OutboxRow[]): OutboxRow | undefined {
  return rows.filter(isWaiting).sort((a, b) => triesOf(a) - triesOf(b) || b.endedAt - a.endedAt)[0];
}

export class OutboxSender {
  private failures = 0;
  private restUntilMs = 0;
  private cancelTimer: (() => void) | null = null;
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(private readonly surroundings: Surroundings) {}

  /** Sends what waits, unless a failure has set a later time. Settles once nothing more can be sent now. */
  wake(): Promise<void> {
    return this.inTurn(() => this.drain());
  }

  /** The same with no back-off, though never before the time that the server has asked for. */
  hurry(): Promise<void> {
    return this.inTurn(() => {
      this.restUntilMs = 0;
      return this.drain();
    });
  }

  /** Runs `work` while no tab is sending. Plain HTTP has no locks, and a run sent twice still counts once. */
  inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const locks = globalThis.navigator?.locks;
    const turn = this.lastTurn.then(async () =>
      locks ? await locks.request('holdout/outbox', work) : work(),
    );
    this.lastTurn = turn.catch(() => undefined);
    return turn;
  }

  private async drain(): Promise<void> {
    const { surroundings } = this;
    this.cancelTimer?.();
    for (;;) {
      const outbox = await readOutbox();
      surroundings.onRead(outbox);
      const [{ publishing }, row, server] = [outbox, nextOf(outbox.rows), surroundings.server()];
      if (!row || !server || publishing?.server !== server.href || !identityAt(server)) return;
      const nowMs = surroundings.nowMs();
      // A longer wait than any that is ever set comes from a clock that has been put back.
      const waits = [publishing.heldUntilMs - nowMs, this.restUntilMs - nowMs];
      const waitMs = Math.max(0, ...waits.filter((ms) => ms <= LONGEST_HOLD_MS));
      if (waitMs === 0) {
        await this.send(server, publishing, row);
        continue;
      }
      // Offline, it is the connection's return that wakes it.
      if (globalThis.navigator?.onLine !== false)
        this.cancelTimer = surroundings.later(() => void this.wake().catch(console.error), waitMs);
      return;
    }
  }

  private async send(server: URL, publishing: Publishing, row: OutboxRow): Promise<void> {
    if (!this.surroundings.hasBoard(row)) return noteTry(publishing, row, null);
    const replay = (await loadStoredReplay(row.id))?.replay;
    // An import may have made a copy of it since it was queued.
    if (!replay || replay.isCopy)
      return noteTry(publishing, row, { kind: 'withheld', cause: replay ? 'copied' : 'gone' });
    const identity = identityAt(server);
    if (!identity) return;
    let state: OutboxState;
    try {
      const body = { name: identity.name, replay: writeReplayFile(replay) };
      const { boards } = await ask(server, 'runs', placedSchema, { method: 'POST', identity, body });
      state = { kind: 'placed', boards };
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      const mayPass =
        error.fault === 'too-slow' ? triesOf(row) < MOST_SLOW_TRIES : PASSING.includes(error.fault);
      if (mayPass) return this.backOff(publishing, row, error);
      state = { kind: 'refused', fault: error.fault };
    }
    this.failures = 0;
    await noteTry({ ...publishing, fault: null }, row, state);
  }

  private backOff(publishing: Publishing, row: OutboxRow, error: ServerError): Promise<void> {
    const nowMs = this.surroundings.nowMs();
    const waitMs = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.failures++);
    // The spread keeps a server that has come back from meeting everyone at once.
    this.restUntilMs = nowMs + Math.round(waitMs * (1 + Math.random() / 2));
    const heldUntilMs = nowMs + Math.min(LONGEST_HOLD_MS, error.retrySeconds * 1000);
    const state: OutboxState = { kind: 'waiting', tries: triesOf(row) + 1 };
    return noteTry({ ...publishing, fault: error.fault, heldUntilMs }, row, state);
  }
}
