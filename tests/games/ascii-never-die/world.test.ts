import { describe, expect, test } from 'vitest';
import { AVERAGE, DAY, HARMLESS, HOUR, Scene, share } from './scene.ts';

const safely = (level, setup = {}) => new Scene({ level, tuning: HARMLESS, ...setup });

test('systems open one at a time, each with a notice', () => {
  const scene = new Scene({ tuning: { ...HARMLESS, growth: { kills: 2, killsPerLevel: 0.05 } } });
  expect(scene.view.open).toEqual([]);
  scene.until('opened');
  expect(scene.view).toMatchObject({ open: ['quests'], hero: { level: 3 } });
  expect(scene.view.notices.map(({ entry }) => entry)).toContainEqual({ type: 'opened', system: 'quests' });
  scene.until('level', ({ level }) => level === 50);
  expect(scene.view.open).toHaveLength(15);
  expect(new Set(Object.values(scene.world.tables.systems)).size).toBe(
    Object.keys(scene.world.tables.systems).length,
  );
});

describe('quests', () => {
  test('main and side quests are taken unasked, paid, and written in the journal', () => {
    const scene = safely(3);
    const { quest } = scene.until('quest', ({ quest, done }) => done && quest.kind === 'main');
    expect(quest).toMatchObject({ goal: { type: 'level' }, needed: 5, reward: { item: 'rare' } });
    expect(scene.lines.slice(scene.lines.findLastIndex((line) => line.quest === quest))).toContainEqual(
      expect.objectContaining({ type: 'loot', item: expect.objectContaining({ rarity: 'rare' }) }),
    );
    expect(scene.view.quests.journal[0].quest).toEqual(quest);
    expect(scene.view.quests.active.find(({ kind }) => kind === 'main').goal).toEqual({
      type: 'boss',
      boss: 'grub-the-bootloader',
    });
  });

  test('a side quest counts only its quarry, and pays what it promised', () => {
    const scene = safely(15).without('bosses');
    const { quest } = scene.until('quest', ({ quest, done }) => !done && quest.goal.type === 'slay');
    scene.lines.length = 0;
    scene.until(
      'win',
      ({ foe }) => foe === quest.goal.foe && scene.state.quests.journal[0]?.quest.id === quest.id,
    );
    expect(scene.all('win').filter(({ foe }) => foe === quest.goal.foe)).toHaveLength(quest.needed);

    const next = scene.state.quests.active.find(({ kind }) => kind === 'side');
    next.done = next.needed;
    const { gold } = scene.view.hero;
    const win = scene.meet('stuck-key').until('win');
    expect(scene.view.hero.gold).toBe(gold + win.gold + next.reward.gold);
  });

  test('every kind of goal gets done', () => {
    const scene = safely(34);
    for (let visit = 0; visit < 36; visit++) {
      scene.send(...scene.view.quests.board.map(({ id }) => ({ type: 'quest', quest: id, taken: true })));
      const ready = scene.view.dungeons.find(({ open, readyInSeconds }) => open && readyInSeconds === 0);
      if (ready) scene.send({ type: 'delve', dungeon: ready.id });
      scene.play(HOUR);
    }
    const done = scene.all('quest').filter((line) => line.done);
    expect([...new Set(done.map(({ quest }) => quest.goal.type))].sort()).toEqual([
      'boss',
      'collect',
      'cull',
      'delve',
      'earn',
      'level',
      'slay',
      'wanted',
    ]);
  });

  test('one bounty is taken unasked, three can be held, and one can be given up', () => {
    const scene = safely(34).play(60);
    const held = () => scene.view.quests.active.filter(({ kind }) => kind === 'bounty');
    expect(held()).toHaveLength(1);
    scene.send(...scene.view.quests.board.map(({ id }) => ({ type: 'quest', quest: id, taken: true })));
    expect(held()).toHaveLength(3);
    scene.send({ type: 'quest', quest: held()[0].id, taken: false });
    expect(held()).toHaveLength(2);
  });
});

describe('the map', () => {
  test('the hero stays in a chosen region and meets its monsters, but cannot choose a closed one', () => {
    const scene = safely(25).send({ type: 'travel', region: 'ring-zero' });
    expect(scene.view.chosenRegion).toBeNull();
    scene.send({ type: 'travel', region: 'boot-sector' }).until('arrive');
    scene.lines.length = 0;
    const homes = scene
      .play(HOUR)
      .all('meet')
      .map(({ foe }) => scene.world.tables.monsters[foe].region);
    expect(new Set(homes)).toEqual(new Set(['boot-sector']));
    expect(scene.send({ type: 'travel', region: null }).until('arrive').region).toBe('tmp-marsh');
  });

  test('a dungeon is floors of four fights, then a keeper with phases and a chest with a set piece', () => {
    const scene = safely(25).without('dungeons').send({ type: 'delve', dungeon: 'recycle-bin' });
    scene.until('floor');
    scene.until('meet', ({ rank }) => rank === 'keeper');
    expect(scene.view).toMatchObject({ foe: { id: 'half-download', phases: 2 }, delve: { floor: 4 } });
    const floor = ['common', 'common', 'common', 'elite'];
    expect(scene.all('meet').map(({ rank }) => rank)).toEqual([...floor, ...floor, ...floor, 'keeper']);
    expect(scene.until('loot', ({ item }) => item.set === 'intern-kit', 300).item.rarity).toMatch(
      /epic|legendary/,
    );
    expect(scene.view.dungeons[2]).toMatchObject({ clears: 1, readyInSeconds: 8 * HOUR });
    expect(scene.send({ type: 'delve', dungeon: 'recycle-bin' }).view.errand).toBeNull();
  });

  test('unasked, each open dungeon is cleared once', () => {
    const { dungeons } = safely(24)
      .without('bosses')
      .play(12 * HOUR).view;
    expect(dungeons.slice(0, 4).map(({ clears }) => clears)).toEqual([1, 1, 1, 0]);
  });

  test('a death ends the delve', () => {
    const scene = new Scene({ level: 25 }).send({ type: 'delve', dungeon: 'recycle-bin' });
    scene.until('floor');
    expect(scene.die().view.delve).toBeNull();
  });
});

