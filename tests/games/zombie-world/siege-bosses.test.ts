import { describe, expect, test } from 'vitest';
import { night } from './siege-scene.ts';

describe('bosses', () => {
  function withBoss(type) {
    const scene = night();
    const boss = scene.zombie(type, 270, 190, { hp: 100, fullHp: 100, doing: 'rising', goalX: 270 });
    return { ...scene, boss, untilExposed: () => scene.until(() => boss.doing === 'exposed') };
  }

  test.each([
    ['big-one', 'sniper', 4],
    ['bull', 'machine-gun', 1],
    ['spitter', 'bow', 3],
    ['digger', 'crossbow', 6],
  ])('in its weak moment, the %s takes 2.5 times the damage from the %s', (type, weapon, damage) => {
    const { boss, shoot, untilExposed } = withBoss(type);
    untilExposed();
    shoot('pistol', boss);
    expect(boss.hp).toBe(99);
    shoot(weapon, boss);
    expect(boss.hp).toBe(99 - damage * 2.5);
  });

  test.each([
    ['big-one', 99.5],
    ['digger', 100],
  ])('a guarded %s is left with %d HP by a pistol shot', (type, hp) => {
    const { boss, shoot, wait } = withBoss(type);
    wait(1);
    boss.speed = 0;
    shoot('pistol', boss);
    expect(boss.hp).toBe(hp);
  });

  const wallLost = ({ state }) => state.walls.reduce((lost, { hp }) => lost + 100 - hp, 0);
  const ATTACKS = {
    'big-one': [({ state }) => state.zombies.length - 1, 4],
    bull: [wallLost, 30],
    spitter: [wallLost, 20],
    digger: [({ state }) => state.zombies.filter(({ inside }) => inside).length, 2],
  };

  test.each(Object.entries(ATTACKS))(
    'the %s attacks after it, unless it is staggered',
    (type, [harm, wanted]) => {
      const harmDone = (isShaken) => {
        const scene = withBoss(type);
        scene.untilExposed();
        if (isShaken) for (let bomb = 0; bomb < 3; bomb++) scene.take('bomb');
        scene.wait(5);
        return harm(scene);
      };
      expect([harmDone(false), harmDone(true)]).toEqual([wanted, 0]);
    },
  );

  test('the bull goes in through a fallen segment', () => {
    const { boss, state, until, run } = withBoss('bull');
    until(() => boss.doing === 'charging');
    state.walls[2].hp = 0;
    until(() => run.outcome === 'lost');
    expect(run.summary().marks).toMatchObject({ cause: 'bull', advice: 'boss' });
  });
});
