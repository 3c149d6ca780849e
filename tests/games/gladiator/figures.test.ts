/** The fighters' figures, posed through fights that the rules play. */
import { describe, expect, test } from 'vitest';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import { opponents } from '../../../src/games/gladiator/content/opponents.ts';
import { tables } from '../../../src/games/gladiator/content/tables.ts';
import { ACTION_IDS } from '../../../src/games/gladiator/protocol-view.ts';
import { blankActing } from '../../../src/games/gladiator/screen/figures/acting.ts';
import { blankPoints, Puppet } from '../../../src/games/gladiator/screen/figures/puppet.ts';
import { poseOf } from '../../../src/games/gladiator/screen/figures/rig/pose.ts';
import { Skeleton } from '../../../src/games/gladiator/screen/figures/rig/skeleton.ts';
import { riggedModel } from '../../../src/kit/three/rigged-model.ts';
import { filmOf, SCENES } from './scenes.ts';

const puppetOf = (fighter, look = 'home') => new Puppet(fighter, look, new Skeleton());

function posed(puppet: Puppet, acting, seconds = 1 / 60) {
  const points = blankPoints();
  puppet.pose({ ...blankActing(), ...acting }, seconds);
  puppet.measure(points);
  return points;
}

const films = new Map();

/** What the first side does on each tick of a scene, and where its points then are. */
function played(fighter: string, scene: string) {
  const key = `${fighter} ${scene}`;
  const puppet = puppetOf(fighter);
  if (!films.has(key))
    films.set(
      key,
      filmOf(fighter, scene).frames.map(([acting]) => ({ acting, points: posed(puppet, acting) })),
    );
  return films.get(key);
}

function movesOf(fighter: string) {
  const moves = Object.values(tables.fighters[fighter].moves);
  for (const move of moves) if (tables.moves[move].next) moves.push(tables.moves[move].next);
  return moves;
}

test('the scenes show every action, and each but the walk moves the figure from its stance', () => {
  const seen = new Set();
  for (const fighter of FIGHTER_IDS) {
    const stance = posed(puppetOf(fighter), {});
    for (const { acting } of Object.keys(SCENES).flatMap((scene) => played(fighter, scene))) {
      if (seen.has(acting.action)) continue;
      const points = posed(puppetOf(fighter), { ...acting, x: 0, z: 0, heading: 0 });
      if (points.tip.distanceTo(stance.tip) + points.head.distanceTo(stance.head) > 0.3)
        seen.add(acting.action);
    }
  }
  expect(ACTION_IDS.filter((action) => !seen.has(action))).toEqual(['stand', 'walk']);
});

