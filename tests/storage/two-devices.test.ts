/** Random sequences of all that a player can do with saves and files, on two devices, against a model. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRun } from '../../src/engine/opening.ts';
import { recordOf } from '../../src/engine/record.ts';
import { readHead, readRecord } from '../../src/engine/store.ts';
import { deleteSave, emptyBin, restoreSave } from '../../src/storage/bin.ts';
import { exportSave } from '../../src/storage/export.ts';
import { lifetimeProgress, listBin, listSaves } from '../../src/storage/library.ts';
import { secondsPlayed } from '../../src/storage/lifetime.ts';
import { BIN_MS } from '../../src/storage/slot-names.ts';
import { copySave, readSave } from '../../src/storage/slots.ts';
import { deleteReplay } from '../../src/storage/stored-replay.ts';
import { testEnvironment } from '../engine/bot-runs.ts';
import { dumpDatabase, FakeClock, loadDatabase } from '../engine/device.ts';
import { backUp, importTwice, SLOTS } from './files.ts';
import { tallyGame } from './tally-game.ts';

const startsWith = (moves, start) => start.every((move, place) => moves[place] === move);
const itemOf = (list, pick) => list[pick % list.length];

/** Every run here. Each move is made once and takes a second, and a run's first move names its family. */
async function runsHere() {
  const { heads, records, slots, bin } = await dumpDatabase();
  const saved = new Set([...slots.map(([, { runId }]) => runId), ...bin.map(([id]) => id)]);
  const deleted = new Set(bin.map(([id]) => id));
  return [
    ...records
      .map(([, row]) => readRecord(row))
      .map((run) => ({ ...run, ended: !run.expired, gone: run.expired })),
    ...heads
      .filter(([id]) => saved.has(id))
      .map(([id, row]) => ({ ...readHead(row), ended: false, gone: deleted.has(id) })),
  ].map((run) => ({ ...run, moves: run.summary.stats.moves }));
}

class Household {
  devices = [0, 1].map(() => ({ dump: {}, seen: [], rankedFamilies: new Set() }));
  here = this.devices[0];
  files = [];
  lastMove = 0;
  clock = new FakeClock();

  constructor(public game) {}

  async play(request, moves, ends = false) {
    const environment = testEnvironment(this.clock, async () => this.game);
    const { ticker, saver } = await openRun({ game: this.game.id, takeOver: false, ...request }, environment);
    for (let made = 0; made < moves; made++) {
      ticker.run.submit(0, { type: 'move', move: ++this.lastMove });
      ticker.run.step();
      await saver.save();
    }
    expect(await saver.save(ends ? recordOf(ticker.run, saver.headNow(), 0) : null)).toBe('saved');
  }

  async withSave(pick, act) {
    const save = itemOf(
      (await listSaves()).sort((a, b) => a.slot.localeCompare(b.slot)),
      pick,
    );
    if (save) await act(save);
  }

  acts = {
    new: async (pick) => {
      this.here.rankedFamilies.add(this.lastMove + 1);
      await this.play({ kind: 'new', slot: SLOTS[pick % 2], seed: 1, setup: {}, ranked: true }, 1);
    },
    // Twelve moves are enough for an idle run to forget the commands that came before them.
    play: (pick) =>
      this.withSave(pick, ({ slot }) =>
        this.play({ kind: 'resume', slot }, itemOf([0, 1, 2, 12], pick >> 2)),
      ),
    giveUp: (pick) =>
      this.withSave(pick, ({ slot }) => this.play({ kind: 'resume', slot }, (pick >> 2) % 2, true)),
    copy: (pick) => this.withSave(pick, (save) => copySave(save, SLOTS)),
    delete: (pick) => this.withSave(pick, (save) => deleteSave(save, 0)),
    restore: async (pick) => {
      const save = itemOf(
        (await listBin()).sort((a, b) => a.seconds - b.seconds),
        pick,
      );
      if (save) await restoreSave(save.runId, SLOTS);
    },
    waitAMonth: () => emptyBin(BIN_MS),
    deleteReplays: async () => {
      for (const { id, ended } of await runsHere()) if (ended) await deleteReplay(id);
    },
    backUp: async () => this.files.unshift({ text: await backUp(), runs: await runsHere() }),
    exportSave: (pick) =>
      this.withSave(pick, async (save) => {
        this.files.unshift({
          text: await exportSave(await readSave(save)),
          runs: [{ moves: save.summary.stats.moves }],
        });
      }),
    // Half the time it is the newest file.
    import: (pick) =>
      this.files.length > 0 && this.import(itemOf(this.files, pick < 8 ? 0 : pick >> 1), pick % 2 === 1),
    changeDevice: async () => {
      this.here.dump = await dumpDatabase();
      this.here = this.devices.find((device) => device !== this.here);
      await loadDatabase(this.here.dump);
    },
    carryOver: async (pick) => {
      await this.acts.backUp();
      await this.acts.changeDevice();
      await this.acts.import(pick % 2);
    },
  };

