/** What a frame of The Last Wave costs and shows, drawn one frame at a time from the real rules. */
import { stress } from '../../src/games/last-wave/content/stress.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import type { openStage } from './support/last-wave-stage.ts';
import { stagingScript } from './support/webgl.ts';

declare const staging: { openStage: typeof openStage };

let script = '';

test.beforeAll(async () => {
  script = await stagingScript('last-wave-stage.ts');
});

test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

test.describe('on a desktop, which sees the most', () => {
  test.use({ viewport: { width: 1440, height: 900 }, isMobile: false });

  test('2,000 enemies and a full build take at most 40 draw calls and 250,000 triangles', async ({
    page,
  }) => {
    const frames = await page.evaluate(async () => {
      const stage = await staging.openStage({ mode: 'endless', hero: 'ranger', hazard: 'spikes' });
      // Without this, a slow machine would lower the quality and so pass more easily.
      performance.now = () => 0;
      stage.world.state.wave = 7;
      stage.arm('storm-trident', 'fire-lance', 'blade-storm', 'ballista');
      stage.crowd(2000);
      // The first frame also takes the photographs of the far figures.
      stage.frame(true);
      // The sun sets meanwhile, so that they have to be taken again.
      stage.world.state.wave = 8;
      return Array.from({ length: 45 }, () => {
        stage.world.state.hero.hp = 1e6;
        stage.run.step();
        stage.crowd(2000);
        return stage.frame(true);
      });
    });
    const most = (figure: 'calls' | 'triangles') => Math.max(...frames.map((frame) => frame[figure]));
    console.log(`2,000 enemies: ${most('calls')} draw calls, ${most('triangles')} triangles`);
    expect(most('triangles'), 'the horde is drawn').toBeGreaterThan(100_000);
    expect(most('calls')).toBeLessThanOrEqual(40);
    expect(most('triangles')).toBeLessThanOrEqual(250_000);
  });

  for (const arena of ['temple', 'flood', 'pit']) {
    test(`the Tour's ${arena}, with 300 enemies and a demand, takes at most 40 draw calls`, async ({
      page,
    }) => {
      const { calls, triangles } = await page.evaluate(async (chosen) => {
        const stage = await staging.openStage({ mode: 'tour', arena: chosen, hero: 'ranger' });
        performance.now = () => 0;
        stage.arm('storm-trident', 'fire-lance', 'blade-storm', 'ballista');
        stage.crowd(300);
        stage.frame(true);
        const { state } = stage.world;
        state.tour.demand = { kind: 'flags', x: 0, y: -7, endsAt: 1000, reached: 0, goal: 3, markId: 0 };
        const frames = Array.from({ length: 20 }, () => {
          state.hero.hp = 1e6;
          stage.run.step();
          stage.crowd(300);
          return stage.frame(true);
        });
        return frames.reduce((most, frame) => (frame.calls > most.calls ? frame : most));
      }, arena);
      console.log(`The ${arena}: ${calls} draw calls, ${triangles} triangles`);
      expect(triangles, 'the horde is drawn').toBeGreaterThan(50_000);
      expect(calls).toBeLessThanOrEqual(40);
      expect(triangles).toBeLessThanOrEqual(250_000);
    });
  }

  test('the 10,000 enemies of the stress test take at most 40 draw calls', async ({ page }) => {
    const { enemies, frames } = await page.evaluate(async (setup) => {
      const stage = await staging.openStage(setup);
      performance.now = () => 0;
      stage.crowd(10_000);
      stage.frame(true);
      const frames = Array.from({ length: 10 }, () => {
        stage.world.state.hero.hp = 1e6;
        stage.run.step();
        return stage.frame(true);
      });
      return { enemies: stage.world.state.peakEnemies, frames };
    }, stress.setup);
    const calls = Math.max(...frames.map((frame) => frame.calls));
    console.log(`10,000 enemies: ${calls} draw calls`);
    expect(enemies).toBe(10_000);
    expect(frames.at(-1).triangles, 'the horde is drawn').toBeGreaterThan(100_000);
    expect(calls).toBeLessThanOrEqual(40);
  });
});

test('the round floor shows its sand and mosaic, and not one colour', async ({ page }) => {
  const { colours, commonestShare } = await page.evaluate(async () => (await staging.openStage()).floor());
  expect(colours).toBeGreaterThan(40);
  expect(commonestShare).toBeLessThan(0.4);
});

test(
  'the hero shows among 2,000 enemies, behind the king and under blasts and numbers',
  LONG,
  async ({ page }) => {
    const { teal, keptShare, changedShare } = await page.evaluate(async () => {
      const stage = await staging.openStage({ mode: 'endless' });
      const { state } = stage.world;
      state.wave = 7;
      state.weapons = [];
      stage.crowd(2000);
      const king = state.enemies.find(({ kind }) => kind === 'horn-king');
      // The crowd rises and closes in.
      for (let tick = 0; tick < 40; tick++) {
        state.hero.hp = 1e6;
        stage.run.step();
      }
      const { x, y } = state.hero;
      Object.assign(king, { x, y: y + 1.5 });
      stage.run.events = [];
      stage.frame(true);
      const blows = [0, 1, 2, 3].map((metres) => ({ x, y: y + metres }));
      return stage.heroInSight([
        ...blows.map((at) => ({ type: 'blast', by: 'meteor-staff', metres: 3, ...at }) as const),
        ...blows.map((at, id) => {
          const hit = { type: 'hit', by: 'sword', enemy: 'horn-king', damage: 999, radians: 0 } as const;
          return { ...hit, critical: true, blocked: false, id, ...at };
        }),
      ]);
    });
    console.log(`The hero: ${teal} teal pixels, ${Math.round(keptShare * 100)}% of them in sight`);
    expect(changedShare, 'the crowd fills the picture').toBeGreaterThan(0.3);
    expect(teal).toBeGreaterThan(150);
    expect(keptShare).toBeGreaterThan(0.95);
  },
);
