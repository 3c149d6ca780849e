import { describe, expect, test } from 'vitest';
import { Tray } from '../../../src/games/zombie-world/screen/controls/tray.ts';
import { Pistol } from '../../../src/games/zombie-world/screen/deck/pistol.ts';
import { Sniper } from '../../../src/games/zombie-world/screen/deck/sniper.ts';
import { cueUnderTip } from '../../../src/games/zombie-world/screen/deck/under-tip.ts';
import {
  area,
  BAY,
  GUN,
  intoMount,
  layoutFor,
  outOfField,
  outOfMount,
  type Area,
} from '../../../src/games/zombie-world/screen/layout.ts';
import { WALL_BAR, wallBarX } from '../../../src/games/zombie-world/screen/viewport.ts';

const FLAT = { top: 0, right: 0, bottom: 0, left: 0 };
const ROOMS = [
  { width: 360, height: 640, insets: FLAT },
  { width: 390, height: 844, insets: { ...FLAT, top: 47, bottom: 34 } },
  { width: 844, height: 390, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
  { width: 568, height: 320, insets: FLAT },
  { width: 667, height: 375, insets: FLAT },
  { width: 768, height: 1024, insets: FLAT },
  { width: 1440, height: 900, insets: FLAT },
];

/** Half a pixel is left for rounding. */
function overlap(a: Area, b: Area) {
  const shared = (start: 'x' | 'y', size: 'width' | 'height') =>
    Math.min(a[start] + a[size], b[start] + b[size]) - Math.max(a[start], b[start]);
  return shared('x', 'width') > 0.5 && shared('y', 'height') > 0.5;
}

describe.each(ROOMS)('a window of $width by $height', (room) => {
  describe.each([false, true])('left-handed: %s', (leftHanded) => {
    const { viewport, mounts, slots, crowdedSlots, tray, panels, notice } = layoutFor(room, leftHanded);
    const bay = outOfMount(mounts.bay, area(0, 0, BAY.width, BAY.height - 10));
    const gun = outOfMount(mounts.gun, area(0, 0, GUN.width, GUN.height - 10));
    const field = {
      ...outOfField(viewport, { x: 0, y: 0 }),
      width: 540 * viewport.scale,
      height: 648 * viewport.scale,
    };

    test('the field and every control lie inside the safe area', () => {
      for (const { x, y, width, height } of [field, bay, gun, slots, ...tray]) {
        expect(x).toBeGreaterThan(room.insets.left - 1);
        expect(y).toBeGreaterThan(room.insets.top - 1);
        expect(x + width).toBeLessThan(room.width - room.insets.right + 1);
        expect(y + height).toBeLessThan(room.height - room.insets.bottom + 1);
      }
    });

    test('slots and tray places are at least 44 px, and nothing covers another or the field', () => {
      for (const { width, height } of [{ ...crowdedSlots, width: crowdedSlots.width / 5 }, ...tray]) {
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      const places = [crowdedSlots, ...panels, ...tray];
      expect(places.filter((a) => places.some((b) => a !== b && overlap(a, b)))).toEqual([]);
      expect([slots, ...panels].filter((place) => overlap(place, field))).toEqual([]);
    });

    test('a full tray leaves every bar of the wall in sight', () => {
      const { y, width, height } = WALL_BAR;
      const bars = [0, 1, 2, 3].map((segment) => ({
        ...outOfField(viewport, { x: wallBarX(segment) - width / 2, y: y - height / 2 }),
        width: width * viewport.scale,
        height: height * viewport.scale,
      }));
      expect(tray).toHaveLength(9);
      expect(tray.filter((place) => bars.some((bar) => overlap(place, bar)))).toEqual([]);
    });

    test('a full tray keeps below the wall, where the horde comes last', () => {
      const approach = { ...field, height: (WALL_BAR.y + WALL_BAR.height) * viewport.scale };
      expect(tray.filter((place) => overlap(place, approach))).toEqual([]);
    });

    test('tips and banners have their place clear of the field and the slots, however long they are', () => {
      const longest = { ...notice, height: 80 };
      expect([field, slots].filter((place) => overlap(place, longest))).toEqual([]);
    });

    test('the trigger hand has the gun, and a touch on it maps back to its drawing', () => {
      expect(gun.x < bay.x).toBe(leftHanded);
      const { x, y } = intoMount(mounts.gun, outOfMount(mounts.gun, area(100, 50, 0, 0)));
      expect([Math.round(x), Math.round(y)]).toEqual([100, 50]);
    });
  });
});

test('on a desktop a tip leaves the score in sight, and sits on the aiming console', () => {
  const { notice, panels } = layoutFor({ width: 1440, height: 900, insets: FLAT }, false);
  expect(notice.y).toBeGreaterThan(100);
  expect(panels[0].y - notice.y - notice.height).toBe(6);
});

test.each([Pistol, Sniper])(
  'on a short phone, a tip of two lines covers no label of the $name',
  (Machine) => {
    const { mounts, notice } = layoutFor(ROOMS[0], false);
    const labels = new Machine({ gun: { next: 'fire' } } as never).cues().map(cueUnderTip);
    const tops = labels.map(({ side, label }) => outOfMount(mounts[side], area(0, label.y - 9, 0, 0)).y);
    expect(Math.min(...tops)).toBeGreaterThan(notice.y + 37);
  },
);

test('an item keeps its place in the tray when another is spent', () => {
  const none = {
    brick: 0,
    medkit: 0,
    mine: 0,
    molotov: 0,
    freeze: 0,
    chain: 0,
    poison: 0,
    shield: 0,
    speed: 0,
  };
  const tray = new Tray();
  tray.receive({ ...none, mine: 1 });
  tray.receive({ ...none, mine: 1, brick: 2 });
  tray.receive({ ...none, brick: 2 });
  expect(tray.places.slice(0, 2)).toEqual([null, 'brick']);
  expect(tray.chosen).toBe('brick');
});
