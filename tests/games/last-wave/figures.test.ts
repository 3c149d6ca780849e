/** The faults of this kind of game that live in the picture, played through the real rules. */
import { expect, test } from 'vitest';
import { bow, MISSILES } from '../../../src/colosseum/cast/arms.ts';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/last-wave/game.ts';
import { readField } from '../../../src/games/last-wave/protocol-field.ts';
import { steer } from '../../../src/games/last-wave/protocol.ts';
import { spawn } from '../../../src/games/last-wave/rules/entrances.ts';
import { poseEnemy } from '../../../src/games/last-wave/screen/field/enemy-poses.ts';
import { LENS, spanFor } from '../../../src/games/last-wave/screen/field/framing.ts';
import * as poses from '../../../src/games/last-wave/screen/field/poses.ts';
import { ARM_LOOKS } from '../../../src/games/last-wave/screen/looks/arms.ts';
import { HERO_LOOKS } from '../../../src/games/last-wave/screen/looks/heroes.ts';
import { TiltedCamera } from '../../../src/kit/three/camera.ts';
import { modelOf, VERTEX_FLOATS, type Build } from '../../../src/kit/three/model.ts';
import { restingPose, type Pose } from '../../../src/kit/three/pose.ts';
import { Tracks } from '../../../src/kit/three/tracks.ts';
import { plus, times, turned, type Vec } from '../../../src/kit/three/vector.ts';
import { TAU, wrapAngle } from '../../../src/sim/maths.ts';
import { Scene } from './rules/scene.ts';

const EIGHT_WAYS = [0, 1, 2, 3, 4, 5, 6, 7].map((way) => (way / 8) * TAU);

function arena(setup = {}) {
  const run = Run.start(game, setup, 1);
  const tracks = new Tracks(30);
  return {
    run,
    tracks,
    foe: (radians: number, metres: number) =>
      spawn(run.world, 'centurion', { x: Math.cos(radians) * metres, y: Math.sin(radians) * metres }),
    frame() {
      run.step();
      tracks.begin(run.tick, 1, 1 / 30);
      const view = run.view(0);
      return { view, hero: tracks.follow(-1, view.hero.x, view.hero.y, view.hero.facing) };
    },
  };
}

function cornersOf(build: Build, pose = restingPose()): Vec[] {
  const { vertices } = modelOf(build);
  return Array.from({ length: vertices.length / VERTEX_FLOATS }, (_, vertex) => {
    const [x, y, z] = vertices.subarray(vertex * VERTEX_FLOATS);
    const local = turned(times([x, y, z], pose.scale), [pose.tilt, Math.PI / 2 - pose.heading, pose.roll]);
    return plus(local, [pose.x, pose.y, pose.z]);
  });
}

test('copies of one figure all walk, and no two in step', () => {
  const { run, tracks, frame } = arena();
  const ids = EIGHT_WAYS.map(
    (way) => spawn(run.world, 'spearman', { x: Math.cos(way) * 15, y: Math.sin(way) * 15 }).id,
  );
  const legs = new Map(ids.map((id) => [id, [] as number[]]));
  for (let tick = 0; tick < 40; tick++) {
    readField(frame().view.entities, {
      enemy(enemy) {
        const pose = restingPose();
        poseEnemy(pose, enemy, tracks.follow(enemy.id, enemy.x, enemy.y, enemy.facing), 1);
        legs.get(enemy.id)?.push(Math.sin(pose.phase) * pose.stride);
      },
    });
  }
  const walks = [...legs.values()];
  for (const [index, walk] of walks.entries()) {
    expect(Math.max(...walk) - Math.min(...walk), 'the swing of its legs').toBeGreaterThan(1.5);
    for (const other of walks.slice(index + 1)) {
      expect(Math.max(...walk.map((leg, tick) => Math.abs(leg - other[tick])))).toBeGreaterThan(0.3);
    }
  }
});

test.each(EIGHT_WAYS)('the hero who walks away from an enemy at %f still swings at it', (way) => {
  const { run, foe, frame } = arena();
  run.submit(0, steer(-Math.cos(way) * 0.2, -Math.sin(way) * 0.2));
  for (let tick = 0; tick < 10; tick++) frame();
  const target = foe(way, 1.8);
  let shown = frame();
  for (let tick = 0; tick < 60 && !shown.view.hero.attack; tick++) shown = frame();
  const pose = restingPose();
  poses.poseHero(pose, shown.view.hero, shown.hero, HERO_LOOKS.knight);
  expect(pose).toMatchObject({ action: 'swing', progress: shown.view.hero.attack?.progress });
  const toTarget = Math.atan2(target.y - shown.hero.z, target.x - shown.hero.x);
  expect(Math.abs(wrapAngle(pose.heading - toTarget))).toBeLessThan(0.1);
});

