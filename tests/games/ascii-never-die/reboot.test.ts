import { describe, expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { payOfRecord } from '../../../src/games/ascii-never-die/content/cycles.ts';
import { KERNEL_IDS, NODE_IDS, tables } from '../../../src/games/ascii-never-die/content/tables.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { flawOf } from '../../../src/games/ascii-never-die/protocol-card.ts';
import { affordable, costOf } from '../../../src/games/ascii-never-die/protocol-reboot.ts';
import { kernelWords, nodeWords } from '../../../src/games/ascii-never-die/text/perks.ts';
import { HARMLESS, HOUR, Scene, share } from './scene.ts';

const rebooted = (reboot, setup = {}) => new Scene({ reboot: [reboot].flat(), cycles: 1000, ...setup });
const rule = (skill) => ({ skill, when: 'always', percent: 0 });
const given = (scene, figure, node) =>
  scene.view.figures[figure].parts.find(({ source }) => source.node === node)?.amount;

describe('cycles', () => {
  test('an ending pays 30, 1 for each 8 hours under 240, 12 less 2 a death, 2 a Daemon, and 1 for each 4 frames', () => {
    const scene = new Scene({ level: 100 });
    Object.assign(scene.state.tally, { deaths: 2, depth: 23, daemons: 3 });
    scene.state.seconds = 99 * HOUR;
    expect(scene.run.progress().counts.cycles).toBeUndefined();
    const pay = { ending: 30, speed: 17, survival: 8, daemons: 6, depth: 5, kernel: 0 };
    expect(scene.view.pay).toEqual(pay);
    scene.finish();
    expect(scene.run.progress().counts).toMatchObject({ endings: 1, cycles: 66 });
    expect(payOfRecord(scene.run.summary())).toEqual(pay);
  });

  test('a slow life with many deaths is still paid for its ending', () => {
    const scene = new Scene({ level: 100 });
    scene.state.tally.deaths = 40;
    scene.state.seconds = 900 * HOUR;
    expect(scene.finish().run.progress().counts.cycles).toBe(30);
  });

  test('a node brings those that it needs, and nodes that the cycles do not cover are refused', () => {
    expect(rebooted('mail-order').view.boot.nodes).toEqual(['warm-cache', 'symlinks', 'mail-order']);
    const cost = costOf(['warm-cache', 'symlinks']);
    expect(() => rebooted('symlinks', { cycles: cost })).not.toThrow();
    expect(() => rebooted('symlinks', { cycles: cost - 1 })).toThrow(new RegExp(`"${cost}".*cycles`));
    expect(affordable(['sudo', 'symlinks', 'sixth-rule'], cost)).toEqual(['warm-cache', 'symlinks']);
  });

  test('a record notes what its life started with, and a time attack starts with nothing', () => {
    const life = { minor: 'rootkit', kernel: 'dry-run', prizes: ['embedded'] };
    const { marks, stats } = rebooted('dual-boot', life).run.summary();
    expect(stats.boot).toEqual({ nodes: ['sixth-rule', 'dual-boot'], ...life });
    expect(marks).toMatchObject({ nodes: 2, kernel: 'dry-run' });
    const race = { mode: 'time-attack' };
    expect(
      rebooted(NODE_IDS, { ...life, ...race })
        .play(300)
        .run.hash(),
    ).toBe(new Scene(race).play(300).run.hash());
  });
});

describe('the tree', () => {
  test('it has 30 nodes, each after the one that it needs, and each with its words', () => {
    expect(NODE_IDS).toHaveLength(30);
    for (const [place, id] of NODE_IDS.entries()) {
      const { needs } = tables.reboot[id];
      if (needs) expect(NODE_IDS.slice(0, place)).toContain(needs);
    }
    expect(nodeWords('man-pages', tables).about).toMatch(/after 10 kills.* 20% more/);
    expect(nodeWords('auto-restart', tables).about).toMatch(/after 1m.* after 10m/);
    expect(kernelWords('embedded', tables)).toMatchObject({ bonuses: 'Max HP -50%' });
  });

  test.each([
    ['warm-cache', 'xp', 0.2],
    ['prefetch', 'xp', 0.25],
    ['good-entropy', 'luck', 1],
    ['site-licence', 'discount', 0.1],
  ])('%s adds to %s, and the sheet says so', (node, figure, amount) => {
    expect(given(rebooted(node), figure, node)).toBe(amount);
  });

  test('unlocked-multiplier adds a quarter to attack, and sudo lets a strong hero hunt 45% above its grade', () => {
    const plain = new Scene({ level: 41 });
    const strong = rebooted('unlocked-multiplier', { level: 41 });
    expect(strong.state.body.sheet.attack / plain.state.body.sheet.attack).toBeCloseTo(1.25, 1);
    const hunted = (scene) => scene.view.regions.find(({ id }) => id === scene.state.region).foeLevel + 9;
    expect(hunted(new Scene({ level: 41, tuning: HARMLESS }))).toBe(63);
    expect(hunted(rebooted('sudo', { level: 41, tuning: HARMLESS }))).toBe(73);
  });

  test('symlinks and mail-order shorten the walks', () => {
    const longest = (scene, task) => {
      let most = 0;
      for (let second = 0; second < 1200; second++)
        if (scene.play(1).state.task.id === task) most = Math.max(most, scene.state.task.totalSeconds);
      return most;
    };
    expect(longest(rebooted('symlinks'), 'seek')).toBe(2);
    expect(longest(rebooted('mail-order'), 'to-town')).toBe(1);
  });

  test.each([
    ['fast-boot', 15],
    ['hibernate', 40],
  ])('%s starts at level %i, dressed and taught for it, and the first boss still falls', (node, level) => {
    const scene = rebooted(node, { heirloom: { base: 'lanyard', rarity: 'rare', affixes: [] } });
    expect(Object.values(scene.view.gear.worn).map((item) => item.level)).toEqual(Array(11).fill(level));
    expect(scene.state.hero.skills['flame-war']).toBeDefined();
    expect(scene.until('win', ({ rank }) => rank === 'boss', HOUR).foe).toBe('grub-the-bootloader');
  });

  test.each([
    [[], 5],
    ['sixth-rule', 6],
    ['seventh-rule', 7],
  ])('with %s a hero has %i rules, and no more', (node, most) => {
    const scene = rebooted(node, { level: 10 });
    const rules = (length) => ({ type: 'rules', rules: Array(length).fill(rule('undo')) });
    scene.send(rules(most)).run.submit(0, rules(most + 1));
    expect(scene.view.rules).toHaveLength(most);
  });

  test('expansion-slot fits a third unique, which stays out of the Arena', () => {
    const uniques = ['metronome', 'polyglot', 'pid-one'];
    const scene = rebooted('expansion-slot', { level: 20 });
    scene.state.tactics.found = uniques;
    scene.send({ type: 'fit', uniques }, { type: 'enlist' });
    expect([scene.state.hero.uniques, scene.view.arena.card.uniques]).toEqual([uniques, uniques.slice(0, 2)]);
  });

  test('dual-boot gives a second class’s skill, and multiple-inheritance its trait', () => {
    const scene = rebooted('dual-boot', { minor: 'necroposter' }).send({
      type: 'rules',
      rules: [rule('bump-thread')],
    });
    expect(scene.until('cast').skill).toBe('bump-thread');
    expect(scene.state.body.sheet.leech).toBe(0);
    expect(rebooted('multiple-inheritance', { minor: 'necroposter' }).state.body.sheet.leech).toBe(0.07);
    expect(rebooted('dual-boot', { minor: 'sysknight' }).view.boot.minor).not.toBe('sysknight');
  });

  test('shell-history teaches at rank 6, and early-access 12 levels early', () => {
    expect(rebooted('shell-history').view.skills).toMatchObject([{ rank: 6 }]);
    const known = rebooted('early-access', { level: 3 }).view.skills.map(({ id }) => id);
    expect([known.includes('flame-war'), known.includes('hard-return')]).toEqual([true, false]);
  });

  test('auto-restart gets up in a minute, undelete wins the grave back, and off-site-backup leaves none', () => {
    const scene = rebooted('undelete', { level: 12 });
    scene.send({ type: 'equip', item: scene.give('tower-case', 'legendary', ['redundant']) }).die();
    scene.state.graves[0].foe.level = 1;
    expect(scene.play(60).view.hero).toMatchObject({ safeSeconds: 600 });
    scene.until('reclaim', undefined, HOUR);

    const insured = rebooted('off-site-backup', { level: 12 });
    const worn = structuredClone(insured.state.hero.worn);
    expect(insured.die().state).toMatchObject({ hero: { worn }, graves: [], death: { lost: [] } });
  });

  test('nightly-build clears a dungeon again, which hot-reload refills in 3 hours', () => {
    const scene = rebooted(['nightly-build', 'hot-reload'], { level: 24, tuning: HARMLESS });
    for (const { id } of scene.view.dungeons) scene.state.dungeons[id] = { clears: 1, readyAt: 0 };
    const { dungeon } = scene.goToTown().until('dungeon', ({ cleared }) => cleared, HOUR);
    expect(scene.view.dungeons.find(({ id }) => id === dungeon)).toMatchObject({
      clears: 2,
      readyInSeconds: 3 * HOUR,
    });
  });

  test('stack-pointer opens the Stack at 35, and auto-push descends it unasked, when gold is plentiful', () => {
    const errandWith = (gold) =>
      rebooted(['stack-pointer', 'auto-push'], { level: 35, gold })
        .without('dungeons', 'bosses', 'shop', 'train')
        .send({ type: 'orders', orders: { enhanceTo: 0 } })
        .goToTown().view.errand;
    expect([errandWith(3000), errandWith(20_000)]).toEqual([null, { to: 'stack' }]);
  });

  test('assume-yes answers a road event boldly at once, and auto-assign takes every bounty', () => {
    const scene = rebooted(['auto-assign', 'nightly-build'], { level: 34 });
    const { result } = scene.until('event', (line) => line.result !== 'waiting', 120);
    expect(['won', 'lost']).toContain(result);
    expect(scene.view.quests.active.filter(({ kind }) => kind === 'bounty')).toHaveLength(3);
  });

  test('good-entropy makes 60% of a region’s wares set pieces, and site-licence sells elixirs from level 5', () => {
    const scene = rebooted('good-entropy', { level: 25, tuning: { shop: { wares: 200 } } }).play(90);
    expect(share(scene.state.shop.wares, ({ set }) => set)).toBeCloseTo(0.6, 1);
    const early = rebooted('site-licence', { level: 5, gold: 5000 }).send({
      type: 'buy-potion',
      potion: 'lucky-seed',
    });
    expect(early.state.potions['lucky-seed'].carried).toBe(1);
  });

  test('journaling never loses a plus, and in-place-upgrade moves pluses to new gear without copying them', () => {
    const scene = rebooted('in-place-upgrade', { level: 30, gold: 1e9 });
    const old = scene.state.hero.worn.weapon;
    while (old.plus < 10) scene.send({ type: 'enhance', item: old.id });
    expect(new Set(scene.all('enhance').map(({ result }) => result))).toEqual(new Set(['raised', 'failed']));
    const better = scene.give('pipe-wrench', 'rare');
    expect(scene.view.gear.bag[0].scoreChange).toBeGreaterThan(0);
    scene.send({ type: 'habit', habit: 'equip', on: true });
    expect(scene.state.hero.worn.weapon).toMatchObject({ id: better, plus: 10 });
    expect(scene.state.bag).toMatchObject([{ id: old.id, plus: 0 }]);
  });

  test('man-pages studies a monster in 10 kills, and pro-edition makes 15% of foes elite', () => {
    const scene = rebooted('pro-edition', { level: 20, tuning: HARMLESS }).without('bosses', 'dungeons');
    scene.state.codex.kills['stuck-key'] = 10;
    expect(scene.meet('stuck-key').state.fight.studied).toBe(true);
    expect(share(scene.play(3 * HOUR).all('meet'), ({ rank }) => rank === 'elite')).toBeCloseTo(0.15, 1);
  });

  test('a hero with the whole tree is saved and plays on alike', () => {
    const scene = rebooted(NODE_IDS, { prizes: KERNEL_IDS }).play(900);
    const restored = Run.from(game, scene.run.keyframe());
    for (let tick = 0; tick < 900; tick++) restored.step();
    expect(restored.hash()).toBe(scene.play(900).run.hash());
  });
});

test.each(KERNEL_IDS)('the Arena is the same for a first life and for the whole tree under %s', (kernel) => {
  const veteran = rebooted(NODE_IDS, { kernel, prizes: KERNEL_IDS, minor: 'rootkit', race: 'cobold' });
  const rules = ['backdoor', 'rollback', ...Array(5).fill('backslash')].map(rule);
  veteran.run.submit(0, { type: 'rules', rules });
  const novice = new Scene({ level: 40 });
  const [ownCard, rivalCard] = [veteran, novice].map(
    (scene) => scene.send({ type: 'enlist' }).view.arena.card,
  );
  expect(flawOf(ownCard, tables)).toBeNull();
  const turnsOf = (scene, rival) =>
    scene.send({ type: 'bout', rival, seed: 0 }).view.arena.duel.turns.map(({ entries }) => entries);
  expect(turnsOf(veteran, rivalCard)).toEqual(turnsOf(novice, ownCard));
});
