/** What Ancient Relics' picture costs while it moves, and that it costs nothing while it does not. */
import { activityOf, watchActivity } from './support/activity.ts';
import { byTouch, GAME, rehearse, settled } from './support/ancient-relics.ts';
import { expect, test } from './support/fixtures.ts';
import type { openStage } from './support/relic-board-stage.ts';
import { skipPixels, stagingScript } from './support/webgl.ts';

declare const staging: { openStage: typeof openStage };

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'no-preference' });

test('every pair of specials is drawn in 16 calls and 60,000 triangles, and comes to rest', async ({
  page,
}) => {
  await page.addScriptTag({ content: await stagingScript('relic-board-stage.ts') });
  const { still, shows } = await page.evaluate(async () => {
    const tuning = { tomb: { budget: 6 }, doors: { hall: { hpFactor: 50, mightFactor: 0 } } };
    const stage = await staging.openStage({ tuning });
    // Without this, a slow machine would lower the quality and so pass more easily.
    performance.now = () => 0;
    stage.playOut();
    const still = stage.frame(true);
    const specials = ['row', 'bomb', 'sun'] as const;
    const pairs = specials.flatMap((one, place) => specials.slice(place).map((other) => [one, other]));
    const shows = pairs.map((pair) => {
      pair.forEach((special, side) => {
        stage.world.state.board.chains[30 + side] = 0;
        stage.lay(30 + side, special === 'sun' ? 'sun' : 'ruby', special);
      });
      stage.move({ type: 'swap', from: 30, to: 31 });
      return { ...stage.playOut(), pair: pair.join(' and '), isBusy: stage.screen.isBusy() };
    });
    return { still, shows };
  });
  expect(shows).toHaveLength(6);
  for (const { pair, frames, calls, triangles, isBusy } of shows) {
    console.log(`${pair}: ${frames} frames, ${calls} draw calls, ${triangles} triangles`);
    expect(frames, pair).toBeGreaterThan(60);
    expect(isBusy, pair).toBe(false);
    expect(triangles, pair).toBeGreaterThan(still.triangles);
    expect(triangles, pair).toBeLessThanOrEqual(60_000);
    expect(calls, pair).toBeLessThanOrEqual(16);
  }
});

test('no frame is drawn while the board is still, before a move or after it', async ({ page, fingers }) => {
  const activity = async () => {
    const { frames, drawing, workerCalls, animations } = await activityOf(page);
    return { frames, drawing, workerCalls, animations };
  };
  // A hint nudges once, and may fall into one look.
  const expectStill = () =>
    expect
      .poll(activity, { intervals: [0] })
      .toEqual({ frames: 0, drawing: 0, workerCalls: 0, animations: 0 });
  await watchActivity(page);
  await skipPixels(page);
  await page.goto(`#/${GAME}/play?seed=1`);
  await settled(page, 0);
  await expectStill();

  await byTouch(page, fingers, rehearse({}, 1, 'greedy').moves[0]);
  await settled(page, 1);
  await expectStill();
});