test('every missile is modelled point first, and as long as the screen takes it to be', () => {
  const fired = Object.entries(ARM_LOOKS)
    .map(([arm, { shot }]) => [arm, shot])
    .filter(([, shot]) => shot?.style === 'missile');
  for (const [name, { build, metres }] of Object.entries({ ...MISSILES, ...Object.fromEntries(fired) })) {
    const depths = cornersOf(build).map(([, , z]) => z);
    const point = cornersOf(build).find(([, , z]) => z === Math.max(...depths)) as Vec;
    expect(Math.hypot(...point), name).toBeLessThan(0.01);
    expect(-Math.min(...depths), name).toBeCloseTo(metres, 1);
  }
});

test.each(['javelin', 'trident'] as const)(
  'a %s leaves the hand along its flight, whichever way the hero turns',
  (weapon) => {
    for (const way of EIGHT_WAYS) {
      const { run, tracks, foe, frame } = arena({ weapon });
      foe(way, 5.5);
      const flight: { pose: Pose; heroX: number; heroZ: number }[] = [];
      for (let tick = 0; tick < 90 && flight.length < 7; tick++) {
        if (flight.length > 0) run.submit(0, steer(-Math.cos(way + tick / 20), -Math.sin(way + tick / 20)));
        const { view, hero } = frame();
        readField(view.entities, {
          shot(shot) {
            const track = tracks.follow(shot.id, shot.x, shot.y, shot.facing);
            const pose = { ...restingPose(), x: track.x, z: track.z };
            poses.poseMissile(pose, shot, ARM_LOOKS[weapon].shot, poses.wakeOf(track, hero));
            flight.push({ pose, heroX: hero.x, heroZ: hero.z });
          },
        });
      }
      expect(flight).toHaveLength(7);
      const [first, last] = [flight[0].pose, flight[6].pose];
      expect(Math.hypot(first.x, first.z), 'it starts at the hand').toBeLessThan(1.6);
      const flown = Math.atan2(last.z - first.z, last.x - first.x);
      for (const { pose, heroX, heroZ } of flight) {
        expect(Math.abs(wrapAngle(pose.heading - flown))).toBeLessThan(0.01);
        const ahead = cornersOf(MISSILES[weapon].build, pose).map(
          ([x, , z]) => (x - heroX) * Math.cos(flown) + (z - heroZ) * Math.sin(flown),
        );
        expect(Math.min(...ahead), 'none of it is in or behind the thrower').toBeGreaterThan(0.2);
      }
    }
  },
);

test.each(EIGHT_WAYS)('the bow of a ranger who faces %f shows its curve, and points that way', (heading) => {
  const camera = new TiltedCamera(LENS);
  camera.resize(390, 844);
  camera.aim(0, 0, 14);
  const pose = restingPose();
  poses.poseBow(pose, { ...restingPose(), heading, scale: poses.HERO_SCALE }, camera.pitch);
  const [from, to] = [camera.toScreen(0, 0, 0), camera.toScreen(Math.cos(heading), 0, Math.sin(heading))];
  const aim = Math.atan2(to.y - from.y, to.x - from.x);
  const pixels = cornersOf(bow, pose).map((corner) => camera.toScreen(...corner));
  const extent = (radians: number) => {
    const along = pixels.map(({ x, y }) => x * Math.cos(radians) + y * Math.sin(radians));
    return Math.max(...along) - Math.min(...along);
  };
  const narrowest = Math.min(...Array.from({ length: 32 }, (_, step) => extent((step / 32) * Math.PI)));
  expect(narrowest).toBeGreaterThan(12);
  expect(extent(aim + Math.PI / 2)).toBeGreaterThan(extent(aim) * 2);
});

test('the camera pulls back as the crowd grows', () => {
  const spans = [0, 50, 300, 2000].map((enemies) => spanFor({ ...new Scene().view, enemies }));
  expect(spans).toEqual([...new Set(spans)].sort((a, b) => a - b));
});
