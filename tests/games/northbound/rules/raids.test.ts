import { describe, expect, test } from 'vitest';
import { STATUS } from '../../../../src/games/northbound/protocol-field.ts';
import { distance } from '../../../../src/sim/maths.ts';
import type { JsonObject } from '../../../../src/sim/game.ts';
import { NORTH, Scene } from './scene.ts';

/** The first wave, at 10 s, is all raid, and its horn sounds at once. */
const RAID = { fromWave: 1, budgetShare: 1, earliestSeconds: 0, latestSeconds: 0, warningSeconds: 20 };
const WAVES = { firstAtSeconds: 10, everySeconds: 1000, budgets: [12] };

/** P1 and P2 are rebuilt, and the hero is near P3 as the horn sounds for P1. */
function raided(raids: JsonObject = {}, setup: JsonObject = {}) {
  const weights = { link: 1, portal: 0, outpost: 0 };
  const modes = { expedition: { budgetFactors: [1] } };
  const scene = new Scene({
    tuning: { waves: WAVES, modes, raids: { ...RAID, weights, ...raids } },
    ...setup,
  });
  scene.takePortal('p1');
  scene.takePortal('p2');
  scene.dismissGuards('p3');
  scene.standAt('p3', 0, 12);
  scene.until(() => scene.view().raids.length);
  return scene;
}

const allOut = (scene: Scene) => scene.until(() => scene.state.raids[0].waiting.length === 0);

