import { describe, expect, test } from 'vitest';
import { tables } from '../../../src/games/gladiator/content/tables.ts';
import { wallMetres, type Place, type ViewId } from '../../../src/games/gladiator/protocol-floor.ts';
import { wallRadiusFor } from '../../../src/games/gladiator/screen/field/arena/arena.ts';
import { Framing } from '../../../src/games/gladiator/screen/field/framing.ts';

const CALM = { opening: 0, finish: 0, punch: 0, shake: { x: 0, y: 0 } };
const CREST_METRES = 2.25;
const SCREENS = [
  [390, 844],
  [360, 640],
  [844, 390],
  [568, 320],
  [1440, 900],
];

function film(view: ViewId, [width, height]: number[], own: Place, foe: Place, mirrored = false) {
  const framing = new Framing(view, wallRadiusFor(wallMetres(view, tables)));
  framing.camera.fill(0, 0, width, height);
  framing.camera.mirrored = mirrored;
  framing.follow(own, foe, false, CALM, 0);
  return framing.camera;
}

/** How far to the left of the camera's line to the opponent the player stands. */
function clearanceOf(from: Place, own: Place, foe: Place) {
  const [sightX, sightZ] = [foe.x - from.x, foe.z - from.z];
  return ((own.x - from.x) * sightZ - (own.z - from.z) * sightX) / Math.hypot(sightX, sightZ);
}

/** From touching to opposite ends, with the first fighter's back to the barrier. */
function standings(view: ViewId): [Place, Place][] {
  const wall = wallMetres(view, tables);
  return [tables.body.closestMetres, 2, 4, wall * 2].flatMap((gap) =>
    (view === 'bout' ? [0] : [0, 2, 4]).map((turn): [Place, Place] => {
      const at = (metres: number) => ({ x: Math.cos(turn) * metres, z: Math.sin(turn) * metres });
      return [at(-wall), at(gap - wall)];
    }),
  );
}

describe.each(['bout', 'duel'] as const)('the camera of a %s', (view) => {
  test.each(SCREENS)('keeps both fighters on a screen of %i by %i, from inside the walls', (...screen) => {
    for (const pair of standings(view)) {
      const camera = film(view, screen, ...pair);
      expect(Math.hypot(camera.from.x, camera.from.z)).toBeLessThan(wallRadiusFor(wallMetres(view, tables)));
      for (const { x, z } of pair) {
        const [knees, crest] = [0.6, CREST_METRES].map((y) => camera.toScreen(x, y, z));
        expect(crest.x).toBeGreaterThan(20);
        expect(crest.x).toBeLessThan(screen[0] - 20);
        expect(crest.y).toBeGreaterThan(40);
        expect(knees.y).toBeLessThan(screen[1] - (screen[1] > screen[0] ? 190 : 0));
      }
    }
  });

  test.each(SCREENS)('makes a fighter over a quarter of %i by %i at a sword’s reach', (...screen) => {
    const camera = film(view, screen, { x: -0.75, z: 0 }, { x: 0.75, z: 0 });
    const tall = camera.toScreen(0.75, 0, 0).y - camera.toScreen(0.75, CREST_METRES, 0).y;
    expect(tall / screen[1]).toBeGreaterThan(0.25);
  });

  test('never has the player’s body in front of the opponent’s', () => {
    for (const [own, foe] of standings(view)) {
      const { from } = film(view, SCREENS[0], own, foe);
      expect(clearanceOf(from, own, foe)).toBeGreaterThan(0.9);
    }
  });
});

test.each([1, -1])('a Duel’s camera keeps the opponent in sight through a dodge round them (%i)', (way) => {
  const framing = new Framing('duel', wallRadiusFor(tables.arena.ringMetres));
  const [foe, gap] = [{ x: 0, z: 0 }, tables.body.closestMetres];
  framing.camera.fill(0, 0, 390, 844);
  for (let tick = 0; tick <= 16; tick++) {
    const turn = (way * (tick / 16) * tables.dodge.metres) / gap;
    const own = { x: Math.cos(turn) * gap, z: Math.sin(turn) * gap };
    framing.follow(own, foe, false, CALM, 1 / 60);
    expect(clearanceOf(framing.camera.from, own, foe)).toBeGreaterThan(0.75);
  }
});

test('in the mirror, the second side’s fighter is on the left', () => {
  const camera = film('bout', SCREENS[0], { x: 3, z: 0 }, { x: 1, z: 0 }, true);
  expect(camera.toScreen(3, 1, 0).x).toBeGreaterThan(0);
  expect(camera.toScreen(3, 1, 0).x).toBeLessThan(195);
  expect(camera.toScreen(1, 1, 0).x).toBeGreaterThan(195);
});

test.each(['bout', 'duel'] as const)(
  'in the Drill of a %s, the trainer’s sign is below the lesson',
  (view) => {
    const framing = new Framing(view, wallRadiusFor(wallMetres(view, tables)), true);
    framing.camera.fill(0, 0, 360, 640);
    framing.follow({ x: -0.6, z: 0 }, { x: 0.6, z: 0 }, false, CALM, 0);
    expect(framing.camera.toScreen(0.6, 2.85, 0).y).toBeGreaterThan(165);
  },
);
