/** A real hero, carried between two devices. */
import { beforeEach, describe, expect, test } from 'vitest';
import { deleteSave, emptyBin, restoreSave } from '../../src/storage/bin.ts';
import { exportSave } from '../../src/storage/export.ts';
import { lifetimeProgress, listBin, listRecords, listSaves } from '../../src/storage/library.ts';
import { secondsPlayed } from '../../src/storage/lifetime.ts';
import { copySave, readSave } from '../../src/storage/slots.ts';
import { dumpDatabase, FakeClock, loadDatabase, Tab } from '../engine/device.ts';
import { backUp, changesIn, importTwice, preview, SLOTS } from './files.ts';

const GAME = 'ascii-never-die';
const DAY_MS = 86_400_000;

let clock;
beforeEach(async () => {
  clock = new FakeClock();
  await loadDatabase();
});

/** Plays for `seconds` under this name, storing so often that the older commands are forgotten. */
async function play(name, seconds = 4, slot = 'main') {
  const tab = new Tab(clock);
  if (!(await tab.resume(GAME, { slot })).ok) await tab.start(GAME, { slot });
  for (let second = 0; second < seconds; second++) {
    const commands = [{ type: 'rename', name }];
    await tab.play(1, () => commands.splice(0));
    await tab.solo.pause();
  }
  return tab;
}

const heroes = async () =>
  (await listSaves()).map(({ summary, isCopy }) => `${summary.marks.name}${isCopy ? ' (copy)' : ''}`).sort();
const deleteHero = async (slot = 'main') =>
  deleteSave(
    (await listSaves()).find((save) => save.slot === slot),
    clock.wallMs(),
  );

/** Leaves the test on B, which has just imported A's hero. */
async function carryToB() {
  await play('First');
  const [first, a] = [await backUp(), await dumpDatabase()];
  await loadDatabase();
  await importTwice(first);
  return { first, a };
}

describe('a hero played on another device', () => {
  test('comes back as one hero, the later, ranked', async () => {
    const { a } = await carryToB();
    await play('Later', 12);
    const file = await backUp();
    await loadDatabase(a);
    expect(changesIn(await importTwice(file))).toEqual({ advanced: 1 });
    expect(await heroes()).toEqual(['Later']);
    expect((await (await play('Later', 1)).solo.finish()).record.ranked).toBe(true);
  });

  test('comes back as one, though the first device had left him idling a little longer', async () => {
    const { a } = await carryToB();
    const clockOnA = Object.assign(new FakeClock(), { wall: clock.wall });
    const idle = async (on, seconds) => {
      const tab = new Tab(on);
      await tab.resume(GAME);
      await tab.play(seconds);
      await tab.solo.pause();
    };
    await idle(clock, 20);
    await play('Later', 12);
    const file = await backUp();
    await loadDatabase(a);
    await idle(clockOnA, 10);
    await importTwice(file);
    expect(await heroes()).toEqual(['Later']);
  });

  /** What the screen does unasked when a hero is opened after time away. */
  async function lookIn(on, awayMs) {
    on.pass(awayMs);
    const tab = new Tab(on);
    await tab.resume(GAME);
    for (const type of ['away', 'back', 'seen']) {
      const commands = [{ type }];
      await tab.play(2, () => commands.splice(0));
    }
    await tab.solo.pause();
  }

  test.each([
    ['played there', 12, 'Later'],
    ['only looked at there too', 0, 'First'],
  ])('who was %s comes back as one, though he was looked at here an hour on', async (_, seconds, name) => {
    const { a } = await carryToB();
    const clockOnA = Object.assign(new FakeClock(), { wall: clock.wall });
    await lookIn(clock, 60_000);
    await play('Later', seconds);
    const file = await backUp();
    await loadDatabase(a);
    await lookIn(clockOnA, 3_600_000);
    const [before] = await listSaves();
    expect(before.seconds).toBeGreaterThan(3600);
    await importTwice(file);
    expect(await heroes()).toEqual([name]);
    await lookIn(clockOnA, 0);
    expect((await listSaves())[0].seconds).toBeGreaterThanOrEqual(before.seconds);
  });

  test('is not doubled by the first file', async () => {
    const { first } = await carryToB();
    await play('Later', 12);
    expect(changesIn(await importTwice(first))).toEqual({});
    expect(await heroes()).toEqual(['Later']);
  });

  test('who ended there, ends here', async () => {
    const { a } = await carryToB();
    await (await play('Later', 12)).solo.finish();
    const file = await backUp();
    await loadDatabase(a);
    expect(changesIn(await importTwice(file))).toEqual({ ended: 1 });
    expect(await heroes()).toEqual([]);
    expect(await listRecords(GAME)).toMatchObject([{ ranked: true }]);
  });

  test.each([
    [false, ['Here', 'There (copy)']],
    [true, ['Here (copy)', 'There']],
  ])('and here too is kept both ways, and the player picks (the file’s: %s)', async (takesTheirs, wanted) => {
    const { a } = await carryToB();
    await play('There', 12);
    const file = await backUp();
    await loadDatabase(a);
    await play('Here', 12);
    const { conflicts } = await importTwice(file, { takesTheirs });
    expect(conflicts.map(({ ours, theirs }) => [ours.summary.marks.name, theirs.summary.marks.name])).toEqual(
      [['Here', 'There']],
    );
    expect(await heroes()).toEqual(wanted);
  });
});

