/** What a frame of Gladiator costs and shows, drawn one frame at a time from the real rules. */
import { expect, test } from './support/fixtures.ts';
import type { openStage } from './support/gladiator-stage.ts';
import { stagingScript } from './support/webgl.ts';

declare const staging: { openStage: typeof openStage };

const PAIR = { fighter: 'retiarius', opponent: 'tomb-raider' };

let script = '';

test.beforeAll(async () => {
  script = await stagingScript('gladiator-stage.ts');
});

test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

/** Runs in the page: a round's first twenty seconds. */
async function costOf({ setup, seats }: { setup: object; seats: number[] }) {
  const stage = await staging.openStage(setup, seats);
  const frames = Array.from({ length: 200 }, () => stage.frame(6));
  return {
    calls: Math.max(...frames.map(({ calls }) => calls)),
    triangles: Math.max(...frames.map(({ triangles }) => triangles)),
    blows: frames.flatMap(({ events }) => events).filter(({ type }) => type === 'blow').length,
    near: stage.findTeal(0.5, 0.5),
    far: stage.findTeal(0, 0.5),
  };
}

test.describe('on a desktop, which sees the most', () => {
  test.use({ viewport: { width: 1440, height: 900 }, isMobile: false, deviceScaleFactor: 0.25 });

  test('a Duel takes at most 10 draw calls and 100,000 triangles', async ({ page }) => {
    const cost = await page.evaluate(costOf, { setup: { ...PAIR, mode: 'duel' }, seats: [0] });
    expect(cost.blows).toBeGreaterThan(5);
    expect(cost.triangles, 'the arena is drawn').toBeGreaterThan(20_000);
    expect(cost.calls).toBeLessThanOrEqual(10);
    expect(cost.triangles).toBeLessThanOrEqual(100_000);
  });
});

test('two on one phone take at most 20 draw calls, and each has their own fighter on their left', async ({
  page,
}) => {
  const setup = { ...PAIR, mode: 'bout', players: 2 };
  const { calls, triangles, blows, near, far } = await page.evaluate(costOf, { setup, seats: [0, 1] });
  expect(blows).toBeGreaterThan(5);
  expect(calls).toBeLessThanOrEqual(20);
  expect(triangles).toBeLessThanOrEqual(150_000);
  // The far half is upside down, so its player's right is the screen's left.
  for (const teal of [near, far]) {
    expect(teal.share, 'the first fighter shows, and is not inside out').toBeGreaterThan(0.003);
    expect(teal.x).toBeLessThan(0.5);
  }
});

test.describe('with few pixels', () => {
  test.use({ deviceScaleFactor: 0.5 });

  test('a picture that the device has taken away comes back whole', async ({ page }) => {
    const [before, after] = await page.evaluate(
      async (setup) => {
        const stage = await staging.openStage(setup);
        stage.frame(120);
        const first = stage.findTeal(0, 1).share;
        await stage.renewContext();
        return [first, stage.findTeal(0, 1).share];
      },
      { ...PAIR, mode: 'bout' },
    );
    expect(before).toBeGreaterThan(0.0005);
    expect(after / before).toBeCloseTo(1, 0);
  });
});
