import { describe, expect, test } from 'vitest';
import { playHeadless } from '../../../src/engine/headless.ts';
import { Ticker } from '../../../src/engine/ticker.ts';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { heirloomsIn } from '../../../src/games/ascii-never-die/protocol.ts';
import { nextHero } from '../../../src/games/ascii-never-die/screen/creation/draft.ts';
import { encode } from '../../../src/sim/encoding.ts';
import { FakeClock } from '../../engine/device.ts';
import { DAY, HARMLESS, HOUR, Scene } from './scene.ts';

const wornIds = (scene) => Object.values(scene.view.gear.worn).flatMap((item) => (item ? [item.id] : []));

describe('death', () => {
  test('it takes all gear but the heirloom, and leaves level, gold and skills', () => {
    const scene = new Scene({ level: 20, gold: 500 }).send({ type: 'heirloom', slot: 'ring' });
    const before = scene.view;
    const { hero, skills, death, task } = scene.die().view;
    expect(wornIds(scene)).toEqual([before.gear.worn.ring.id]);
    expect(hero).toMatchObject({ level: 20, gold: 500, deaths: 1, hp: 0 });
    expect(skills.map(({ id }) => id)).toEqual(before.skills.map(({ id }) => id));
    expect(task.id).toBe('dead');
    expect(death.lost).toHaveLength(10);
  });

  test('the report holds the last rounds, and why', () => {
    const { death } = new Scene().die().view;
    expect(death.lastRounds.at(0)).toMatchObject({ type: 'meet', foe: 'stuck-key' });
    expect(death.lastRounds.at(-1)).toMatchObject({ type: 'hurt', hp: 0 });
    expect(death.causes.map(({ cause }) => cause)).toEqual(
      expect.arrayContaining(['no-heal-rule', 'outmatched']),
    );
    expect(death.causes.at(-1)).toEqual({ cause: 'stance', figure: 30 });
  });

  test('Resurrect gives basic gear, and an hour with no elites', () => {
    const scene = new Scene({ level: 20 }).die().send({ type: 'resurrect' });
    expect(wornIds(scene)).toHaveLength(11);
    expect(scene.view.hero.hp).toBe(scene.view.hero.maxHp);
    scene.lines.length = 0;
    expect(
      new Set(
        scene
          .play(HOUR - 1)
          .all('meet')
          .map(({ rank }) => rank),
      ),
    ).toEqual(new Set(['common']));
  });

  test('the hero gets up after 20 minutes, unless that is turned off', () => {
    const scene = new Scene().die().play(1199);
    expect(scene.view.task.id).toBe('dead');
    expect(scene.play(1).view.task.id).toBe('town');
    expect(new Scene().without('resurrect').die().play(DAY).view.task.id).toBe('dead');
  });

  test('a grave is won back from what killed the hero', () => {
    const scene = new Scene({ level: 20 });
    const armour = scene.give('tower-case', 'legendary', ['bold']);
    scene.send({ type: 'equip', item: armour }).die().send({ type: 'resurrect' });
    scene.state.graves[0].foe.level = 5;
    scene.send({ type: 'reclaim', grave: scene.view.graves[0].id });
    expect(scene.until('meet')).toMatchObject({ foe: 'stuck-key', rank: 'elite' });
    scene.until('reclaim');
    expect(scene.view.graves).toEqual([]);
    expect(scene.view.gear.worn.body.id).toBe(armour);
  });
});

