import { describe, expect, test } from 'vitest';
import { STATUS } from '../../../../src/games/last-wave/protocol-field.ts';
import { sendIn } from '../../../../src/games/last-wave/rules/entrances.ts';
import { hurt } from '../../../../src/games/last-wave/rules/harm.ts';
import { drop } from '../../../../src/games/last-wave/rules/spoils.ts';
import { refusalFrom } from '../../../refusals.ts';
import { game, gap, lost, Scene } from './scene.ts';

describe('waves', () => {
  test.each([
    [1, 'sandrunner', 'ring'],
    [2, 'spearman', 'line'],
    [3, 'berserker', 'scatter'],
    [4, 'ironwall', 'line'],
    [5, 'crossbowman', 'ring'],
    [6, 'hound', 'pack'],
    [7, 'sandrunner', 'ring'],
  ])(
    'wave %d opens with a %s %s, ends on a timer of 35 to 60 s, and puts nobody on top of the hero',
    (wave, enemy, formation) => {
      const scene = new Scene({ wave, crowded: true }).immortal();
      let ticks = 0;
      scene.until(() => {
        for (const entered of scene.state.enemies.splice(0))
          expect(gap(entered, scene.hero)).toBeGreaterThan(2);
        // A lap of the wall passes every gate, and runs over the marks.
        scene.steer(Math.cos(ticks / 110), Math.sin(ticks++ / 110));
        return scene.state.phase === 'sweep';
      });
      expect(scene.events('entered')[0]).toMatchObject({ enemy, formation });
      expect(scene.run.seconds).toBeGreaterThanOrEqual(35);
      expect(scene.run.seconds).toBeLessThanOrEqual(60);
    },
  );

  test('from wave 2, the stands shoot at a hero who stands still, and not at one who moves', () => {
    const volleys = (wave, x) =>
      new Scene({ wave, tuning: { boredom: { fromWave: 2 } } }).steer(x, 0).play(8).events('impact').length;
    expect([volleys(1, 0), volleys(2, 0.3)]).toEqual([0, 0]);
    expect(volleys(2, 0)).toBeGreaterThan(0);
  });

  test('a ring shows its marks first, all round the hero', () => {
    const scene = new Scene();
    sendIn(scene.world, 'sandrunner', 'ring', 12);
    const marks = scene.play(0.5).seen('warning');
    expect(new Set(marks.map(({ x, y }) => `${x > 0},${y > 0}`)).size).toBe(4);
    expect(scene.view.enemies).toBe(0);
    expect(
      scene
        .play(0.6)
        .seen('enemy')
        .map(({ x }) => x),
    ).toEqual(marks.map(({ x }) => x));
  });

  test('a line marches abreast', () => {
    const scene = new Scene();
    sendIn(scene.world, 'ironwall', 'line', 8);
    const line = scene.play(2.5).seen('enemy');
    expect(new Set(line.map(({ action, facing }) => `${action} ${facing}`)).size).toBe(1);
    expect(gap(line[0], line[7])).toBeCloseTo(gap(line[0], line[1]) * 7, 3);
  });

  test('a pack comes from one gate, and never from the one that the hero stands at', () => {
    const scene = new Scene();
    scene.hero.y = -18;
    for (let pack = 0; pack < 20; pack++) sendIn(scene.world, 'hound', 'pack', 4);
    expect(
      scene
        .events('entered')
        .map(({ gate }) => gate)
        .filter((gate) => gate !== 0),
    ).toHaveLength(20);
  });

  test('the end of a wave clears the enemies and sweeps up every pickup', () => {
    const scene = new Scene();
    scene.hero.x = -19;
    scene.dummy(5);
    for (let coin = 0; coin < 500; coin++) drop(scene.world, 'coin', { x: 19, y: 0 }, 1);
    expect(scene.seen('pickup').length).toBeLessThan(300);
    expect(scene.toBreak().view.gold).toBe(500 + new Scene().toBreak().view.gold);
    expect(scene.view.entities).toHaveLength(0);
  });

  test('Endless fills the arena to 2,000 and no further, and a tick’s events stay few', () => {
    const scene = new Scene({ mode: 'endless', wave: 20, crowded: true }).immortal();
    scene.until(() => scene.state.enemies.length === 2000, 30);
    expect(scene.play(3).run.summary().stats.peakEnemies).toBe(2000);
    const kills = scene.view.kills;
    scene.run.events.length = 0;
    for (const enemy of scene.state.enemies.slice(0, 1500)) hurt(scene.world, enemy, 'aura', 1e4, null);
    expect(scene.view.kills - kills).toBeGreaterThanOrEqual(1500);
    expect(scene.run.events.length).toBeLessThan(100);
  });
});

