import { expect, test } from 'vitest';
import { NO_WAVES, NORTH, Scene } from './scene.ts';

function atTheGate() {
  const scene = new Scene({ tuning: { ...NO_WAVES, finale: { spillMana: 45 }, mana: { basePerSecond: 0 } } });
  scene.destroy('p1');
  scene.destroy('p2');
  return scene;
}

test('the last portal breaks twice before it falls, and each break spills mana and calls guards', () => {
  const scene = atTheGate();
  const { mana } = scene.state;
  expect(scene.view().finale).toMatchObject({ phase: 'gate', seal: 0 });
  scene.breakPortal('p3');
  expect(scene.view()).toMatchObject({
    finale: { phase: 'storm' },
    sites: { p3: { health: 0.67 } },
    mana: mana + 45,
  });
  expect(scene.view().sites.p3.guards).toBeGreaterThan(0);
  scene.breakPortal('p3');
  expect(scene.heard('phase-began').map(({ phase }) => phase)).toEqual(['storm', 'fury']);
  scene.breakPortal('p3');
  expect([scene.run.outcome, scene.run.progress().counts.phases]).toEqual(['won', 2]);
});

test('left alone, it mends only as far as its last break, and only that phase’s guards return', () => {
  const scene = atTheGate();
  scene.breakPortal('p3');
  const called = scene.guardsOf('p3').map(({ kind }) => kind);
  scene.dismissGuards('p3');
  const { hp } = scene.state.sites.p3;
  scene.state.sites.p3.hp *= 0.6;
  scene.standAt('core');
  scene.play(200);
  expect(scene.state.sites.p3.hp).toBeCloseTo(hp);
  expect(scene.guardsOf('p3').map(({ kind }) => kind)).toEqual(called);
});

test('each other enemy portal seals it', () => {
  const blowAfter = (fallen: readonly ('p1' | 'p2')[]) => {
    const scene = new Scene({ tuning: { ...NO_WAVES, finale: { sealShare: 0.4 }, attack: { damage: 30 } } });
    for (const id of fallen) scene.destroy(id);
    scene.dismissGuards('p3');
    scene.standAt('p3');
    scene.swing(NORTH);
    scene.play(1);
    return scene.heard('portal-hit').at(-1)?.damage;
  };
  expect([blowAfter([]), blowAfter(['p2']), blowAfter(['p2', 'p1'])]).toEqual([6, 18, 30]);
});

test('after a break it blasts the ground under a hero, who has time to step aside', () => {
  const blowsTaken = (east: number) => {
    const scene = atTheGate();
    scene.breakPortal('p3');
    scene.dismissGuards('p3');
    scene.until(() => scene.state.shots.some(({ kind }) => kind === 'blast'), 10);
    scene.play(0.4);
    scene.walk(east, 0, 1.5);
    expect(scene.heard('exploded')).toHaveLength(1);
    return scene.heard('hurt').filter(({ by }) => by === null).length;
  };
  expect([blowsTaken(0), blowsTaken(1)]).toEqual([1, 0]);
});
