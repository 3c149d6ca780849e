import { transfer, type Remote } from 'comlink';
import { isPooled } from '../../engine/entity-pool.ts';
import type { LiveRun, PlayerInput, Saving, Snapshot } from '../../engine/session.ts';
import type { WholeRun } from '../../engine/whole-run.ts';
import { FRAME_TIMEOUT_SECONDS, WorkerConnection } from './connection.ts';
import type { SnapshotSource } from './snapshot-source.ts';

/** The page's end of a run that is being played. `LiveRun` says what each call does. */
export abstract class LiveClient implements SnapshotSource {
  protected readonly connection = new WorkerConnection();
  protected abstract readonly api: Pick<Remote<LiveRun>, keyof LiveRun>;
  /** Each look at `api.frame` makes a proxy, which the collector must then watch. */
  private askFrame: Remote<LiveRun>['frame'] | undefined;

  frame(inputs: readonly PlayerInput[], spare: ArrayBuffer | null, timed = false): Promise<Snapshot> {
    const returned = spare && isPooled(spare) ? transfer(spare, [spare]) : null;
    const send = (): Promise<Snapshot> => (this.askFrame ??= this.api.frame)(inputs, returned, timed);
    return this.connection.call(send, FRAME_TIMEOUT_SECONDS);
  }

  resume(): Promise<void> {
    return this.connection.call(() => this.api.resume(), FRAME_TIMEOUT_SECONDS);
  }

  pause(): Promise<Saving> {
    return this.connection.call(() => this.api.pause());
  }

  finish(): ReturnType<LiveRun['finish']> {
    return this.connection.call(() => this.api.finish());
  }

  exportReplay(): Promise<string | null> {
    return this.connection.call(() => this.api.exportReplay());
  }

  exportSave(): Promise<WholeRun | null> {
    return this.connection.call(() => this.api.exportSave());
  }

  end(): void {
    this.connection.end();
  }
}
