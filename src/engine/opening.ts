/** The three ways into a run: a new one, a saved one, or a bot's. */
import type { Game } from '../sim/game.ts';
import type { Reason } from '../sim/reasons.ts';
import { Refusal } from '../sim/refusal.ts';
import { dailyTryOf } from './daily-try.ts';
import { newHead } from './head.ts';
import { startBots } from './headless.ts';
import { Ticker, type Clock } from './ticker.ts';
import { newIdentity, recordOf } from './record.ts';
import { firstSegment } from './replay.ts';
import { NewerSave, restore } from './restore.ts';
import { Run } from './run.ts';
import { Saver } from './saver.ts';
import { seatPeople } from './seats.ts';
import type { OpenFailure, OpenRequest } from './session.ts';
import { type SlotKey, type Store, type StoredRun, type Write } from './store.ts';

/** What the engine needs from the place where it runs. */
export interface Environment {
  clock: Clock;
  store: Store;
  loadGame(id: string): Promise<Game>;
  newId(): string;
  /** Holds a slot against other tabs, if it can. `onLost` is called when another takes it. */
  lock(key: SlotKey, takeOver: boolean, onLost: () => void): Promise<boolean>;
}

export interface Opened {
  ticker: Ticker;
  /** Null for a watched run. */
  saver: Saver | null;
}

export class CannotOpen extends Refusal {
  constructor(
    readonly failure: OpenFailure,
    reason: Reason,
  ) {
    super(reason);
  }
}

type Request<Kind> = Extract<OpenRequest, { kind: Kind }>;

export async function openRun(request: OpenRequest, environment: Environment): Promise<Opened> {
  const game = await environment.loadGame(request.game);
  if (request.kind === 'watch') {
    const { run, drivers } = startBots(game, { ...request, seconds: request.fromSeconds });
    return { ticker: new Ticker(run, environment.clock, drivers), saver: null };
  }

  // A bad setup, or one whose state cannot be read back, is refused before the slot is touched.
  const fresh =
    request.kind === 'new'
      ? { request, run: Run.start(game, request.setup, request.seed, request.rulesVersion) }
      : null;
  if (fresh) Run.from(game, fresh.run.keyframe());
  let saver: Saver | null = null;
  const onLost = (): void => {
    if (saver) saver.status = 'taken';
  };
  const key = { game: game.id, slot: request.slot };
  if (!(await environment.lock(key, request.takeOver, onLost))) {
    throw new CannotOpen('elsewhere', { code: 'openElsewhere' });
  }
  const slot = await enterSlot(key, environment);
  const opened = fresh
    ? begin(fresh.run, fresh.request, slot, environment)
    : resume(game, request, slot, environment);
  saver = opened.saver;
  await saver.save();
  return opened;
}

interface Slot {
  owners: Write['owners'];
  run: StoredRun | null;
  /** Why the store could not be read. */
  fault: Reason | null;
}

async function enterSlot(key: SlotKey, { store, newId }: Environment): Promise<Slot> {
  const me = newId();
  // A full store refuses the claim but can still be read. The first write that succeeds then makes it.
  await store.claim(key, me).catch(() => undefined);
  try {
    const { owner, run } = await store.read(key);
    return { owners: owner === null ? [me] : [me, owner], run, fault: null };
  } catch (error) {
    if (error instanceof NewerSave) throw new CannotOpen('newer', error.reason);
    return { owners: [me], run: null, fault: { code: 'readFailed', error: String(error) } };
  }
}

function resume(
  game: Game,
  request: Request<'resume' | 'new'>,
  slot: Slot,
  { clock, store }: Environment,
): Opened & { saver: Saver } {
  if (slot.fault !== null) throw new CannotOpen('unreadable', slot.fault);
  if (!slot.run) throw new CannotOpen('no-save', { code: 'emptySlot' });
  try {
    const { run, head, keyframes } = restore(game, slot.run);
    const ticker = new Ticker(run, clock, [], head.away);
    const offered =
      request.kind === 'resume' && request.challenge?.seed === head.seed ? request.challenge.code : null;
    const challenge = head.challenge ?? offered;
    const start = {
      head: { ...head, challenge },
      owners: slot.owners,
      entries: run.log.length,
      keyframes,
      replaces: null,
    };
    return { ticker, saver: new Saver(ticker, store, clock, start) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new CannotOpen(error instanceof NewerSave ? 'newer' : 'unreadable', error.reason);
  }
}

function begin(
  run: Run,
  request: Request<'new'>,
  slot: Slot,
  environment: Environment,
): Opened & { saver: Saver } {
  const { clock, store } = environment;
  seatPeople(run);
  const ticker = new Ticker(run, clock);
  const identity = {
    ...newIdentity(environment.newId(), request.ranked && run.world.setup.tuning === undefined),
    challenge: request.challenge ?? null,
    daily: request.daily ? dailyTryOf(run, request.daily) : null,
  };
  const head = newHead(run, identity, {
    slot: request.slot,
    segments: [firstSegment(run)],
    savedAt: clock.wallMs(),
  });
  const replaces = slot.run && retire(run.game, slot.run);
  return {
    ticker,
    saver: new Saver(ticker, store, clock, {
      head,
      owners: slot.owners,
      entries: 0,
      keyframes: [],
      replaces,
    }),
  };
}

/** A replaced run becomes a record. One that cannot be read is left in the store. */
function retire(game: Game, stored: StoredRun): Write['replaces'] {
  try {
    const { run, head } = restore(game, stored);
    return recordOf(run, head, head.savedAt);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
