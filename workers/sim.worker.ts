import { expose, transfer } from 'comlink';
import { FrameTimer } from '../src/engine/frame-timer.ts';
import type { Surroundings } from '../src/engine/opening.ts';
import { createProjector, type Projector } from '../src/engine/projector.ts';
import type { Simulation } from '../src/engine/session.ts';
import { Solo } from '../src/engine/solo.ts';
import { loadGame } from '../src/games/rules.ts';
import type { Gatherer, SharedSimulation } from '../src/net/worker-end.ts';
import { writeReplayFile } from '../src/storage/formats/replay-file.ts';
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

const around: Surroundings = {
  clock: { steadyMs: () => performance.now(), wallMs: () => Date.now() },
  store: timer.timing(runStore),
  loadGame: (id) => fetched(loadGame(id)),
  // `randomUUID` is missing on a plain HTTP address.
  newId: () => Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('-'),
  lock: lockSlot,
};

const solo = new Solo(around, writeReplayFile);
let shared: SharedSimulation | null = null;
const current = (): Omit<Simulation, 'open'> => shared ?? solo;

const projector = createProjector(around);

expose({
  ...projector,
  playReplay(seconds, spare) {
    const snapshot = projector.playReplay(seconds, spare);
    return transfer(snapshot, [snapshot.view.entities.buffer]);
  },
  open: (request) => solo.open(request),
  async gather(request, control) {
    const { openParty } = await fetched(import('../src/net/worker-end.ts'));
    shared = await openParty(request, control, around);
  },
  enter: () => shared?.enter() ?? { ok: false, failure: 'refused', detail: 'no match is on' },
  frame(commands, spare, timed = false) {
    const snapshot = timer.frame(timed, () => current().frame(commands, spare));
    return transfer(snapshot, [snapshot.view.entities.buffer]);
  },
  resume: () => current().resume(),
  pause: () => current().pause(),
  finish: () => current().finish(),
  exportSave: () => current().exportSave(),
  exportReplay: () => current().exportReplay(),
} satisfies Simulation & Gatherer & Projector);
