/** What the HUD shows of a fight, how seldom it changes, and how the Drill calls the moment for a press. */
import { effect } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { drive } from '../../../src/engine/drivers.ts';
import { startBots } from '../../../src/engine/headless.ts';
import { about } from '../../../src/games/gladiator/about.ts';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import type { View } from '../../../src/games/gladiator/protocol-view.ts';
import { Herald } from '../../../src/games/gladiator/screen/hud/herald.ts';
import { promptOf } from '../../../src/games/gladiator/screen/hud/prompt.ts';
import { Readings } from '../../../src/games/gladiator/screen/hud/readings.ts';
import { game, Ring } from './ring.ts';

test('in a Duel, health and the clock are never behind, and under one tick in twelve changes the HUD', () => {
  const { run, drivers } = startBots(game, { bot: 'expert', seed: 1, setup: { mode: 'duel' }, seconds: 0 });
  const readings = new Readings(run.view(0) as View, run.world as never);
  let changes = 0;
  effect(() => {
    void [readings.seconds.value, readings.sides.flatMap(Object.values).map(({ value }) => value)];
    changes++;
  });
  const wrong = [];
  while (run.tick < 3600) {
    drive(run, drivers, run.tick + 1);
    const { fighters, clockTicks } = (readings.view.value = run.view(0) as View);
    const isRight = readings.sides.every(({ health, stamina }, side) => {
      const cellsBehind = (fighters[side].stamina / 100 - stamina.value) * 8;
      return health.value.hp === Math.ceil(fighters[side].hp) && cellsBehind < 2;
    });
    if (!isRight || readings.seconds.value !== Math.ceil(clockTicks / 60)) wrong.push(run.tick);
  }
  expect(wrong).toEqual([]);
  expect(changes).toBeLessThan(3600 / 12);
});

test('what a blow has taken stays in the bar until its victim has recovered', () => {
  const ring = new Ring();
  const readings = new Readings(ring.view, ring.world);
  const { health } = readings.sides[1];
  expect(health.value).toMatchObject({ hp: 120, hpBefore: 120 });
  ring.strike(0);
  readings.view.value = ring.view;
  expect(health.value).toMatchObject({ hp: 110, hpBefore: 120 });
  readings.view.value = ring.reset().view;
  expect(health.value).toMatchObject({ hp: 110, hpBefore: 110 });
});

test('no remark stands while perks are on offer', () => {
  const ring = new Ring({ mode: 'ladder' });
  const herald = new Herald(ring.world);
  herald.hear({ events: [{ type: 'feinted', side: 0 }], view: ring.view } as never);
  expect(herald.remarks[0].value).toBe('feinted');
  herald.hear({ events: [], view: ring.fell(1).view } as never);
  expect([ring.view.phase, herald.remarks[0].value]).toEqual(['choosing', null]);
});

describe('the Drill', () => {
  function atLesson(fighter: string, lesson: string) {
    const ring = new Ring({ mode: 'drill', view: 'duel', fighters: [fighter], machine: true });
    while (ring.view.drill.lesson !== lesson) ring.send(0, { type: 'skip-lesson' }).pass(1);
    if (lesson === 'punish') ring.guard(0);
    if (lesson === 'feint') ring.press(0, 'own');
    ring.until(() => promptOf(ring.view, ring.world.tables), 600);
    return ring;
  }

  const TIMED = [
    ...FIGHTER_IDS.flatMap((id) => ['punish', 'interrupt', 'dodge', 'feint'].map((lesson) => [id, lesson])),
    ['lady-knight', 'parry'],
  ];

  test.each(TIMED)('the %s does “%s” by pressing a third of a second after the call', (fighter, lesson) => {
    const ring = atLesson(fighter, lesson);
    const prompt = promptOf(ring.view, ring.world.tables);
    ring.pass(20);
    if (prompt === 'guard') ring.guard(0);
    else ring.press(0, prompt);
    expect(ring.pass(60).view.drill.done).toBe(1);
  });

  test('an answer that comes after the opening is called too late', () => {
    const ring = atLesson('murmillo', 'punish');
    ring.pass(36).strike(0);
    const herald = new Herald(ring.world);
    herald.hear({ events: ring.events, view: ring.view } as never);
    expect([ring.view.drill.done, herald.remarks[0].value]).toEqual([0, 'late']);
  });

  test('its save says which lesson it is at, and its record how many were done', () => {
    expect(about.standing({ mode: 'drill', lessons: 3 })).toBe('Lesson 4');
    expect(about.reach({ mode: 'drill', lessons: 7 })).toBe('7 lessons');
  });
});

test('a record calls the level by the name that it was chosen by', () => {
  expect(about.reach({ mode: 'bout', players: 1, wins: 3, losses: 1, level: 2 })).toBe('3–1 v Veteran');
});
