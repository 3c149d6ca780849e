/** Keeps a run stored as it is played: new commands twice a second, and now and then a keyframe. */
import { standingOf } from './head.ts';
import { extendHistory } from './history.ts';
import type { Clock, Ticker } from './ticker.ts';
import { surplusKeyframes, type Keyframe } from './keyframe.ts';
import type { Entry } from './log.ts';
import { Run } from './run.ts';
import type { RunRecord, Saving } from './session.ts';
import { parseHead, type Head, type Store, type Write } from './store.ts';

const WRITE_EVERY_MS = 500;
const KEYFRAME_EVERY_MS = 10_000;
/** A catch-up that is cut off loses only this much work, and no time: the clock credits that again. */
const CATCH_UP_KEYFRAME_EVERY_MS = 2000;
const KEYFRAMES_OF_A_REPLAY = 64;
/** A run that plays on while away has no replay, only earlier copies to fall back on. */
const KEYFRAMES_WITHOUT_REPLAY = 8;

interface KeyframePlace {
  tick: number;
  entries: number;
}

/** What is in the store when the saver takes over. */
export interface SaveStart {
  head: Head;
  owners: Write['owners'];
  entries: number;
  keyframes: readonly KeyframePlace[];
  replaces: Write['replaces'];
}

/** Null for a state that cannot be read back. The last keyframe then stays, and the commands lead on from it. */
function readableKeyframe(run: Run): Keyframe | null {
  try {
    const keyframe = run.keyframe();
    Run.from(run.game, keyframe);
    return keyframe;
  } catch {
    return null;
  }
}

export class Saver {
  status: Saving = 'saved';
  private stored: SaveStart;
  private ended = false;
  private lastWriteMs: number;
  private lastKeyframeMs: number;
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  /** The length of the log when a write was last asked for. */
  private askedEntries = 0;

  constructor(
    private readonly ticker: Ticker,
    private readonly store: Store,
    private readonly clock: Clock,
    start: SaveStart,
  ) {
    this.stored = start;
    this.lastWriteMs = this.lastKeyframeMs = clock.steadyMs();
  }

  get head(): Head {
    return this.stored.head;
  }

  get hasUnstoredCommands(): boolean {
    return this.ticker.run.log.length > this.stored.entries;
  }

  /** The head as the next write will leave it. */
  headNow(): Head {
    const { run, away } = this.ticker;
    const { head, owners, entries } = this.stored;
    const isMove = ([, , command]: Entry): boolean =>
      !run.game.attendance?.some((type) => 'type' in command && command.type === type);
    const moves = run.log.slice(entries).filter(isMove);
    const [first] = moves;
    const played = first && {
      id: owners[0],
      seconds: first[0] / run.game.ticksPerSecond,
      commands: moves.length,
    };
    const { awaySeconds } = run.pace;
    const history = {
      ...(played ? extendHistory(head.history, played) : head.history),
      ...(awaySeconds > 0 && { awaySeconds }),
    };
    return { ...head, ...standingOf(run), history, away: { ...away }, savedAt: this.clock.wallMs() };
  }

  /** Called after every frame: writes if a write is due. */
  keepUp(): void {
    const { run, paused, runsWhileAway, catchUp } = this.ticker;
    const nowMs = this.clock.steadyMs();
    // No frame need follow a turn, so it is not left for a later one.
    const isNewTurn = run.pace.turnSeconds !== undefined && run.log.length > this.askedEntries;
    const isTooSoon = this.queued > 0 || (!paused && nowMs - this.lastWriteMs < WRITE_EVERY_MS);
    if (isTooSoon && !isNewTurn) return;
    const hasTicks = run.tick > this.head.tick;
    const keyframeDue =
      nowMs - this.lastKeyframeMs >= (catchUp ? CATCH_UP_KEYFRAME_EVERY_MS : KEYFRAME_EVERY_MS);
    // Ticks alone need no write in a game that runs while away: the clock would credit them again.
    if (this.hasUnstoredCommands || (hasTicks && (keyframeDue || !runsWhileAway)))
      void this.enqueue(keyframeDue, null);
  }

  /** Writes a keyframe now; with a record, ends the run in the same transaction. */
  save(record: RunRecord | null = null): Promise<Saving> {
    return this.enqueue(true, record);
  }

  private enqueue(withKeyframe: boolean, record: RunRecord | null): Promise<Saving> {
    this.queued++;
    this.askedEntries = this.ticker.run.log.length;
    const done = this.queue.then(async () => {
      if (!this.ended && this.status !== 'taken') await this.write(withKeyframe, record);
      this.queued--;
      return this.status;
    });
    this.queue = done;
    return done;
  }

  private async write(withKeyframe: boolean, record: RunRecord | null): Promise<void> {
    this.lastWriteMs = this.clock.steadyMs();
    try {
      const { write, after } = this.compose(withKeyframe || this.stored.keyframes.length === 0, record);
      const answer = await this.store.write(write);
      if (this.status !== 'taken') this.status = answer;
      if (answer === 'taken') return;
      this.stored = after;
      this.ended = record !== null;
      if (withKeyframe) this.lastKeyframeMs = this.lastWriteMs;
      this.ticker.run.log.forgetBefore(write.dropEntriesBefore);
    } catch (error) {
      // Nothing is marked as stored, so the next write carries all that this one did.
      this.status = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'failed';
    }
  }

  private compose(withKeyframe: boolean, record: RunRecord | null): { write: Write; after: SaveStart } {
    const { run, runsWhileAway } = this.ticker;
    const { owners, entries, replaces } = this.stored;
    const head = parseHead(this.headNow());
    const sound = withKeyframe ? readableKeyframe(run) : null;
    const keyframe = sound && { ...sound, savedAt: head.savedAt, summary: head.summary };
    if (!keyframe && this.stored.keyframes.length === 0) throw new Error('The run cannot be read back');
    const places = this.stored.keyframes.filter(({ tick }) => !keyframe || tick < keyframe.tick);
    if (keyframe) places.push({ tick: keyframe.tick, entries: keyframe.entries });
    const most = runsWhileAway ? KEYFRAMES_WITHOUT_REPLAY : KEYFRAMES_OF_A_REPLAY;
    const surplus = surplusKeyframes(
      places.map(({ tick }) => tick),
      most,
    );
    const keyframes = places.filter(({ tick }) => !surplus.includes(tick));
    const isKept = (old: KeyframePlace): boolean => keyframes.some(({ tick }) => tick === old.tick);

    const write: Write = {
      head,
      owners,
      batch: { first: entries, entries: run.log.slice(entries) },
      keyframe,
      dropKeyframes: this.stored.keyframes.filter((old) => !isKept(old)).map(({ tick }) => tick),
      dropEntriesBefore: runsWhileAway ? (keyframes.at(-2)?.entries ?? 0) : 0,
      record,
      replaces,
    };
    return {
      write,
      after: { head, owners: [owners[0]], entries: run.log.length, keyframes, replaces: null },
    };
  }
}
