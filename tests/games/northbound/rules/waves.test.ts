import { describe, expect, test } from 'vitest';
import type { SiteId } from '../../../../src/games/northbound/content/map.ts';
import type { JsonObject } from '../../../../src/sim/game.ts';
import { NORTH, Scene } from './scene.ts';

/** The enemies do no harm, so the match outlasts any number of waves. */
const HARMLESS = { difficulties: { normal: { damageFactor: 0 } } };

function withWaves(fallen: SiteId[] = [], setup: JsonObject = {}, seed = 1) {
  const scene = new Scene({ tuning: HARMLESS, ...setup }, seed);
  for (const id of fallen) scene.destroy(id);
  scene.standAt('core', 8, 6);
  return scene;
}

/** Lets the next wave out in full, and takes it off the map. */
function nextWave(scene: Scene) {
  const { wave } = scene.view();
  scene.until(() => scene.state.waves.length > wave);
  scene.until(() => Object.values(scene.state.waiting).every((queue) => queue.length === 0));
  const { marchers } = scene;
  scene.state.enemies = scene.state.enemies.filter(({ garrison }) => garrison);
  return marchers;
}

const kindsOf = (enemies: { kind: string }[]) => enemies.map(({ kind }) => kind).sort();

describe('the wave dial', () => {
  test('a wave starts every 90 s until the late ones, with a budget that never falls back', () => {
    const scene = withWaves();
    const budgets = Array.from({ length: 8 }, () => nextWave(scene) && scene.view().spawns.budget);
    const starts = scene.report.waves.map(({ startedAt }) => startedAt);
    for (let wave = 1; wave < 8; wave++) {
      expect(starts[wave] - starts[wave - 1]).toBe(90);
      expect(budgets[wave]).toBeGreaterThan(budgets[wave - 1]);
    }
  });

  test('the same enemies come however many portals stand, split among those that do', () => {
    const three = withWaves();
    const one = withWaves(['p1', 'p2']);
    for (let wave = 1; wave <= 4; wave++) expect(kindsOf(nextWave(one))).toEqual(kindsOf(nextWave(three)));
    const { p1, p2, p3 } = three.view().spawns.sent;
    expect(Math.max(p1, p2, p3) - Math.min(p1, p2, p3)).toBeLessThanOrEqual(1);
    expect(one.view().spawns.sent).toEqual({ p0: 0, p1: 0, p2: 0, p3: p1 + p2 + p3 });
  });

  test('later waves hold all five enemies, and the seed varies them', () => {
    const sixth = (seed: number) => {
      const scene = withWaves([], {}, seed);
      return kindsOf(Array.from({ length: 6 }, () => nextWave(scene))[5]);
    };
    expect([...new Set(sixth(1))]).toEqual(['elite', 'fast', 'normal', 'ranged', 'tank']);
    expect(sixth(2)).not.toEqual(sixth(1));
  });

  test('pressure rises with the team’s size and with the difficulty', () => {
    const first = (setup: JsonObject) => nextWave(withWaves([], setup)).length;
    const byTeam = [1, 2, 3, 4].map((players) => first({ players }));
    const byDifficulty = ['easy', 'normal', 'hard'].map((difficulty) => first({ difficulty }));
    for (const sizes of [byTeam, byDifficulty])
      expect([...new Set(sizes)].sort((a, b) => a - b)).toEqual(sizes);
  });
});

