/** A hero is known from an enemy by colour, and what a hero's trait or a relic does is heard. */
import { expect, test } from 'vitest';
import * as gladiators from '../../../src/colosseum/cast/gladiators.ts';
import { heroWithArms } from '../../../src/colosseum/cast/heroes.ts';
import { LOOKS } from '../../../src/games/last-wave/content/heroes.ts';
import { HERO_IDS } from '../../../src/games/last-wave/content/tables.ts';
import { OTHER_HARMS, type Event } from '../../../src/games/last-wave/protocol.ts';
import { changeCues, cueFor } from '../../../src/games/last-wave/screen/sound/cues.ts';
import { modelOf, VERTEX_FLOATS, type Build } from '../../../src/kit/three/model.ts';
import { Scene } from './rules/scene.ts';

function coloursOf(build: Build) {
  const { vertices } = modelOf(build);
  const paints = Array.from({ length: vertices.length / VERTEX_FLOATS }, (_, vertex) =>
    vertices.subarray(vertex * VERTEX_FLOATS + 6, vertex * VERTEX_FLOATS + 9),
  );
  return {
    teal: paints.some(([red, green, blue]) => red < green - 0.3 && red < blue - 0.3),
    crimson: paints.some(([red, green, blue]) => red > 0.6 && green < 0.3 && blue < 0.3),
  };
}

test.each(HERO_IDS)('the %s wears teal and no crimson, in every look', (hero) => {
  for (const look of LOOKS)
    expect(coloursOf(heroWithArms(hero, look)), look).toEqual({ teal: true, crimson: false });
});

test('the enemies who share a name with a hero wear crimson and no teal', () => {
  for (const enemy of [gladiators.retiarius, gladiators.dimachaerus])
    expect(coloursOf(enemy)).toEqual({ teal: false, crimson: true });
});

test('each deed of a hero or a relic has a sound of its own', () => {
  const { view } = new Scene();
  const at = { x: 0, y: 0 };
  const silent = OTHER_HARMS.filter((by) => !cueFor({ type: 'blast', by, metres: 2, ...at }, view));
  expect(silent).toEqual([]);
  const events: Event[] = [
    ...(['shield', 'ward', 'mirror'] as const).map((by) => ({ type: 'guarded', by, radians: 0 }) as const),
    ...(['triple-cut', 'gold-spilled', 'revived'] as const).map((type) => ({ type })),
    ...(['treasure-found', 'beheaded'] as const).map((type) => ({ type, ...at })),
    { type: 'collected', pickup: 'treasure', worth: 7, ...at },
  ];
  const sounds = events.flatMap((event) => cueFor(event, view)?.sound ?? []);
  expect(new Set(sounds).size).toBe(events.length);
});

test.each([{ warded: true }, { planted: true }, { meter: 1 }])('%o is heard once, as it begins', (change) => {
  const { view } = new Scene();
  const before = { ...view, hero: { ...view.hero, meter: 0.5 } };
  const after = { ...view, hero: { ...before.hero, ...change } };
  expect(changeCues(before, after)).toHaveLength(1);
  expect(changeCues(after, after)).toEqual([]);
});
