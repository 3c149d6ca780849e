/** Generated valleys, played by the real rules. They try the ground, so the hero is tuned to win any fight. */
import { expect, test } from 'vitest';
import type { SiteId } from '../../../../src/games/northbound/content/map.ts';
import { ENEMY_IDS, GARRISON_IDS } from '../../../../src/games/northbound/content/tables.ts';
import { stretchAt } from '../../../../src/games/northbound/protocol-map.ts';
import { roomAt } from '../../../../src/games/northbound/protocol-obstacles.ts';
import { wayTo } from '../../../../src/games/northbound/protocol-ways.ts';
import { steer } from '../../../../src/games/northbound/protocol.ts';
import { spawn } from '../../../../src/games/northbound/rules/spawning.ts';
import { distance, type Point } from '../../../../src/sim/maths.ts';
import { NO_WAVES, Scene } from './scene.ts';

const GIANT = { ...NO_WAVES, hero: { hp: 1e7 }, attack: { damage: 1e5 } };
/** Between them these have every stretch. */
const FEW_SEEDS = [1, 3, 6];

const expedition = (seed: number) => new Scene({ mode: 'expedition', tuning: GIANT }, seed);

/** Steers the hero five times a second, until `done`. */
function follow(scene: Scene, goal: () => Point, done: () => boolean) {
  for (let looks = 0; !done(); looks++) {
    if (looks > 500) throw new Error(`stuck at ${scene.hero.x}, ${scene.hero.y}`);
    const { hero } = scene;
    const { x, y } = wayTo(scene.state.layout, hero, goal());
    scene.send(steer(x - hero.x, y - hero.y));
    scene.play(0.2);
  }
}

function goBy(scene: Scene, id: SiteId) {
  for (const stop of stretchAt(scene.state.layout, scene.site(id).y)?.byway ?? [])
    follow(
      scene,
      () => stop,
      () => distance(scene.hero, stop) < 1,
    );
}

function take(scene: Scene, id: SiteId) {
  scene.send({ type: 'attack', held: true, aim: null });
  follow(
    scene,
    () => scene.guardsOf(id)[0] ?? scene.site(id),
    () => !scene.state.sites[id].hostile,
  );
}

test.each(Array.from({ length: 10 }, (_, step) => step + 1))(
  'valley %i is won on foot, with every crystal',
  (seed) => {
    const scene = expedition(seed);
    const p2First = seed % 2 === 0;
    take(scene, 'c1');
    if (p2First) goBy(scene, 'p1');
    else take(scene, 'p1');
    take(scene, 'c2');
    take(scene, 'p2');
    if (p2First) {
      expect(scene.heard('guards-woke').map(({ site }) => site)).not.toContain('p1');
      take(scene, 'p1');
    }
    take(scene, 'c3');
    take(scene, 'p3');
    scene.until(() => scene.state.phase === 'won', 20);
    const fallen = scene.heard('portal-destroyed').map(({ site }) => site);
    expect(fallen).toEqual(p2First ? ['p2', 'p1', 'p3'] : ['p1', 'p2', 'p3']);
  },
);

test.each(FEW_SEEDS)(
  'a crowd of every kind gets from P3 to the base of valley %i, and never through an obstacle',
  (seed) => {
    const scene = expedition(seed);
    const { obstacles } = scene.state.layout;
    scene.state.sites.core.hp = 1e9;
    for (let count = 0; count < 30; count++) {
      const at = { x: (count % 6) - 2.5, y: scene.site('p3').y + Math.floor(count / 6) };
      spawn(scene.run.world, ENEMY_IDS[count % ENEMY_IDS.length], at, 0).lane = ((count * 7) % 21) - 10;
    }
    let least = Infinity;
    for (let second = 0; second < 115; second++) {
      scene.play(1);
      least = Math.min(least, ...scene.marchers.map((marcher) => roomAt(obstacles, marcher)));
      scene.state.enemies = scene.state.enemies.filter(({ y }) => y < -46);
    }
    expect(scene.marchers).toEqual([]);
    expect(least).toBeGreaterThan(0.3);
  },
);

test.each(FEW_SEEDS)(
  'guards who were led off to the side pass find their posts again in valley %i',
  (seed) => {
    const scene = expedition(seed);
    const posts = scene.state.enemies.map(({ x, y }) => ({ x, y }));
    for (const id of GARRISON_IDS) {
      const { x, y } = scene.state.layout.passes[scene.site(id).zone];
      for (const guard of scene.guardsOf(id)) Object.assign(guard, { x, y, action: 'walking' });
    }
    scene.until(() => scene.state.enemies.every(({ action }) => action === 'standing'), 20);
    expect(
      Math.max(...scene.state.enemies.map((guard, place) => distance(guard, posts[place]))),
    ).toBeLessThan(0.5);
  },
);