describe('a backup brings back a hero', () => {
  test('who was deleted, ranked', async () => {
    await play('Ada');
    const file = await backUp();
    await deleteHero();
    expect(changesIn(await importTwice(file))).toEqual({ saves: 1 });
    expect([await heroes(), await listBin()]).toEqual([['Ada'], []]);
  });

  test('who was deleted more than 30 days ago, ranked, in place of his record', async () => {
    await play('Ada');
    const file = await backUp();
    await deleteHero();
    await emptyBin(clock.wallMs() + 31 * DAY_MS);
    await importTwice(file);
    expect([await heroes(), await listRecords(GAME)]).toEqual([['Ada'], []]);
  });

  test('who played on before he was deleted, as a copy', async () => {
    await play('Ada');
    const file = await backUp();
    await play('Later');
    await deleteHero();
    expect(changesIn(await importTwice(file))).toEqual({ copies: 1 });
    expect(await heroes()).toEqual(['Ada (copy)']);
    expect(await listBin()).toMatchObject([{ isCopy: false }]);
  });

  test('who was given up, as a copy, and his record stays', async () => {
    const tab = await play('Ada');
    const file = await backUp();
    const { record } = await tab.solo.finish();
    await importTwice(file);
    expect([await heroes(), await listRecords(GAME)]).toEqual([['Ada (copy)'], [record]]);
    await play('Again');
    expect(changesIn(await preview(file))).toEqual({});
  });

  test('whose save here is damaged, ranked', async () => {
    await play('Ada');
    const [file, dump] = [await backUp(), await dumpDatabase()];
    for (const [, keyframe] of dump.keyframes) keyframe.bytes[9] ^= 1;
    await loadDatabase(dump);
    expect(changesIn(await importTwice(file))).toEqual({ saves: 1 });
    expect((await (await play('Ada', 1, 'second')).solo.finish()).record).toMatchObject({
      ranked: true,
      seconds: 5,
    });
  });
});

describe('the bin', () => {
  test('holds every deleted hero, and gives each back to his slot', async () => {
    await play('Ada');
    await play('Bo', 4, 'third');
    await deleteHero();
    await deleteHero('third');
    expect(await heroes()).toEqual([]);
    for (const { runId } of await listBin()) await restoreSave(runId, SLOTS);
    const places = (await listSaves()).map(({ slot, summary }) => [slot, summary.marks.name]);
    expect(places.sort()).toEqual([
      ['main', 'Ada'],
      ['third', 'Bo'],
    ]);
  });

  test('lets go after 30 days, and keeps the score and all that was earned', async () => {
    const { snapshot } = await play('Ada', 40);
    const earned = await lifetimeProgress(GAME);
    await deleteHero();
    await emptyBin(clock.wallMs() + 30 * DAY_MS - 1);
    expect(await listBin()).toHaveLength(1);
    await emptyBin(clock.wallMs() + 30 * DAY_MS);
    expect(await listBin()).toEqual([]);
    expect(await listRecords(GAME)).toMatchObject([{ ranked: true, summary: { score: snapshot.score } }]);
    expect(await lifetimeProgress(GAME)).toEqual(earned);
    expect((await dumpDatabase()).keyframes).toEqual([]);
  });

  test('turns away the tab that was playing', async () => {
    const tab = await play('Ada');
    await deleteHero();
    expect(await tab.solo.pause()).toBe('taken');
    expect(await heroes()).toEqual([]);
  });
});

describe('time played counts only a copy’s own', () => {
  test('beside its original', async () => {
    await play('Ada', 10);
    await copySave({ game: GAME, slot: 'main' }, SLOTS);
    await (await play('Ada', 0)).solo.finish();
    await (await play('Twin', 0, 'second')).solo.finish();
    expect(secondsPlayed(await listRecords(GAME))).toBe(10);
  });

  test('from a stranger’s file', async () => {
    await play('Stranger', 10);
    const file = await exportSave(await readSave({ game: GAME, slot: 'main' }));
    await loadDatabase();
    await importTwice(file);
    await (await play('Mine', 3)).solo.finish();
    expect(secondsPlayed(await listRecords(GAME))).toBe(3);
  });
});
