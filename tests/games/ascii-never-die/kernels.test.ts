import { expect, test } from 'vitest';
import { about } from '../../../src/games/ascii-never-die/about.ts';
import { KERNEL_IDS, tables } from '../../../src/games/ascii-never-die/content/tables.ts';
import { earningsOf } from '../../../src/games/ascii-never-die/content/career.ts';
import { DAY, HARMLESS, HOUR, Scene } from './scene.ts';

const under = (kernel, setup = {}) => new Scene({ kernel, level: 20, ...setup });

test.each(KERNEL_IDS)('an ending under %s pays more, and wins a prize that later lives have', (kernel) => {
  const plain = earningsOf(new Scene({ level: 100 }).finish().run.progress());
  const { cycles, prizes } = earningsOf(under(kernel, { level: 100 }).finish().run.progress());
  expect(cycles - plain.cycles).toBeGreaterThanOrEqual(8);
  expect([plain.prizes, prizes]).toEqual([[], [kernel]]);
  const [before, after] = [new Scene({ level: 30 }), new Scene({ level: 30, prizes })];
  for (const figure of Object.keys(tables.kernels[kernel].prize))
    expect(after.view.figures[figure].value).toBeGreaterThan(before.view.figures[figure].value);
});

test('dry-run: no potion is bought, found or drunk', () => {
  const scene = under('dry-run', { level: 50, gold: 1e5 }).send({ type: 'buy-potion', potion: 'hotfix' });
  scene.play(2 * HOUR);
  expect(scene.all('drink')).toEqual([]);
  expect(scene.view.potions.filter(({ carried }) => carried > 0)).toEqual([]);
});

test('single-user: the first death ends the life, for no pay and no prize', () => {
  const { run } = under('single-user').die();
  expect(run.outcome).toBe('lost');
  expect(run.submit(0, { type: 'resurrect' })).toBe(false);
  expect(earningsOf(run.progress())).toEqual({ cycles: 0, prizes: [] });
  expect(about.ending('lost', run.summary().marks).cause).toBe(
    'Guest had one life, and used it at level 20.',
  );
});

test('headless: only skills strike, and a turn with no rule is lost', () => {
  const scene = under('headless').play(600);
  expect(scene.all('attack').filter(({ skill }) => skill === null)).toEqual([]);
  expect(Math.min(scene.all('wait').length, scene.all('win').length)).toBeGreaterThan(0);
});

test('microkernel: two rules, even with the node for a sixth', () => {
  const scene = under('microkernel', { reboot: ['sixth-rule'], cycles: 100 });
  const { rules } = scene.view;
  expect(rules).toHaveLength(2);
  expect(scene.send({ type: 'rules', rules: [...rules, rules[0]] }).view.rules).toEqual(rules);
});

test('air-gapped: the shop and the smithy never open', () => {
  const scene = under('air-gapped', { level: 70, gold: 1e6 });
  const item = scene.give('lanyard', 'rare', [], { level: 1 });
  scene.send({ type: 'enhance', item }, { type: 'recompile', item }).play(HOUR);
  expect(
    scene.view.open.filter((id) => ['shops', 'enhancing', 'fusing', 'recompiling'].includes(id)),
  ).toEqual([]);
  expect(scene.state.tally).toMatchObject({ bestPlus: 0, purchases: 0, recompiles: 0 });
});

test('real-time: the prize needs level 100 in two days, and the finale may wait', () => {
  const prizesIfToppedAt = (seconds) => {
    const scene = under('real-time', { level: 99, tuning: HARMLESS });
    expect(scene.view.deadlineInSeconds).toBe(2 * DAY);
    Object.assign(scene.state, { seconds, xp: 1e9 });
    scene.until('level');
    scene.state.seconds += 9 * DAY;
    return [scene.view.deadlineInSeconds, earningsOf(scene.finish().run.progress()).prizes];
  };
  expect(prizesIfToppedAt(1.5 * DAY)).toEqual([null, ['real-time']]);
  expect(prizesIfToppedAt(2 * DAY)).toEqual([0, []]);
});

test('embedded: half the HP', () => {
  expect(under('embedded').view.hero.maxHp / new Scene({ level: 20 }).view.hero.maxHp).toBeCloseTo(0.5);
});

test('non-maskable: even a cautious hero never tries to flee', () => {
  const triesOf = (kernel) =>
    under(kernel, { stance: 'cautious' }).meet('stuck-key', 'elite', 45).finishFight().all('flee').length;
  expect(triesOf(undefined)).toBeGreaterThan(0);
  expect(triesOf('non-maskable')).toBe(0);
});

test('enterprise: every foe on the road is an elite', () => {
  const scene = under('enterprise', { tuning: HARMLESS }).without('bosses').play(900);
  expect(new Set(scene.all('meet').map(({ rank }) => rank))).toEqual(new Set(['elite']));
});

test('tickless: a hurt hero neither rests nor heals on the way to the next fight', () => {
  const scene = under('tickless', { level: 15 });
  scene.state.body.hp = 20;
  scene.until('meet');
  expect([scene.all('rest'), scene.state.body.hp]).toEqual([[], 20]);
});
