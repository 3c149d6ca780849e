import { expect, test } from 'vitest';
import type { SlotBuildingId } from '../../../../src/games/northbound/content/buildings.ts';
import { Scene } from './scene.ts';
import { lost, Yard } from './yard.ts';

/** The hero stands on the slot's north side to place enemies by, and then leaves. */
function withTower(tower: SlotBuildingId) {
  const yard = new Yard();
  yard.build('s0a', tower);
  yard.standAt('s0a', 0, 0);
  return yard;
}

test('an Expedition’s slot offers three towers and the scout post, bar a locked one; the march’s offers two', () => {
  const choices = (setup: object) => {
    const scene = new Scene({ ...setup });
    scene.build('s0a', 'mortar');
    return scene.view().offer?.choices.map(({ building }) => building) ?? scene.state.sites.s0a.building;
  };
  expect(choices({ mode: 'expedition' })).toBe('mortar');
  expect(choices({ mode: 'expedition', locked: ['tower:mortar'] })).toEqual(['tower', 'frost', 'scout']);
  expect(choices({})).toEqual(['tower', 'scout']);
});

test('a frost tower slows a whole group, in walking and in striking', () => {
  const against = (tower: SlotBuildingId) => {
    const yard = withTower(tower);
    const group = [-1, 0, 1].map((east) => Object.assign(yard.dummy(east, -9), { staggerUntil: 0 }));
    yard.standAt('c3', 0, 30);
    const seconds = yard.until(() => yard.heard('building-hit').length);
    yard.play(10);
    return {
      seconds,
      blows: yard.heard('building-hit').length,
      chilled: group.filter(({ chill }) => chill).length,
    };
  };
  const [frost, arrow] = [against('frost'), against('tower')];
  expect([frost.chilled, arrow.chilled]).toEqual([3, 0]);
  expect(frost.seconds).toBeGreaterThan(arrow.seconds * 1.3);
  expect(frost.blows).toBeLessThan(arrow.blows * 0.7);
});

test('a mortar strikes a group far beyond an arrow’s reach, and is blind up close', () => {
  const yard = withTower('mortar');
  const near = yard.dummy(0, -3);
  const far = [-1.2, 0, 1.2].map((east) => yard.dummy(east, -17));
  yard.play(3);
  expect(far.every(lost)).toBe(true);
  yard.state.enemies = yard.state.enemies.filter((enemy) => !far.includes(enemy));
  yard.play(6);
  expect(lost(near)).toBe(0);
});

test('a mortar leads a marcher', () => {
  const yard = withTower('mortar');
  const marcher = Object.assign(yard.dummy(0, -24), { staggerUntil: 0 });
  yard.standAt('c3', 0, 30);
  yard.until(() => yard.heard('exploded').length);
  expect(lost(marcher)).toBeGreaterThan(0);
});
