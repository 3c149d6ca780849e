import { describe, expect, test } from 'vitest';
import { HERO_IDS } from '../../../src/games/northbound/content/hero.ts';
import { TRAIT_IDS } from '../../../src/games/northbound/content/traits.ts';
import type { RaidView } from '../../../src/games/northbound/protocol-view.ts';
import { SLOT_LOOKS } from '../../../src/games/northbound/screen/looks/buildings.ts';
import { HERO_LOOKS } from '../../../src/games/northbound/screen/looks/heroes.ts';
import { TRAIT_LOOKS } from '../../../src/games/northbound/screen/looks/traits.ts';
import { cueFor, dangerOf, steadyCues } from '../../../src/games/northbound/screen/sound/cues.ts';
import { RAIDS } from '../../../src/games/northbound/screen/sound/signals.ts';
import { modelOf, VERTEX_FLOATS, type Build } from '../../../src/kit/three/model.ts';
import { Scene } from './rules/scene.ts';

/** The points of a grid that a model covers, seen from the front. It knows nothing of colour. */
function outlineOf(build: Build, squareMetres: number) {
  const { vertices, indices } = modelOf(build);
  const covered = new Set<string>();
  for (let first = 0; first < indices.length; first += 3) {
    const [xs, ys] = [0, 1].map((axis) =>
      [0, 1, 2].map((corner) => vertices[indices[first + corner] * VERTEX_FLOATS + axis] / squareMetres),
    );
    const isInside = (x: number, y: number) =>
      [1, 2, 0].every(
        (to, from) => (xs[to] - xs[from]) * (y - ys[from]) > (ys[to] - ys[from]) * (x - xs[from]),
      );
    for (let x = Math.ceil(Math.min(...xs)); x < Math.max(...xs); x++)
      for (let y = Math.ceil(Math.min(...ys)); y < Math.max(...ys); y++)
        if (isInside(x, y)) covered.add(`${x} ${y}`);
  }
  return covered;
}

test.each([
  ['hero', Object.values(HERO_LOOKS).map(({ build }) => build), 0.06],
  ['building', Object.values(SLOT_LOOKS).map(({ build }) => build), 0.2],
  ['trait’s portal', Object.values(TRAIT_LOOKS).map(({ portal }) => portal), 0.3],
  ['trait’s gear', Object.values(TRAIT_LOOKS).map(({ gear }) => gear), 0.06],
] as const)(
  'each %s differs from the others in half or more of the shape that not all of them share',
  (_, builds, squareMetres) => {
    const wholes = builds.map((build) => outlineOf(build, squareMetres));
    const isCommon = (square: string) => wholes.every((whole) => whole.has(square));
    const outlines = wholes.map((whole) => new Set([...whole].filter((square) => !isCommon(square))));
    for (const [place, one] of outlines.entries()) {
      for (const other of outlines.slice(0, place)) {
        const shared = [...one].filter((square) => other.has(square)).length;
        expect
          .soft(
            shared / (one.size + other.size - shared),
            `${builds[place].name} and ${builds[outlines.indexOf(other)].name}`,
          )
          .toBeLessThan(0.5);
      }
    }
  },
);

describe('what is heard', () => {
  const expedition = () =>
    new Scene({ mode: 'expedition', players: 3, seats: HERO_IDS.map((hero) => ({ hero })) });

  test('each hero’s two buttons have sounds of their own', () => {
    const view = expedition().view();
    const sounds = view.heroes.flatMap(({ x, y }, seat) => [
      cueFor({ type: 'swung', seat, x, y, radians: 0, landed: true }, view)?.sound,
      cueFor({ type: 'cast', seat, x, y, radians: 0 }, view)?.sound,
    ]);
    expect(new Set(sounds.filter(Boolean)).size).toBe(6);
  });

  test('a raid’s horn carries over the whole valley, its drums beat the last five seconds, and the music rises', () => {
    const scene = new Scene();
    const { layout } = scene.state;
    const raid: RaidView = {
      ...layout.passes.p2,
      id: 3,
      from: 'p3',
      target: 'p2',
      comesIn: 0,
      warningSeconds: 20,
      raiders: 5,
      strength: 5,
    };
    const raided = (comesIn: number) => ({ ...scene.view(), raids: [{ ...raid, comesIn }] });
    const drums = (comesIn: number) =>
      steadyCues(raided(comesIn), layout).some((cue) => cue?.sound === RAIDS.drums);
    expect(cueFor({ type: 'raid-announced', from: 'p3', target: 'p2' }, raided(20))).toEqual({
      sound: RAIDS.announced,
      vibration: 'warning',
    });
    expect([6, 5, 1, 0].map(drums)).toEqual([false, true, true, false]);
    expect(dangerOf(raided(20), layout)).toBeGreaterThan(dangerOf(scene.view(), layout));
  });

  test('a portal’s trait is heard near it, and no other', () => {
    const scene = expedition();
    const heard = () => {
      const sounds = steadyCues(scene.view(), scene.state.layout).map((cue) => cue?.sound);
      return TRAIT_IDS.filter((id) => sounds.includes(TRAIT_LOOKS[id].voice));
    };
    expect(heard()).toEqual([]);
    scene.standAt('p2', 0, 15);
    expect(heard()).toEqual([scene.view().portals.p2.trait]);
  });
});
