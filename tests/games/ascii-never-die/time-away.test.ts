import { beforeEach, expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { Attendance } from '../../../src/games/ascii-never-die/screen/attendance.ts';
import { FakeClock, loadDatabase, Tab } from '../../engine/device.ts';
import { HOUR, Scene } from './scene.ts';

const AWAY = { type: 'away' };
const BACK = { type: 'back' };
const SEEN = { type: 'seen' };

/** What a summary must say, from the hero's lifetime figures at either end. */
function between(before, after) {
  const gained = (id) => after.tally[id] - before.tally[id];
  const added = (list) => list(after).filter((id) => !list(before).includes(id));
  return {
    seconds: after.seconds - before.seconds,
    fromLevel: before.hero.level,
    level: after.hero.level,
    levels: after.hero.level - before.hero.level,
    goldChange: after.hero.gold - before.hero.gold,
    gold: gained('goldEarned'),
    kills: gained('kills'),
    items: gained('items'),
    deaths: gained('deaths'),
    quests: gained('quests'),
    skills: added(({ skills }) => skills.map(({ id }) => id)),
  };
}

/** A page on the real engine, which passes each snapshot to the screen's `Attendance`. */
class Page {
  outbox = [];
  attendance = new Attendance((command) => this.outbox.push(command));
  summaries = [];
  snapshot;

  constructor(public tab: Tab) {
    tab.solo.resume();
  }

  static async reload(clock) {
    const tab = new Tab(clock);
    await tab.resume(game.id);
    return new Page(tab);
  }

  get view() {
    return this.snapshot.view;
  }

  frame(hidden = false) {
    this.snapshot = this.tab.frame(this.outbox.splice(0));
    if (this.attendance.follow(this.view, !hidden && !this.snapshot.catchUp))
      this.summaries.push(this.view.awaySummary);
  }

  /** Passes the time, and plays whatever it owes. */
  pass(seconds, hidden = false) {
    this.tab.clock.pass(seconds * 1000);
    do this.frame(hidden);
    while (this.snapshot.catchUp || this.outbox.length > 0);
    return this.view;
  }

  watch(seconds) {
    for (let second = 0; second < seconds; second++) this.pass(1);
    return this.view;
  }
}

async function newPage() {
  const clock = new FakeClock();
  // Time runs while the worker works, so that a catch-up takes many frames.
  clock.steadyMs = () => (clock.steady += 120);
  const tab = new Tab(clock);
  await tab.start(game.id);
  return new Page(tab);
}

beforeEach(() => loadDatabase());

test('the summary holds the time away alone, and its gold is what the purse rose by', async () => {
  const page = await newPage();
  const left = page.watch(25);
  const back = page.pass(3 * HOUR);
  expect(left.tally.kills).toBeGreaterThan(0);
  expect(back.tally.goldSpent).toBeGreaterThan(0);
  page.watch(60);
  expect(page.summaries).toMatchObject([between(left, back)]);
  expect(page.view.awaySummary).toEqual(page.summaries[0]);
});

test('it is whole after a reload in the middle of the catch-up, and after one while it is open', async () => {
  const first = await newPage();
  const { clock } = first.tab;
  const left = first.watch(25);
  clock.pass(3 * HOUR * 1000);
  for (let frame = 0; frame < 3; frame++) first.frame();
  expect(first.snapshot.catchUp.doneSeconds).toBeGreaterThan(0);
  await first.tab.solo.pause();

  const second = await Page.reload(clock);
  const back = second.pass(600);
  expect(second.summaries).toMatchObject([{ ...between(left, back), seconds: 3 * HOUR + 600 }]);
  second.watch(30);
  await second.tab.solo.pause();

  const third = await Page.reload(clock);
  third.watch(2);
  expect(third.summaries).toMatchObject([between(left, back)]);
});

test('a hidden page that wakes for notifications makes one absence of it', async () => {
  const page = await newPage();
  const left = page.watch(25);
  for (let minute = 0; minute < 5; minute++) for (const seconds of [60, 1, 1]) page.pass(seconds, true);
  const back = page.pass(2);
  expect(page.summaries).toMatchObject([between(left, back)]);
});

test('a short absence earns no summary, and is no part of the next', async () => {
  const page = await newPage();
  page.pass(100);
  const left = page.watch(5);
  const back = page.pass(HOUR);
  expect(page.summaries).toMatchObject([between(left, back)]);
});

test('an unread summary adds up two absences, without what was watched between them', () => {
  const scene = new Scene();
  const absence = () => between(scene.view, scene.send(AWAY).play(HOUR).send(BACK).view);
  const first = absence();
  scene.play(HOUR);
  const second = absence();
  for (const figure of ['seconds', 'levels', 'goldChange', 'gold', 'kills', 'items', 'quests'])
    expect(scene.view.awaySummary[figure], figure).toBe(first[figure] + second[figure]);
  expect(scene.send(SEEN).view.awaySummary).toBeNull();
});

test('it names killers and the best loot, and closing an earlier summary late loses none of it', () => {
  const scene = new Scene().send(AWAY).play(HOUR).send(SEEN).die().send(BACK);
  const { kills, deaths, killers, bestLoot } = scene.view.awaySummary;
  expect([kills, deaths]).toEqual([scene.all('win').length, scene.all('death').length]);
  expect(killers.at(-1)).toBe('stuck-key');
  expect(bestLoot).toHaveLength(3);
  expect(bestLoot.map(({ rarity }) => rarity)).not.toContain('common');
});

test('a close call belongs to the time in which the hero was lowest', () => {
  const fight = (watched) => {
    const scene = new Scene({ level: 20 }).meet('stuck-key', 'common', 1);
    if (!watched) scene.send(AWAY);
    scene.state.fight.troubles.lowestHp = 1;
    const { awaySummary, tally } = scene.send(AWAY).finishFight().send(BACK).view;
    return [tally.closeCalls, awaySummary.closeCalls, awaySummary.closest?.hp];
  };
  expect(fight(true)).toEqual([1, 0, undefined]);
  expect(fight(false)).toEqual([1, 1, 1]);
});

test('once the summary is read, a hero who was away has the hash of one who was watched', async () => {
  const page = await newPage();
  page.pass(3 * HOUR);
  page.outbox.push(SEEN);
  page.frame();
  const watched = Run.start(game, {}, 1);
  while (watched.tick < 3 * HOUR) watched.step();
  watched.submit(0, SEEN);
  expect((await page.tab.solo.finish()).record.hash).toBe(watched.hash());
});
