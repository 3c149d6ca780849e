import { expect, test } from 'vitest';
import { TRAIT_IDS } from '../../../../src/games/northbound/content/traits.ts';
import { STATUS } from '../../../../src/games/northbound/protocol-field.ts';
import { Scene } from './scene.ts';
import { EAST, lost, Yard } from './yard.ts';

const FOES = ['p1', 'p2', 'p3'] as const;

test('the seed gives the three enemy portals different traits, which their guards have; the march has none', () => {
  const scenes = Array.from({ length: 12 }, (_, seed) => new Scene({ mode: 'expedition' }, seed));
  const dealt = scenes.map((scene) => FOES.map((id) => scene.view().portals[id].trait));
  expect(dealt.every((traits) => new Set(traits).size === 3)).toBe(true);
  expect(new Set(dealt.flat())).toEqual(new Set(TRAIT_IDS));
  expect(scenes[0].guardsOf('p2').every(({ trait }) => trait === dealt[0][1])).toBe(true);
  expect(new Scene().view().portals.p1.trait).toBeNull();
});

test.each([
  [false, ['p1', 'p3']],
  [true, FOES],
] as const)('with `linger` %s, a wave after P2’s fall has the traits of %j', (linger, portals) => {
  const yard = new Yard('swordsman', { waves: { firstAtSeconds: 2 }, traitRules: { linger } });
  yard.destroy('p2');
  yard.play(6);
  const traits = portals.map((id) => yard.state.traits[id]);
  expect(new Set(yard.marchers.map(({ trait }) => trait))).toEqual(new Set(traits));
});

test('iron takes the same off every blow, so heavy blows answer it', () => {
  const yard = new Yard('swordsman', {
    traits: { iron: { armour: 10 } },
    attack: { damage: 30 },
    special: { damage: 120 },
  });
  const foe = yard.dummy(2, 0, 'iron');
  expect(yard.strike(foe)).toBe(20);
  yard.cast();
  expect(lost(foe)).toBe(130);
});

test('gale walks faster', () => {
  const yard = new Yard();
  const [plain, gale] = [yard.foe('normal', 12), yard.foe('normal', 18, 0, 'gale')];
  const { y } = plain;
  yard.play(1.5);
  expect(gale.y - y).toBeGreaterThan((plain.y - y) * 1.2);
});

test('a large enemy of the brood splits into footmen, which do not split again', () => {
  const yard = new Yard('swordsman', { traits: { brood: { broodCount: 3 } } });
  for (const kind of ['tank', 'normal'] as const) yard.foe(kind, 2, 0, 'brood').hp = 1;
  yard.swing(EAST);
  expect(yard.marchers).toMatchObject(Array(3).fill({ kind: 'normal', trait: null }));
  expect(yard.marchers.map(lost)).toEqual([0, 0, 0]);
});

test('the young of a guard keep its portal shielded', () => {
  const yard = new Yard();
  yard.state.enemies = yard
    .guardsOf('p1')
    .filter(({ kind }) => kind === 'tank')
    .slice(0, 1);
  const [tank] = yard.state.enemies;
  Object.assign(tank, { hp: 1, trait: 'brood' });
  yard.state.sites.p1.guards = 1;
  Object.assign(yard.hero, { x: tank.x - 1, y: tank.y });
  yard.swing(EAST);
  expect(yard.view().sites.p1.guards).toBeGreaterThan(1);
  expect(yard.heard('cleared')).toEqual([]);
});

test('an ember bursts after a warning, on its own side and on a hero who has not stepped away', () => {
  const burst = (stays: boolean) => {
    const yard = new Yard();
    yard.foe('normal', 2, 0, 'ember').hp = 1;
    const neighbour = yard.dummy(4.2);
    yard.swing(EAST);
    expect(yard.shots).toMatchObject([{ kind: 'burst' }]);
    yard.walk(0, stays ? 0 : -1, 1.5);
    return [lost(neighbour) > 0, yard.heard('hurt').length];
  };
  expect([burst(true), burst(false)]).toEqual([
    [true, 1],
    [true, 0],
  ]);
});

test('mist turns darts aside until a hero is near, or a special tears it', () => {
  const yard = new Yard('ranger');
  const far = yard.dummy(10, 0, 'mist');
  expect(yard.seen()[0]).toMatchObject({ trait: 'mist', status: STATUS.veiled | STATUS.staggered });
  expect(yard.strike(far)).toBe(0);
  expect(yard.strike(yard.dummy(4, 0, 'mist'))).toBeGreaterThan(0);
  yard.cast();
  expect(yard.strike(far)).toBeGreaterThan(0);
});

test('a tower cannot shoot into mist without a scout post', () => {
  const yard = new Yard();
  yard.build('s0a', 'tower');
  const foe = yard.dummy(0, -12, 'mist');
  yard.play(3);
  expect(yard.heard('loosed')).toEqual([]);
  yard.build('s0b', 'scout');
  yard.play(2);
  expect(lost(foe)).toBeGreaterThan(0);
});

test('a leech’s blow drains the pool and heals it', () => {
  const yard = new Yard('swordsman', { mana: { basePerSecond: 0 } });
  const foe = Object.assign(yard.foe('tank', 2, 0, 'leech'), { hp: 50 });
  yard.suffer(foe);
  expect(foe.hp).toBeGreaterThan(50);
  expect(yard.state.mana).toBeLessThan(500);
  expect(yard.heard('drained')).toHaveLength(1);
});
