/** A run on one device, driven by the page's frames. */
import { Refusal } from '../sim/refusal.ts';
import { isObject } from '../sim/schemas.ts';
import { EntityPool } from './entity-pool.ts';
import { replaySoFar, saveAsItStands } from './exporting.ts';
import { CannotOpen, openRun, type Opened, type Environment } from './opening.ts';
import { newIdentity, recordOf } from './record.ts';
import type { Replay } from './replay.ts';
import { localSeatsOf, seatStandIns } from './seats.ts';
import type {
  OpenRequest,
  OpenResult,
  PlayerInput,
  RunRecord,
  Saving,
  Snapshot,
  SoloApi,
} from './session.ts';
import { snapshotOf } from './snapshot.ts';
import type { WholeRun } from './whole-run.ts';

const WATCHED = newIdentity('watched', false);

/** Who holds a seat is the engine's to say, not a player's. */
function isSeatCommand(command: unknown): boolean {
  return isObject(command) && (command.type === 'join' || command.type === 'leave');
}

export class SoloSession implements SoloApi {
  private current: Opened | null = null;
  private record: RunRecord | null = null;
  private readonly pool = new EntityPool();

  constructor(
    private readonly environment: Environment,
    private readonly writeReplay: (replay: Replay) => string,
  ) {}

  async open(request: OpenRequest): Promise<OpenResult> {
    try {
      this.current = await openRun(request, this.environment);
    } catch (error) {
      if (error instanceof CannotOpen) return { ok: false, failure: error.failure, reason: error.reason };
      if (error instanceof Refusal) return { ok: false, failure: 'refused', reason: error.reason };
      throw error;
    }
    this.record = null;
    const { ticker, saver } = this.current;
    if (saver) ticker.drivers = seatStandIns(ticker.run);
    const { seed, world, game } = ticker.run;
    const { setup, tables } = world;
    const { id: runId, isCopy, challenge, daily } = saver?.head ?? WATCHED;
    return {
      ok: true,
      runId,
      isCopy,
      challenge,
      daily,
      seed,
      setup,
      tables,
      ticksPerSecond: game.ticksPerSecond,
      seats: localSeatsOf(ticker.run),
      snapshot: this.snapshot(),
    };
  }

  frame(inputs: readonly PlayerInput[], spare: ArrayBuffer | null): Snapshot {
    const { ticker, saver } = this.opened;
    this.pool.giveBack(spare);
    if (this.record || saver?.status === 'taken') return this.snapshot();
    const seats = localSeatsOf(ticker.run);
    for (const { seat, command } of inputs) {
      if (!seats.includes(seat)) continue;
      const isSpeed = isObject(command) && command.type === 'speed';
      if (saver ? !isSeatCommand(command) : isSpeed) ticker.run.submit(seat, command);
    }
    ticker.advance();
    // The record must not wait for the page, which may be closed while it shows the ending.
    if (ticker.run.outcome === 'running') saver?.keepUp();
    else void this.finish();
    return this.snapshot();
  }

  resume(): void {
    this.opened.ticker.resume();
  }

  async pause(): Promise<Saving> {
    const { ticker, saver } = this.opened;
    ticker.paused = true;
    return saver ? saver.save(this.record) : 'off';
  }

  async finish(): Promise<{ record: RunRecord; saving: Saving }> {
    const { ticker, saver } = this.opened;
    this.record ??= recordOf(ticker.run, saver?.headNow() ?? WATCHED, this.environment.clock.wallMs());
    return { record: this.record, saving: await this.pause() };
  }

  exportReplay(): string | null {
    const replay = replaySoFar(this.opened);
    return replay && this.writeReplay(replay);
  }

  exportSave(): WholeRun | null {
    return saveAsItStands(this.opened);
  }

  private get opened(): Opened {
    if (!this.current) throw new Error('No run is open');
    return this.current;
  }

  private snapshot(): Snapshot {
    const { ticker, saver } = this.opened;
    const { run, tickShare, runsWhileAway, catchUp } = ticker;
    const ofRun = snapshotOf(run, this.pool);
    // Where ticks are few or none, storing a command must not wait for one.
    const isStoring = (runsWhileAway || ofRun.waiting) && saver?.hasUnstoredCommands;
    const isBusy = catchUp !== null || isStoring || ticker.hasChoiceDue;
    return {
      ...ofRun,
      tickShare,
      ...(!ticker.paused && !isBusy && { ticksPerRealSecond: ticker.ticksPerRealSecond() }),
      runsWhileAway,
      catchUp,
      saving: saver?.status ?? 'off',
      ...(saver?.head.challenge && { track: run.track }),
    };
  }
}
