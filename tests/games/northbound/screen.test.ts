import { describe, expect, test } from 'vitest';
import { startBots } from '../../../src/engine/headless.ts';
import { tables } from '../../../src/games/northbound/content/tables.ts';
import { game } from '../../../src/games/northbound/game.ts';
import { countByZone, layoutOf, zoneAt } from '../../../src/games/northbound/protocol-map.ts';
import { nextSidestep } from '../../../src/games/northbound/screen/field/elbow-room.ts';
import { Framing, LENS } from '../../../src/games/northbound/screen/field/framing.ts';
import { Coach, wordsOf } from '../../../src/games/northbound/screen/hud/coach.ts';
import { Herald } from '../../../src/games/northbound/screen/hud/herald.ts';
import { stacked } from '../../../src/games/northbound/screen/hud/name-tags.ts';
import { Names } from '../../../src/games/northbound/screen/hud/names.ts';
import { spansOf } from '../../../src/games/northbound/screen/network.ts';
import { prospectOf } from '../../../src/games/northbound/screen/panels/pause-panel.tsx';
import { inputDevice } from '../../../src/kit/input/device.ts';
import { TiltedCamera } from '../../../src/kit/three/camera.ts';

const opening = () => game.view(world(), 0, (length) => new Float32Array(length));

function world() {
  return startBots(game, { bot: 'idle', seed: 1, seconds: 0 }).run.world as Parameters<typeof game.view>[0];
}

describe.each([
  [360, 640],
  [390, 844],
  [844, 390],
  [1440, 900],
  [820, 1180],
  [320, 1000],
  [3440, 1440],
])('on a screen of %i by %i', (width, height) => {
  test('the whole 22 m width and at least 36 m of length show, with the hero low', () => {
    const camera = new TiltedCamera(LENS);
    camera.resize(width, height);
    const framing = new Framing(camera, 22);
    framing.follow(-100, { x: 0, y: 0 }, 0);
    expect(framing.south - framing.north).toBeGreaterThanOrEqual(36);
    expect(
      camera.toGround({ x: width, y: height }).x,
      'at the foot, where it is narrowest',
    ).toBeGreaterThanOrEqual(11);
    expect(camera.toScreen(0, 0, -100).y / height).toBeGreaterThan(0.6);
  });
});

test('the light runs between allied portals and out to an outpost, and breaks at a ruin', () => {
  const view = opening();
  const spans = () =>
    spansOf(view, layoutOf(tables)).map(({ from, to, broken }) => `${from}${broken ? ' x ' : ' - '}${to}`);
  expect(spans()).toEqual(['core - p0']);

  for (const id of ['p1', 'p2'] as const) {
    view.sites[id].building = 'portal';
    view.portals[id].state = 'allied';
  }
  view.sites.c2.building = 'outpost';
  expect(spans()).toEqual(['core - p0', 'p0 - p1', 'p1 - p2', 'p1 - c2']);

  view.sites.p1.building = null;
  view.portals.p1.state = 'ruined';
  expect(spans()).toEqual(['core - p0', 'p0 x p1', 'p1 x p2']);
});

test('the pause menu says what each portal is good for', () => {
  const view = opening();
  expect(prospectOf(view, 'p0')).toBe('Yours, with no neighbour to travel to.');
  expect(prospectOf(view, 'p3')).toBe('The last gate. Destroy it to win.');
  view.portals.p1.state = view.portals.p2.state = 'allied';
  expect(prospectOf(view, 'p1')).toBe('Yours. It takes you to P0 or P2.');
  view.portals.p0.state = 'ruined';
  expect(prospectOf(view, 'p0')).toBe('In ruins. Rebuild it to travel.');
  expect(prospectOf(view, 'p1')).toBe('Yours. It takes you to P2.');
});

test('word of what the next wave loses outlasts a run of alarms', () => {
  const herald = new Herald(new Names(world().setup), tables, layoutOf(tables));
  herald.hear([{ type: 'portal-destroyed', site: 'p2', enemyPortals: 1 }], opening());
  herald.hear(
    (['core', 'p0', 'c1', 's0a'] as const).map((site) => ({ type: 'alarm', site, alarm: 'attacked' })),
    opening(),
  );
  expect(herald.notices.value).toHaveLength(3);
  herald.advance(5);
  expect(herald.notices.value.map(({ detail }) => detail)).toEqual([
    'Resonance 2 → 1. The next wave loses 10% HP and 6% attack.',
  ]);
});

test('four heroes on one spot are drawn apart, and each returns to its place once alone', () => {
  const party = [0, 1, 2, 3].map(() => ({ x: 0, y: 0, sidestep: 0 }));
  const settle = () => {
    for (let frame = 0; frame < 240; frame++)
      for (const hero of party.slice(1)) hero.x = hero.sidestep = nextSidestep(hero, party, 1 / 60);
    return party.map(({ x }) => x).sort((one, other) => one - other);
  };
  const places = settle();
  for (const next of [1, 2, 3]) expect(places[next] - places[next - 1]).toBeGreaterThan(1.2);
  party.forEach((hero, seat) => (hero.y = seat * 10));
  for (const x of settle()) expect(x).toBeCloseTo(0, 1);
});

test('name tags that would overlap are stacked, and the others stay', () => {
  const pins = [{ x: 100, y: 100 }, { x: 140, y: 95 }, { x: 105, y: 110 }, { x: 300, y: 100 }, null];
  const tags = stacked(pins, ['You', 'Alexandria', 'Bot', 'Bot', 'Bot']);
  expect(tags.map((tag) => tag?.y)).toEqual([100, 118, 136, 100, undefined]);
  const apart = [0, 50].map((x) => ({ x, y: 0 }));
  expect(stacked(apart, ['Anna', 'Bert'])[1].y).toBe(0);
  expect(stacked(apart, ['플레이어', '플레이어'])[1].y).toBe(18);
});

test.each([
  [5, 'base'],
  [-45.9, 'base'],
  [-46, 'expansion'],
  [-400, 'p3'],
] as const)('the strip map counts an enemy at %d in the zone %s', (y, zone) => {
  expect(zoneAt(tables, y)).toBe(zone);
  expect(countByZone(tables, [y, y])[zone]).toBe(2);
});

test('a player who never lands a blow still hears the goal', () => {
  const coach = new Coach(layoutOf(tables));
  const view = opening();
  const facing = { ...view, entities: new Float32Array(8), heroes: [{ ...view.heroes[0], walking: true }] };
  const shown = new Set();
  for (let second = 0; second < 30; second++) {
    coach.advance(facing, 1);
    shown.add(coach.hint.value);
  }
  expect([...shown]).toEqual(expect.arrayContaining(['attack', 'goal']));
});

test('tips name the keys, for a player with no mouse', () => {
  inputDevice.value = 'keys';
  expect(wordsOf('walk')).toBe('Walk with W A S D.');
  expect(wordsOf('attack')).toMatch(/^Hold Space/);
  expect(wordsOf('special')).toMatch(/^Press Shift/);
});
