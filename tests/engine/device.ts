/** A device for tests: a clock that moves when told, and tabs that share one IndexedDB. */
import 'fake-indexeddb/auto';
import { SoloSession } from '../../src/engine/solo-session.ts';
import { loadGame } from '../../src/games/rules.ts';
import { reading, writing } from '../../src/storage/database.ts';
import { writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { runStore } from '../../src/storage/run-store.ts';

export class FakeClock {
  steady = 0;
  wall = Date.UTC(2026, 0, 1);
  steadyMs = () => this.steady;
  wallMs = () => this.wall;

  pass(ms) {
    this.steady += ms;
    this.wall += ms;
  }
}

export const inputsOf = (commands: unknown[], seat = 0) => commands.map((command) => ({ seat, command }));

let lastId = 0;

/** Settles once every write that has been started is stored. */
export async function storageSettles() {
  for (let turn = 0; turn < 2; turn++)
    await reading((transaction) => transaction.objectStore('slots').count());
}

export class Tab {
  solo;
  snapshot;

  constructor(
    public clock: FakeClock,
    overrides = {},
  ) {
    const environment = {
      clock,
      store: runStore,
      loadGame,
      newId: () => `id-${++lastId}`,
      lock: async () => true,
    };
    this.solo = new SoloSession({ ...environment, ...overrides }, writeReplayFile);
  }

  async open(request) {
    const result = await this.solo.open({ slot: 'main', takeOver: false, ...request });
    this.snapshot = result.snapshot;
    return result;
  }

  start(game, request = {}) {
    return this.open({ kind: 'new', game, seed: 1, setup: {}, ranked: true, ...request });
  }

  resume(game, request = {}) {
    return this.open({ kind: 'resume', game, ...request });
  }

  /** One frame, with commands from the first seat. */
  frame(commands: unknown[] = []) {
    return this.solo.frame(inputsOf(commands), null);
  }

  /** Plays ten frames a second. `commands` is asked before each. */
  async play(seconds, commands = (): unknown[] => []) {
    this.solo.resume();
    for (let frame = 0; frame < seconds * 10; frame++) {
      this.clock.pass(100);
      this.snapshot = this.frame(commands());
      await storageSettles();
    }
  }
}

/** Every row of the database, as `{ store: [[key, value], …] }`. */
export function dumpDatabase() {
  return reading(async (transaction) => {
    const dump = {};
    for (const name of transaction.objectStoreNames) {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      dump[name] = keys.map((key, index) => [key, values[index]]);
    }
    return dump;
  });
}

export function loadDatabase(dump = {}) {
  return writing('relaxed', async (transaction) => {
    for (const name of transaction.objectStoreNames) {
      await transaction.objectStore(name).clear();
      for (const [key, value] of dump[name] ?? []) await transaction.objectStore(name).put(value, key);
    }
  });
}
