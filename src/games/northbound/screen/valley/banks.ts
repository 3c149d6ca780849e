/**
 * What stands in the way. Each fills its obstacle's ground to the very edge, and stays below a hero's belt there,
 * so that it is as solid as it looks and hides nobody.
 */
import { mix } from '../../../../kit/canvas/colour.ts';
import type { Roll } from '../../../../kit/canvas/dice.ts';
import { SIDES, type Finish, type Modeller } from '../../../../kit/three/model.ts';
import { skin } from '../../../../kit/three/solids.ts';
import { NO_INK } from '../../../../kit/three/toy-body.ts';
import { pointsOf, type Vec } from '../../../../kit/three/vector.ts';
import { shard } from '../cast/buildings.ts';

/** A bank is built along z, from 0 to `length`. */
export interface Run {
  readonly length: number;
  readonly radius: number;
  readonly roll: Roll;
}
export type Bank = (m: Modeller, run: Run) => void;

/** Places from end to end, about `gap` metres apart. */
function stops(length: number, gap: number): number[] {
  const count = Math.round(length / gap);
  return count === 0 ? [length / 2] : Array.from({ length: count + 1 }, (_, stop) => (stop / count) * length);
}

/** Points round an obstacle of radius 1: x, the z of the nearest point of its middle line, and z from there. */
function outline(length: number, gap: number, bends = 4): [x: number, along: number, z: number][] {
  const side = stops(length, gap).slice(1, -1);
  const end = (along: number, first: number): [number, number, number][] =>
    Array.from({ length: bends + 1 }, (_, step) => first + (step / bends) * Math.PI).map((turn) => [
      Math.sin(turn),
      along,
      Math.cos(turn),
    ]);
  return [
    ...end(length, -Math.PI / 2),
    ...side.toReversed().map((along): [number, number, number] => [1, along, 0]),
    ...end(0, Math.PI / 2),
    ...side.map((along): [number, number, number] => [-1, along, 0]),
  ];
}

/** `profile` is a share of the radius and a height, from the ground up. `rough` varies all but the lowest ring. */
function body(m: Modeller, run: Run, colour: string, profile: string, finish: Finish, rough = 0): void {
  const { length, radius, roll } = run;
  const round = outline(length, rough > 0 ? 1.6 : Infinity);
  // Two banks that meet would flicker if their tops lay level.
  const tall = roll(0.94, 1);
  const rows = pointsOf(profile).map(([share, height]) => {
    const row = round.map(([x, along, z]): Vec => {
      const vary = height > 0 && share > 0 ? rough : 0;
      const out = share * radius * (1 - roll(0, vary));
      return [x * out, height * tall * (1 - roll(0, vary)), along + z * out];
    });
    return [...row, ...row.slice(0, 1)];
  });
  m.add(skin(rows), colour, finish);
}

export const hedge: Bank = (m, run) => {
  const { length, radius, roll } = run;
  body(m, run, '#1c5434', '1 0, 1 .5, 0 .6', { top: '#2c7c40' });
  for (const z of stops(length, 1.05)) {
    const at: Vec = [0, 0.55, z];
    m.ball('#246c3c', at, [radius, roll(0.5, 0.65), radius], {
      top: '#62b848',
      faceted: true,
      turn: [0, z, 0],
    });
    const berry: Vec = [roll(-0.45, 0.45), 1.02, z + roll(-0.3, 0.3)];
    m.ball(roll() < 0.5 ? '#e83828' : '#fff6e8', berry, 0.15, { ...NO_INK, sides: 4, rings: 2, glow: 0.6 });
  }
};

/** `ore` is the low and the high colour of crystals that grow from it. */
export const rocks =
  (low: string, high: string, ore?: readonly [string, string]): Bank =>
  (m, run) => {
    const { length, radius, roll } = run;
    const boulder = (x: number, z: number, size: number, height: number): void =>
      m.lathe(low, '1.1 0, 1 .6, .55 1, 0 1', {
        at: [x, 0, z],
        top: mix(low, high, roll(0.7, 1)),
        faceted: true,
        sides: 5,
        scale: [size, height, size],
        turn: [0, roll(0, 6), 0],
      });
    body(m, run, low, '.94 0, .9 .25, 0 .3', { faceted: true });
    const size = Math.min(1, radius * 0.62);
    for (const [x, along, z] of outline(length, size * 1.7, radius > 2 ? 3 : 2))
      boulder(x * (radius - size), along + z * (radius - size), size * roll(0.9, 1.1), roll(0.6, 1.15));
    for (const z of stops(length, radius * 1.4)) {
      boulder(roll(-0.2, 0.2), z, radius * 0.62, radius * roll(0.85, 1.1));
      if (!ore) continue;
      for (const lean of [-0.6, 0.4])
        shard(m, ...ore, [-lean * 0.5, radius * 0.55, z + radius * 0.3], roll(0.9, 1.25), [0.2, 0, lean]);
    }
  };

/** A lone one is a pillar's stump, or with `fire` a brazier. */
export const wall =
  (low: string, high: string, fire?: string): Bank =>
  (m, run) => {
    const { length, radius, roll } = run;
    body(m, run, low, '1 0, 1 .62, 0 .62', { top: high, faceted: true });
    for (const z of stops(length, 1.5).slice(1, -1)) {
      const height = fire ? 0.5 : roll(0.15, 0.55);
      const turn: Vec = [0, fire ? 0 : roll(-0.12, 0.12), 0];
      m.box(low, [0, 0.58 + height / 2, z], [radius * 1.6, height, fire ? 0.85 : 1.25], { top: high, turn });
    }
    const post: Finish = { at: [0, 0, length], top: high, faceted: true, scale: [radius, 1, radius] };
    m.lathe(low, '1.04 0, 1.04 .75, .8 .8, .8 1.3, 0 1.3', post);
    if (!fire) return;
    const at: Vec = [0, 1.25, length];
    m.bone('flame', at, () =>
      m.lathe(fire, '.3 0, .45 .25, 0 .9', { ...NO_INK, at, top: '#fff0a0', glow: 1 }),
    );
  };

export const barrow: Bank = (m, run) => {
  const { length, radius, roll } = run;
  body(m, run, '#485828', '1 0, .9 .6, .65 1.25, .3 1.6, 0 1.7', { top: '#98ac48', faceted: true }, 0.1);
  const hewn: Finish = { top: '#e2d4b8' };
  for (const z of stops(length, 2.4))
    m.box('#7c6c70', [0, 1.75, z], [0.85, 1, 0.4], {
      ...hewn,
      turn: [-0.3, roll(-0.5, 0.5), roll(-0.15, 0.15)],
    });
  // A barrow runs north, so its door faces the camera.
  m.box('#282030', [0, 0.4, 0.45 - radius], [0.8, 0.8, 0.6]);
  for (const side of SIDES) m.box('#7c6c70', [side * 0.55, 0.4, 0.45 - radius], [0.35, 0.8, 0.75], hewn);
  m.box('#a89890', [0, 0.92, 0.5 - radius], [1.7, 0.26, 0.9], hewn);
};

export const palisade: Bank = (m, run) => {
  const { length, radius, roll } = run;
  body(m, run, '#5c4438', '1 0, .9 .25, 0 .3', { top: '#8c7060', faceted: true });
  for (const z of stops(length, 0.85)) {
    const scale: Vec = [radius * 0.72, roll(1.15, 1.4), radius * 0.72];
    m.lathe('#6b4028', '1 0, 1 .68, 0 1', { at: [0, 0, z], scale, top: '#e8b878', sides: 5, faceted: true });
  }
};