describe('the story', () => {
  const atTheTop = (leanings, setup = {}) => {
    const scene = new Scene({ level: 100, tuning: HARMLESS, ...setup });
    leanings.forEach((leaning, index) => scene.send({ type: 'choose', act: `act-${index + 1}`, leaning }));
    return scene;
  };
  const finish = (scene) => {
    scene.send({ type: 'challenge', boss: 'kernel-panic' }).until('ending');
    return scene;
  };
  const ALL_PATCH = ['patch', 'patch', 'patch', 'patch', 'patch'];

  test('a choice waits for the player while levelling goes on, and then gives its boon', () => {
    const scene = new Scene({ level: 10, tuning: HARMLESS });
    scene.until('story');
    scene.until('level', ({ level }) => level === 14);
    expect(scene.view).toMatchObject({ region: 'home-directory', story: { waiting: 'act-1' } });
    scene.send(
      { type: 'choose', act: 'act-2', leaning: 'patch' },
      { type: 'choose', act: 'act-1', leaning: 'release' },
    );
    expect(scene.view.story).toMatchObject({ waiting: null, choices: { 'act-1': 'release' } });
    expect(scene.view.figures.gold.parts).toContainEqual({
      source: { kind: 'boon', act: 'act-1' },
      amount: 0.15,
    });
  });

  test('the finale needs every choice, and never begins unasked', () => {
    expect(atTheTop(['patch']).send({ type: 'challenge', boss: 'kernel-panic' }).view.story.finale).toBe(
      'locked',
    );
    expect(atTheTop(ALL_PATCH).play(2 * HOUR).view.story.finale).toBe('ready');
  });

  test.each([
    ['eternal-uptime', ['patch', 'patch', 'reboot', 'release', 'patch']],
    ['clean-install', ['reboot', 'reboot', 'reboot', 'patch', 'patch']],
    ['open-source', ['release', 'release', 'release', 'release', 'patch']],
    ['undefined-behaviour', ['patch', 'patch', 'reboot', 'reboot', 'release']],
  ])('the choices lead to %s', (ending, leanings) => {
    const { run } = finish(atTheTop(leanings));
    expect(run.outcome).toBe('won');
    expect(run.summary().marks.ending).toBe(ending);
  });

  test('the score counts speed and deaths, and a restored hero is marked', () => {
    const score = (scene) => finish(scene).run.summary().score;
    const flawless = score(atTheTop(ALL_PATCH));
    expect(score(atTheTop(ALL_PATCH).play(2 * HOUR))).toBeLessThan(flawless);
    const fallen = atTheTop(ALL_PATCH);
    fallen.state.tally.deaths = 1;
    expect(score(fallen)).toBeLessThan(flawless - 10_000);
    expect(new Scene().send({ type: 'restored' }).run.summary().marks.restored).toBe(1);
  });

  test('Play again makes a new hero, who holds the heirloom that the last one left', () => {
    const older = { base: 'tower-case', rarity: 'epic', affixes: ['bold'] };
    const elder = atTheTop(ALL_PATCH, { heirloom: older, stance: 'cautious', restored: true });
    const again = ({ run }) => nextHero({ setup: run.world.setup, record: { progress: run.progress() } });
    const item = elder.give('token-ring', 'rare', ['bold', 'smart']);
    elder.send(
      { type: 'equip', item },
      { type: 'lock', item, locked: true },
      { type: 'heirloom', slot: 'ring' },
    );
    expect(again(elder).heirloom).toEqual(older);

    const { hero, gear } = Run.start(game, again(finish(elder)), 2).view(0);
    expect(hero).toMatchObject({ level: 1, stance: 'cautious', restored: false });
    expect(hero.name).not.toBe(elder.view.hero.name);
    expect(gear.worn.ring).toMatchObject({ base: 'token-ring', affixes: ['bold', 'smart'], inherited: true });
  });

  test('Play again after a time attack is the same race, with no heirloom', () => {
    const { setup } = new Scene({ mode: 'time-attack' }).world;
    const progress = finish(atTheTop(ALL_PATCH)).run.progress();
    expect(heirloomsIn(progress.unlocks)).toHaveLength(1);
    expect(nextHero({ setup, record: { progress } })).toEqual(setup);
  });

  test('a retired hero leaves an heirloom, which grows with the next', () => {
    const elder = atTheTop(ALL_PATCH);
    const item = elder.give('token-ring', 'rare', ['bold', 'smart']);
    elder.send(
      { type: 'equip', item },
      { type: 'lock', item, locked: true },
      { type: 'heirloom', slot: 'ring' },
    );
    expect(heirloomsIn(elder.run.progress().unlocks)).toEqual([]);
    const [heirloom] = heirloomsIn(finish(elder).run.progress().unlocks);
    const heir = new Scene({ heirloom });
    heir.until('level', ({ level }) => level === 4);
    expect(heir.view.gear.worn.ring).toMatchObject({
      rarity: 'rare',
      affixes: ['bold', 'smart'],
      level: 4,
      inherited: true,
    });
  });
});

describe('time away', () => {
  function hashAfter(gapsSeconds) {
    const clock = new FakeClock();
    const ticker = new Ticker(Run.start(game, {}, 5), clock);
    ticker.resume();
    for (const seconds of gapsSeconds) {
      clock.pass(seconds * 1000);
      do ticker.advance();
      while (ticker.catchUp);
    }
    return [ticker.run.tick, ticker.run.hash()];
  }

  test('six hours away end exactly as six hours watched', () => {
    const watched = hashAfter(Array(6 * HOUR).fill(1));
    expect(watched[0]).toBe(6 * HOUR);
    expect(hashAfter([6 * HOUR])).toEqual(watched);
  });

  test('it is credited for 30 days at most', () => {
    expect(new Scene().run.pace).toEqual({ rate: 1, awaySeconds: 30 * DAY });
  });

  test('the state stays bounded, however long the hero lives', () => {
    const run = Run.start(game, { stance: 'reckless', tuning: { growth: { killsPerLevel: 0.1 } } }, 3);
    for (let tick = 0; tick < 4 * DAY; tick++) run.step();
    const { hero, log, history } = run.view(0);
    expect(hero.level).toBe(100);
    expect(log).toHaveLength(60);
    expect(history.length).toBeLessThanOrEqual(96);
    expect(encode(game.pack(run.world.state)).length).toBeLessThan(200_000);
  });
});

describe('time attack', () => {
  const race = (seed, setup = {}) =>
    playHeadless(game, {
      bot: 'idle',
      seed,
      setup: { mode: 'time-attack', race: 'sprite', class: 'rootkit', ...setup },
    });

  test("it runs fast, stops while away, and ends at the first act's last boss with its splits", () => {
    const run = race(1);
    const { splits } = run.view(0);
    expect(run.pace).toEqual({ rate: 20, awaySeconds: 0 });
    expect(splits).toHaveLength(6);
    expect(splits.at(-1)).toEqual({ id: 'untitled-document', seconds: run.seconds });
    expect(run.summary().score).toBe(50_000 - run.seconds);
  });

  test('its dice are fixed, and rolls and heirlooms count for nothing', () => {
    const splitsOf = (seed, setup) =>
      new Scene({ seed, mode: 'time-attack', ...setup }).play(HOUR).view.splits;
    const favoured = {
      rolls: { str: 18, con: 18, dex: 18, int: 18, wis: 18, cha: 18 },
      heirloom: { base: 'ban-hammer', rarity: 'epic', affixes: ['bold'] },
    };
    expect(splitsOf(1).length).toBeGreaterThan(1);
    expect(splitsOf(2, favoured)).toEqual(splitsOf(1));
  });
});