  async import({ text, runs }, takesTheirs) {
    const before = await runsHere();
    const { conflicts } = await importTwice(text, { takesTheirs });
    const after = await runsHere();
    this.here.seen.push(...runs.map(({ moves }) => moves));
    const rankedOf = (list, family) => list.find(({ ranked, moves }) => ranked && moves[0] === family);
    const leads = (from, to) =>
      startsWith(to.moves, from.moves) &&
      (!from.ended || (to.ended && from.moves.length === to.moves.length));

    for (const theirs of runs.filter(({ ranked }) => ranked)) {
      const [family] = theirs.moves;
      this.here.rankedFamilies.add(family);
      const [ours, now] = [rankedOf(before, family), rankedOf(after, family)];
      const wasAsked = conflicts.some((conflict) => conflict.theirs.summary.stats.moves[0] === family);
      if (ours && (leads(ours, theirs) || leads(theirs, ours)))
        expect(wasAsked, 'asked with no need').toBe(false);
      const isLater = !ours || (leads(ours, theirs) && !theirs.expired);
      const wanted = isLater || (wasAsked && takesTheirs) ? theirs : ours;
      if (!(theirs.expired && ours?.expired)) expect(now?.moves, 'the ranked run').toEqual(wanted.moves);
      if (isLater && !theirs.ended && !theirs.gone) expect(now.gone, 'back, and ranked').toBe(false);
      if (isLater && theirs.ended) expect(now.ended, 'ended here too').toBe(true);
    }
    for (const { moves } of runs.filter(({ ended, gone }) => !ended && !gone)) {
      const playable = after.filter((run) => !run.ended && !run.gone && startsWith(run.moves, moves));
      expect(playable.length, 'the file’s save can be played').toBeGreaterThan(0);
    }
  }

  async check() {
    const runs = await runsHere();
    for (const moves of this.here.seen) {
      expect(
        runs.some((run) => startsWith(run.moves, moves)),
        `${moves} is lost`,
      ).toBe(true);
    }
    this.here.seen = runs.map(({ moves }) => moves);

    const ranked = runs.filter((run) => run.ranked).map(({ moves }) => moves[0]);
    expect(ranked.sort(), 'one ranked run in each family').toEqual([...this.here.rankedFamilies].sort());

    const furthest = new Map();
    for (const { moves } of runs) furthest.set(moves[0], Math.max(furthest.get(moves[0]) ?? 0, moves.length));
    const { counts } = await lifetimeProgress(this.game.id);
    expect(counts.moves ?? 0).toBe([...furthest.values()].reduce((sum, moves) => sum + moves, 0));
    expect(secondsPlayed(runs), 'time played').toBeLessThanOrEqual(
      new Set(runs.flatMap(({ moves }) => moves)).size,
    );
  }
}

const WEIGHTS = {
  ...{ new: 1, play: 6, giveUp: 1, copy: 1, delete: 2, restore: 1, waitAMonth: 1, deleteReplays: 1 },
  ...{ backUp: 2, exportSave: 1, import: 3, changeDevice: 2, carryOver: 4 },
};
/** Chance alone seldom lines these up, and they are where runs get lost. */
const STORIES = [
  ['carryOver', 'play', 'changeDevice', 'play', 'carryOver'],
  ['backUp', 'delete', 'import'],
  ['backUp', 'play', 'delete', 'import'],
  ['backUp', 'giveUp', 'import'],
];
const stepsOf = (names) =>
  fc.tuple(...names.map((name) => fc.tuple(fc.constant(name), fc.noBias(fc.nat(15)))));
const steps = fc.oneof(
  ...Object.entries(WEIGHTS).map(([name, weight]) => ({ arbitrary: stepsOf([name]), weight })),
  ...STORIES.map((names) => ({ arbitrary: stepsOf(names), weight: 2 })),
);
const sequences = fc.noBias(fc.array(steps, { maxLength: 16, size: 'max' })).map((all) => all.flat());

test.each([
  ['an idle game', 3600],
  ['a game that keeps its commands', 0],
])('in %s, no run is lost, no total doubled and no honest run unranked', (_, awaySeconds) =>
  fc.assert(
    fc.asyncProperty(sequences, async (sequence) => {
      await loadDatabase();
      const household = new Household(tallyGame('tally', awaySeconds));
      for (const [name, pick] of [['new', 0], ...sequence]) {
        await household.acts[name](pick);
        await household.check();
      }
    }),
    { seed: 1, numRuns: Number(process.env.HOLDOUT_SEQUENCES ?? 60) },
  ),
);