describe('a raid', () => {
  test('is part of its wave’s budget, from its first wave on, and only if there is something to raid', () => {
    const secondWave = (rebuilds: boolean) => {
      const waves = { ...WAVES, everySeconds: 10, budgets: [0, 20], mix: { tank: 0, ranged: 0 } };
      const raids = { ...RAID, fromWave: 2, budgetShare: 0.25, mix: { tank: 0, ranged: 0 } };
      const scene = new Scene({ tuning: { waves, raids } });
      if (rebuilds) scene.takePortal('p1');
      scene.until(() => scene.view().wave === 2);
      scene.play(1);
      return [scene.report.waves[1].enemies, scene.report.raids.map(({ wave, raiders }) => [wave, raiders])];
    };
    expect(secondWave(true)).toEqual([20, [[2, 5]]]);
    expect(secondWave(false)).toEqual([20, []]);
  });

  test.each(['march', 'expedition'])(
    'in the %s is announced ahead, and comes out beside its target',
    (mode) => {
      const scene = raided({}, { mode });
      const [raid] = scene.view().raids;
      expect(raid).toMatchObject({ from: 'p3', target: 'p1', comesIn: raid.warningSeconds, raiders: 12 });
      expect(scene.heard('raid-announced')).toMatchObject([{ from: 'p3', target: 'p1' }]);
      expect(scene.until(() => scene.heard('raid-arrived').length)).toBeCloseTo(raid.warningSeconds, 0);
      scene.until(() => scene.marchers.length);
      expect(distance(scene.marchers[0], raid)).toBeLessThan(2);
      expect(scene.marchers[0].trait).toBe(scene.state.traits.p3);
      expect(scene.until(() => scene.heard('alarm').length)).toBeLessThan(10);
      expect(scene.heard('alarm')[0].site).toBe('p1');
    },
  );

  test('gives 20 s of warning, and less from a portal of the gale', () => {
    const scene = new Scene({ tuning: { waves: WAVES, raids: RAID } });
    scene.takePortal('p1');
    scene.state.traits.p2 = 'gale';
    scene.until(() => scene.view().raids.length);
    expect(scene.view().raids[0].comesIn).toBeLessThan(18);
    expect(raided().view().raids[0].comesIn).toBe(20);
  });

  test('shuns a target that a hero stands by', () => {
    const scene = new Scene({ tuning: { waves: WAVES, raids: { ...RAID, watchedFactor: 0 } } });
    scene.takeCrystal('c1');
    scene.takePortal('p1');
    scene.until(() => scene.view().raids.length);
    expect(scene.view().raids[0].target).toBe('c1');
  });

  test('that nobody answers cuts the network, and then marches on the core', () => {
    const scene = raided();
    scene.until(() => scene.heard('raid-ended').length);
    expect(scene.heard('raid-ended')).toMatchObject([{ target: 'p1', end: 'razed', mana: 0 }]);
    expect(scene.view()).toMatchObject({ raids: [], portals: { p2: { south: 'cut' } } });
    expect(scene.report).toMatchObject({ cuts: 1, raids: [{ end: 'razed' }] });
    scene.until(() => scene.run.outcome === 'lost');
    expect(scene.report.loss?.cause).toBe('cut-off');
  });

  test('passes a hero by until it is struck, and pays when it is beaten', () => {
    const scene = raided({ bountyMana: 20 });
    allOut(scene);
    scene.standAt('p1', 0, 0);
    scene.state.sites.p1.hp = 1e6;
    scene.play(3);
    expect(scene.seen().every(({ status }) => status & STATUS.raider)).toBe(true);
    expect(scene.marchers.filter(({ targetSeat }) => targetSeat !== null)).toEqual([]);
    scene.swing();
    scene.until(() => scene.marchers.some(({ targetSeat }) => targetSeat === 0), 3);
    scene.hero.hp = 1e6;
    scene.send({ type: 'attack', held: true, aim: null });
    scene.until(() => {
      const [{ x, y } = scene.hero] = scene.marchers;
      Object.assign(scene.hero, { x, y: y + 1.5 });
      return scene.heard('raid-ended').length;
    }, 60);
    expect(scene.heard('raid-ended')).toMatchObject([{ end: 'beaten', mana: 20 }]);
    expect(scene.run.progress().counts['raids-stopped']).toBe(1);
  });

  test('is delayed by towers, and not stopped', () => {
    const secondsHeld = (towers: boolean) => {
      const scene = new Scene({ tuning: { waves: WAVES, raids: RAID } });
      scene.takeCrystal('c1');
      if (towers) for (const slot of ['s1a', 's1b'] as const) scene.build(slot, 'tower');
      scene.standAt('p0');
      return scene.until(() => scene.heard('raid-ended')[0]?.end === 'razed');
    };
    expect(secondsHeld(true)).toBeGreaterThan(secondsHeld(false) + 5);
  });

  test('leaves its portal exposed while it is in the pass', () => {
    const scene = raided({ exposedFactor: 2 });
    scene.dismissGuards('p3');
    scene.standAt('p3');
    scene.swing(NORTH);
    scene.until(() => scene.heard('raid-arrived').length);
    scene.dismissGuards('p3');
    scene.swing(NORTH);
    const [exposed, plain] = scene.heard('portal-hit').slice(-2);
    expect(exposed.damage).toBe(plain.damage * 2);
  });

  test('is buried by its portal’s fall while in the pass, and not once it is out', () => {
    const fallAfter = (seconds: number) => {
      const scene = new Scene({ tuning: { waves: WAVES, raids: RAID } });
      scene.takePortal('p1');
      scene.until(() => scene.view().raids.length);
      scene.play(seconds);
      scene.destroy('p2');
      return [scene.report.raids[0].end, scene.heard('wave-cleared').length];
    };
    expect(fallAfter(18)).toEqual(['buried', 1]);
    expect(fallAfter(21)).toEqual([null, 0]);
  });

  test('outlasts a break of the last portal', () => {
    const scene = raided();
    scene.breakPortal('p3');
    expect(scene.view().raids).toHaveLength(1);
  });
});

describe('late waves', () => {
  const LATE = { fromWave: 2, everySeconds: 4, raidShare: 0.5, morePerWave: 0.5 };
  const lateScene = () =>
    new Scene({
      tuning: { waves: { ...WAVES, everySeconds: 10 }, late: LATE, raids: { ...RAID, fromWave: 9 } },
    });

  test('are counted down to, come faster, and each is stronger than the last', () => {
    const scene = lateScene();
    expect(scene.view().lateIn).toBe(20);
    scene.play(28);
    const hpIn = (wave: number) =>
      scene.marchers.filter((foe) => foe.wave === wave && foe.kind === 'normal')[0].maxHp;
    expect(scene.report.waves.map(({ startedAt }) => startedAt)).toEqual([10, 20, 24, 28]);
    expect([hpIn(2) / hpIn(1), hpIn(3) / hpIn(1)]).toEqual([1.5, 2]);
    expect([scene.view().lateIn, scene.heard('late-began').length]).toEqual([0, 1]);
  });

  test('raid the core, even of a team that has built nothing', () => {
    const scene = lateScene();
    scene.play(21);
    expect(scene.view().raids).toMatchObject([{ target: 'core' }]);
  });
});