describe('each danger level adds its rule to those below', () => {
  const RULES = [
    [
      'veterans',
      (danger) => {
        const scene = new Scene({ danger });
        return Array.from({ length: 100 }, () => scene.enemy('spearman', 9)).some(
          ({ status, hp }) => status & STATUS.veteran && hp > 20,
        );
      },
    ],
    [
      'volleys',
      (danger) =>
        new Scene({ danger })
          .play(10)
          .events('hurt')
          .some(({ by }) => by === 'volley'),
    ],
    [
      'famine',
      (danger) => {
        const scene = new Scene({ danger });
        scene.hero.hp = 30;
        return scene.toBreak().hero.hp === 30;
      },
    ],
    [
      'spite',
      (danger) => {
        const scene = new Scene({ danger });
        for (let kill = 0; kill < 40; kill++)
          hurt(scene.world, scene.enemy('spearman', 9), 'bow', 1000, null);
        return scene.seen('warning').some(({ kind }) => kind === 'spite');
      },
    ],
    [
      'frenzy',
      (danger) => {
        const scene = new Scene({ danger }).immortal();
        scene.dummy(15);
        return (scene.play(30).seen('enemy')[0].status & STATUS.rallied) !== 0;
      },
    ],
  ];

  test.each(RULES.map(([name, holds], index) => [index + 1, name, holds]))('%d: %s', (level, _, holds) => {
    expect([0, level - 1, level, 5].map(holds)).toEqual([false, false, true, true]);
  });
});

test.each(['spikes', 'geysers', 'chariots'])('%s are warned of, and hurt both sides', (hazard) => {
  const scene = new Scene({ hazard }).immortal();
  scene.until(() => scene.seen('warning').length > 0);
  const { x, y, kind, shape } = scene.seen('warning')[0];
  expect(kind).toBe(hazard);
  if (shape === 'circle') Object.assign(scene.hero, { x, y });
  const enemy = scene.dummy(scene.hero.x + 0.9, scene.hero.y);
  expect(scene.untilEvent('hurt')).toBeGreaterThanOrEqual(1);
  expect(lost(scene.play(0.3) && enemy)).toBeGreaterThan(0);
});

describe('a win', () => {
  function win({ seconds = 5, kills = 0, ...setup } = {}) {
    const scene = new Scene({ wave: 8, ...setup }).immortal().give('weapon', 'javelin', 5).play(seconds);
    for (let kill = 0; kill < kills; kill++)
      hurt(scene.world, scene.enemy('hound', 9), 'javelin', 1000, null);
    scene.state.king.phase = 3;
    hurt(scene.world, scene.enemy('horn-king', 9), 'javelin', 1e6, null);
    scene.untilEvent('won');
    return scene.run;
  }

  test('scores more for kills, speed and danger', () => {
    const score = (how) => win(how).summary().score;
    expect(score({ kills: 10 })).toBeGreaterThan(score());
    expect(score({ seconds: 20 })).toBeLessThan(score());
    expect(score({ danger: 1 })).toBeGreaterThan(score());
    expect(new Scene().toBreak().view.score).toBeGreaterThan(0);
  });

  test('unlocks the next danger, a hazard, a look and a mastered weapon, and counts for the codex', () => {
    const { unlocks, counts } = win({ hero: 'mage', danger: 1, kills: 3 }).progress();
    expect([...unlocks].sort()).toEqual(['danger:2', 'hazard:geysers', 'look:mage:ivory', 'weapon:javelin']);
    expect(counts).toMatchObject({ wins: 1, 'wins:mage': 1, 'wins:danger-1': 1, 'kills:hound': 3, kills: 4 });
  });

  test('a starting weapon replaces the hero’s own, and a look changes nothing in play', () => {
    const start = (setup) => game.pack(game.create(game.parseSetup(setup), game.tables, 1));
    expect(start({ weapon: 'aura' }).weapons).toMatchObject([{ id: 'aura', level: 1 }]);
    expect(start({ look: 'gold' })).toEqual(start({}));
  });
});

test('a wrong setup or tuning is refused by name', () => {
  expect(refusalFrom(() => game.parseSetup({ hero: 'bard' }))).toMatch(/hero/);
  expect(refusalFrom(() => game.parseSetup({ danger: 6 }))).toMatch(/danger/);
  expect(refusalFrom(() => new Scene({ tuning: { arena: { mostEnemies: 0.5 } } }))).toMatch(
    /arena.mostEnemies/,
  );
});