describe.each(FIGHTER_IDS)('%s', (fighter) => {
  test.each(movesOf(fighter).filter((move) => !tables.moves[move].thrown))(
    '%s lands on its victim, at any range',
    (action) => {
      const { reachMetres, heightMetres } = tables.moves[action];
      const range = reachMetres + tables.body.radiusMetres;
      const tipAt = (gap: number, blocked = false) =>
        posed(puppetOf(fighter), { action, ticks: 4, gap, blocked, range }).tip;
      for (const gap of [tables.body.closestMetres, reachMetres + 0.3, range]) {
        // A trunk is half a metre through.
        expect(Math.abs(tipAt(gap).x - gap), `at ${gap} m`).toBeLessThan(0.25);
        expect(Math.abs(tipAt(gap).z)).toBeLessThan(0.35);
        expect(Math.abs(tipAt(gap).y - heightMetres)).toBeLessThan(0.3);
      }
      expect(range - tipAt(range, true).x, 'on a guard').toBeGreaterThan(0.35);
      expect(tipAt(range + 0.05).x, 'just short').toBeLessThan(range - 0.25);
      expect(Math.abs(tipAt(9).x - range), 'in the air').toBeLessThan(0.2);
    },
  );

  test('a heavy blow is wound up high, a light one level, and the own move low', () => {
    const { light, heavy, own } = tables.fighters[fighter].moves;
    const wound = (action) => posed(puppetOf(fighter), { action, phase: 'wind-up', done: 12, ticks: 24 });
    expect(wound(heavy).tip.y).toBeGreaterThan(wound(light).tip.y + 0.6);
    expect(wound(heavy).offFoot.y).toBeGreaterThan(wound(light).offFoot.y + 0.2);
    expect(wound(own).head.y).toBeLessThan(wound(light).head.y - 0.2);
  });

  test('a guard stays before the face, and a blow on it rocks the body back', () => {
    const frames = played(fighter, 'guard');
    const held = frames.findLast(({ acting }) => acting.action === 'guard');
    const struck = frames.filter(({ acting }) => acting.action === 'guard-hit');
    const lean = ({ points }) => points.head.x - points.hips.x;
    const clearance = ({ points }) =>
      (fighter === 'murmillo' ? points.offHand : points.tip).x - points.head.x;
    expect(Math.min(...struck.map(clearance))).toBeGreaterThan(0.35);
    expect(lean(held) - Math.min(...struck.map(lean))).toBeGreaterThan(0.2);
  });

  test('no pose jumps, and no weapon sinks into the sand', () => {
    const faults = [];
    for (const scene of Object.keys(SCENES)) {
      played(fighter, scene).forEach(({ acting, points }, tick, frames) => {
        const before = frames[tick - 1];
        const at = `${scene} ${tick} ${acting.action} ${acting.phase}`;
        if (points.tip.y < -0.1) faults.push(`${at}: the tip is at ${points.tip.y.toFixed(2)}`);
        if (!before) return;
        const carried = Math.hypot(acting.x - before.acting.x, acting.z - before.acting.z);
        for (const [point, most] of Object.entries({
          hips: 0.2,
          head: 0.3,
          foot: 0.3,
          offFoot: 0.3,
          hand: 0.6,
          offHand: 0.6,
        })) {
          const metres = points[point].distanceTo(before.points[point]) - carried;
          if (!(metres < most)) faults.push(`${at}: the ${point} moves ${metres.toFixed(2)}`);
        }
      });
    }
    expect(faults).toEqual([]);
  });

  test.each(['walk', 'circle'])('in a %s, a foot is nearly always planted, and both take steps', (scene) => {
    const frames = played(fighter, scene);
    const moves = frames
      .slice(1)
      .map(({ points }, tick) =>
        ['foot', 'offFoot'].map((foot) =>
          Math.hypot(
            points[foot].x - frames[tick].points[foot].x,
            points[foot].z - frames[tick].points[foot].z,
          ),
        ),
      );
    expect(moves.filter((feet) => Math.min(...feet) < 0.002).length / moves.length).toBeGreaterThan(0.85);
    for (const foot of [0, 1]) expect(moves.reduce((sum, feet) => sum + feet[foot], 0)).toBeGreaterThan(1.2);
  });
});

test('a press starts its pose in the same frame, even while the picture is held', () => {
  const puppet = puppetOf('murmillo');
  const stance = posed(puppet, {});
  expect(posed(puppet, { action: 'guard' }, 0).offHand.distanceTo(stance.offHand)).toBeGreaterThan(0.1);
});

test.each(Object.entries(opponents))(
  '%s has a whole model, within its share of triangles',
  (id, { fighter }) => {
    const { vertices, indices } = riggedModel(puppetOf(fighter, id).pieces);
    expect(vertices.every(Number.isFinite)).toBe(true);
    expect(indices.length / 3).toBeLessThan(14_000);
  },
);

test('a misspelt pose names its fault', () => {
  expect(() => poseOf('hips 0 1, elbow 3')).toThrow('no part called "elbow"');
  expect(() => poseOf('hips 0 one')).toThrow('"hips 0 one" is not made of numbers');
});
