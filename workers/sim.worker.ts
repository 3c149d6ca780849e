import { expose, transfer } from 'comlink';
import type { Simulation } from '../src/engine/session.ts';
import { Solo } from '../src/engine/solo.ts';
import { loadGame } from '../src/games/rules.ts';
import { writeReplayFile } from '../src/storage/formats/replay-file.ts';
import { runStore } from '../src/storage/run-store.ts';
import { lockSlot } from '../src/storage/slot-lock.ts';

const solo = new Solo(
  {
    clock: { steadyMs: () => performance.now(), wallMs: () => Date.now() },
    store: runStore,
    loadGame,
    // `randomUUID` is missing on a plain HTTP address.
    newId: () =>
      Array.from(crypto.getRandomValues(new Uint32Array(3)), (word) => word.toString(36)).join('-'),
    lock: lockSlot,
  },
  writeReplayFile,
);

expose({
  open: (request) => solo.open(request),
  frame(commands, spare) {
    const snapshot = solo.frame(commands, spare);
    return transfer(snapshot, [snapshot.view.entities.buffer]);
  },
  resume: () => solo.resume(),
  pause: () => solo.pause(),
  finish: () => solo.finish(),
  exportSave: () => solo.exportSave(),
  exportReplay: () => solo.exportReplay(),
} satisfies Simulation);