describe('the resonance dial', () => {
  test('a wave takes +30%, +20% or +10% HP from the portals that stand as it starts', () => {
    const hp = (fallen: SiteId[]) => nextWave(withWaves(fallen))[0].maxHp;
    const plain = new Scene().meet('normal', 0, -5).maxHp;
    expect(hp([]) / plain).toBeCloseTo(1.3);
    expect(hp(['p1']) / plain).toBeCloseTo(1.2);
    expect(hp(['p1', 'p2']) / plain).toBeCloseTo(1.1);
  });

  test('the same enemy hits 18% harder at 3 and 6% at 1, and is no quicker', () => {
    const duel = (resonance: number) => {
      const scene = new Scene();
      scene.standAt('p0', 0, -14);
      scene.meet('normal', 0, -7, resonance);
      const arrives = scene.until(() => scene.heard('hurt').length === 1);
      const between = scene.until(() => scene.heard('hurt').length === 2);
      return { arrives, between, damage: scene.run.world.tables.hero.hp - scene.hero.hp };
    };
    const [plain, weak, strong] = [duel(0), duel(1), duel(3)];
    expect(weak.damage / plain.damage).toBeCloseTo(1.06);
    expect(strong.damage / plain.damage).toBeCloseTo(1.18);
    expect([strong.arrives, strong.between]).toEqual([weak.arrives, weak.between]);
  });

  test('the same enemy shakes off a stagger sooner at 3 than at 1', () => {
    const staggered = (resonance: number) => {
      const scene = new Scene();
      const enemy = scene.meet('tank', 0, -3, resonance);
      scene.send({ type: 'special', aim: NORTH });
      scene.until(() => enemy.hp < enemy.maxHp);
      return enemy.staggerUntil - scene.state.tick;
    };
    expect(staggered(3)).toBeGreaterThan(0);
    expect(staggered(3)).toBeLessThan(staggered(1));
  });

  test('a portal destroyed mid-wave leaves that wave whole and strong, and weakens the next', () => {
    const scene = withWaves();
    const guardsHp = () => [scene.state.sites.p2.hp, ...scene.guardsOf('p2').map(({ maxHp }) => maxHp)];
    const before = guardsHp();
    scene.until(() => scene.marchers.length > 0);
    scene.destroy('p1');
    expect(scene.view()).toMatchObject({ enemyPortals: 2, resonance: 3 });
    expect(scene.heard('portal-destroyed')).toMatchObject([{ site: 'p1', enemyPortals: 2 }]);
    scene.play(10);
    expect(scene.marchers).toHaveLength(scene.report.waves[0].enemies);
    expect(new Set(scene.marchers.map(({ resonance }) => resonance))).toEqual(new Set([3]));
    const next = nextWave(scene).filter(({ wave }) => wave === 2);
    expect(new Set(next.map(({ resonance }) => resonance))).toEqual(new Set([2]));
    expect(scene.view().spawns.sent.p1).toBe(0);
    expect(guardsHp()).toEqual(before);
  });
});

describe('the march', () => {
  test('a marcher attacks a building on its way, and a hero before a building', () => {
    const scene = new Scene();
    scene.standAt('p0', 0, -10);
    const enemy = scene.meet('normal', 0, -10);
    scene.until(() => scene.heard('hurt').length > 0, 10);
    scene.standAt('core', 8, 6);
    scene.until(() => scene.view().sites.p0.alarm === 'attacked', 10);
    expect(enemy.targetSite).toBe('p0');
  });

  test('a fast one runs past the hero, to the nearest building, even northward', () => {
    const scene = new Scene();
    scene.takeCrystal('c1');
    scene.standAt('c1', 0, 10);
    scene.meet('fast', 0.3, 4);
    scene.until(() => scene.view().sites.c1.alarm === 'attacked', 10);
    expect(scene.heard('hurt')).toEqual([]);
  });

  test('a ranged one shoots from afar, and a step aside spoils its aim', () => {
    const scene = new Scene();
    scene.standAt('p0', 0, -14);
    const hexer = scene.meet('ranged', 0, -7);
    scene.until(() => scene.heard('hurt').length === 1, 5);
    expect(scene.hero.y - hexer.y).toBeGreaterThan(5);
    scene.until(() => hexer.action === 'winding-up');
    scene.walk(1, 0, 0.5);
    scene.play(1.5);
    expect(scene.heard('hurt')).toHaveLength(1);
  });
});
