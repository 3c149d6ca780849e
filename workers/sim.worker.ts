import { expose, transfer } from 'comlink';
import { isPooled } from '../src/engine/entity-pool.ts';
import { FrameTimer } from '../src/engine/frame-timer.ts';
import { createGoldApi } from '../src/engine/gold-api.ts';
import type { Environment } from '../src/engine/opening.ts';
import { createReplayApi, type ReplayApi } from '../src/engine/replay-api.ts';
import type { LiveRun, Snapshot, SoloApi } from '../src/engine/session.ts';
import { SoloSession } from '../src/engine/solo-session.ts';
import { loadGame } from '../src/games/rules.ts';
import type { ConnectedMatch, MatchApi } from '../src/net/worker-end.ts';
import { writeReplayFile } from '../src/storage/formats/replay-file.ts';
import { goldStore } from '../src/storage/golds.ts';
import { runStore } from '../src/storage/run-store.ts';
import { lockSlot } from '../src/storage/slot-lock.ts';

class NotLoaded extends Error {
  override readonly name = 'NotLoaded';
}

/** An import that cannot be fetched fails with a `TypeError`, which the page would take for a crash. */
function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((error: unknown) => {
    throw error instanceof TypeError ? new NotLoaded(error.message) : error;
  });
}

const timer = new FrameTimer(() => performance.timeOrigin + performance.now());

const environment: Environment = {
  clock: { steadyMs: () => performance.now(), wallMs: () => Date.now() },
  store: timer.timing(runStore),
  loadGame: (id) => fetched(loadGame(id)),
  // `randomUUID` is missing on a plain HTTP address.
  newId: () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('-'),
  lock: lockSlot,
};

function transferring<Answer extends Snapshot>(snapshot: Answer): Answer {
  const { buffer } = snapshot.view.entities;
  return isPooled(buffer) ? transfer(snapshot, [buffer]) : snapshot;
}

function liveCalls(run: () => LiveRun): LiveRun {
  return {
    frame: (inputs, spare, timed = false) =>
      transferring(timer.frame(timed, () => run().frame(inputs, spare))),
    resume: () => run().resume(),
    pause: () => run().pause(),
    finish: () => run().finish(),
    exportReplay: () => run().exportReplay(),
    exportSave: () => run().exportSave(),
  };
}

function soloApi(): SoloApi {
  const session = new SoloSession(environment, writeReplayFile);
  return { ...liveCalls(() => session), open: (request) => session.open(request) };
}

function matchApi(): MatchApi {
  let connected: ConnectedMatch | null = null;
  const match = (): ConnectedMatch => {
    if (!connected) throw new Error('No lobby has been entered');
    return connected;
  };
  return {
    ...liveCalls(match),
    async connect(request, control) {
      const { connectMatch } = await fetched(import('../src/net/worker-end.ts'));
      connected = await connectMatch(request, control, environment);
    },
    open: () => match().open(),
  };
}

function replayApi(): ReplayApi {
  const api = createReplayApi(environment);
  return { ...api, frame: (seconds, spare) => transferring(api.frame(seconds, spare)) };
}

// A worker plays one of these roles, for one run, lobby or gold.
expose({
  solo: soloApi(),
  match: matchApi(),
  replay: replayApi(),
  gold: createGoldApi(environment, goldStore, writeReplayFile),
});