describe('road events', () => {
  test('an unanswered one takes the safe answer after two hours, and levelling goes on', () => {
    const scene = safely(11);
    const { event } = scene.until('event');
    const { seconds, hero } = scene.view;
    expect(scene.until('event')).toEqual({ type: 'event', event, result: 'safe' });
    expect(scene.view.seconds - seconds).toBeGreaterThanOrEqual(2 * HOUR);
    expect(scene.view.seconds - seconds).toBeLessThan(2 * HOUR + 300);
    expect(scene.view.hero.level).toBeGreaterThan(hero.level);
  });

  test('the bold answer wins at the odds shown, which its stat sets, and pays or costs as shown', () => {
    const scene = safely(20, { rolls: { ...AVERAGE, int: 18 } });
    scene.state.road.waiting = 'exiled-prince';
    const { odds, won, lost } = scene.view.event;
    expect(odds).toBeCloseTo((0.5 * scene.view.figures.int.value) / 29);
    for (let time = 0; time < 600; time++) {
      Object.assign(scene.state, { gold: 10_000 }).road.waiting = 'exiled-prince';
      scene.send({ type: 'answer', event: 'exiled-prince', bold: true });
      expect(scene.state.gold - 10_000).toBe(scene.lines.at(-1).result === 'won' ? won.gold : lost.gold);
    }
    expect(share(scene.all('event'), ({ result }) => result === 'won')).toBeCloseTo(odds, 1);
  });

  test('an answer to an event that has passed changes nothing', () => {
    expect(safely(20).send({ type: 'answer', event: 'exiled-prince', bold: true }).lines).toEqual([]);
  });
});

describe('honours', () => {
  test('a death, a boss and a rare find leave notices that outlast the log, until they are read', () => {
    const scene = safely(10, {
      tuning: {
        ...HARMLESS,
        ranks: { boss: { luck: 1e6 } },
        rarities: { rare: { odds: 0 }, epic: { odds: 0 } },
      },
    });
    scene.until('story');
    scene.die().send({ type: 'resurrect' });
    scene.play(300);
    expect(scene.view.log.map(({ entry }) => entry.type)).not.toContain('death');
    const { notices } = scene.view;
    expect(notices.map(({ entry }) => entry.type)).toEqual(expect.arrayContaining(['win', 'loot', 'death']));
    expect(notices.some(({ read }) => read)).toBe(false);
    expect(scene.send({ type: 'read-notices' }).view.notices.every(({ read }) => read)).toBe(true);
  });

  test('achievements, the codex and the tally reach `progress`, and each achievement adds 0.5% gold', () => {
    const scene = safely(1);
    scene.until('achievement');
    const [{ foe }] = scene.all('win');
    const { unlocks, counts, bests } = scene.run.progress();
    expect(unlocks).toEqual(expect.arrayContaining(['achievement:hello-world', `monster:${foe}`]));
    expect([counts.kills, bests.level]).toEqual([scene.all('win').length, 2]);
    expect(scene.view.figures.gold.parts).toEqual([{ source: { kind: 'achievements' }, amount: 0.005 }]);
    const { item } = scene.until('loot');
    expect(scene.run.progress().unlocks).toContain(`item:${item.base}`);
  });

  test('a monster killed a hundred times takes 8% more damage', () => {
    const blow = (kills) => {
      const scene = safely(60);
      scene.state.codex.kills['stuck-key'] = kills;
      return scene.meet('stuck-key').until('attack', ({ damage }) => damage > 0).damage;
    };
    expect(blow(100) / blow(99)).toBeCloseTo(1.08, 2);
  });

  test('the charts cover the whole life in at most 96 samples', () => {
    const { history, hero } = safely(1).play(DAY).view;
    expect(history.length).toBeGreaterThanOrEqual(48);
    expect(history.length).toBeLessThanOrEqual(96);
    expect(history[0].level).toBe(1);
    expect(history.at(-1).level).toBeGreaterThanOrEqual(hero.level - 1);
  });

  test('the first title is worn unasked, only an earned one can be worn, and it has its effect', () => {
    const scene = safely(16);
    scene.until('title');
    expect(scene.view.title).toBe('the-intern');
    expect(scene.send({ type: 'title', title: 'the-wizard' }).view.title).toBe('the-intern');
    const { maxHp } = scene.view.hero;
    expect(scene.send({ type: 'title', title: 'the-bootstrapped' }).view.hero.maxHp / maxHp).toBeCloseTo(
      1.03,
      2,
    );
  });
});
