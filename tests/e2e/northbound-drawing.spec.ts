/** What a frame of Northbound costs and shows, drawn one frame at a time from the real rules. */
import { DESKTOP } from './support/devices.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import type { openStage } from './support/northbound-stage.ts';
import { stagingScript } from './support/webgl.ts';

declare const staging: { openStage: typeof openStage };

// The shape of a desktop, which sees the most, at a size that is quick to fill.
test.use({ ...DESKTOP, viewport: { width: 900, height: 500 } });

test('a full map with 400 enemies is drawn in 40 calls and 250,000 triangles, and each zone has its colour', async ({
  page,
}) => {
  await page.addScriptTag({ content: await stagingScript('northbound-stage.ts') });
  const { empty, frames, grounds } = await page.evaluate(async () => {
    const stage = await staging.openStage({ players: 4 });
    // Without this, a slow machine would lower the quality and so pass more easily.
    performance.now = () => 0;
    const grounds = [38, 80, 128, 172, 218, 258, 286].map((metres) => {
      stage.stand(metres);
      return stage.groundColour();
    });
    stage.buildEverywhere();
    const empty = stage.frame(true);
    stage.crowd(400);
    // The first crowded frame also takes the photographs of the far figures.
    stage.frame(true);
    const frames = Array.from({ length: 40 }, (_, step) => {
      stage.stand(4 + step * 8);
      stage.crowd(400);
      return stage.frame(true);
    });
    return { empty, frames, grounds };
  });
  const most = (figure: 'calls' | 'triangles') => Math.max(...frames.map((frame) => frame[figure]));
  console.log(`400 enemies: ${most('calls')} draw calls, ${most('triangles')} triangles`);
  expect(most('triangles'), 'the horde is drawn').toBeGreaterThan(empty.triangles + 40_000);
  expect(most('calls')).toBeLessThanOrEqual(40);
  expect(most('triangles')).toBeLessThanOrEqual(250_000);

  for (const [zone, colour] of grounds.entries()) {
    for (const other of grounds.slice(0, zone)) {
      const apart = Math.hypot(...colour.map((part, channel) => part - other[channel]));
      expect(apart, `zone ${zone} is ${colour}, and an earlier one ${other}`).toBeGreaterThan(20);
    }
  }
});

test(
  'an Expedition with every hero and tower, and three traits among its enemies, keeps to the same limits',
  LONG,
  async ({ page }) => {
    await page.addScriptTag({ content: await stagingScript('northbound-stage.ts') });
    const { plain, frames } = await page.evaluate(async () => {
      const seats = ['ranger', 'warden', 'swordsman', 'ranger'].map((hero) => ({ hero }));
      const stage = await staging.openStage({ mode: 'expedition', players: 4, seats });
      performance.now = () => 0;
      stage.buildEverywhere();
      const slots = (['s0a', 's0b', 's1a', 's1b', 's2a', 's3a', 's3b'] as const).entries();
      for (const [place, id] of slots)
        stage.world.state.sites[id].building = (['frost', 'mortar', 'tower'] as const)[place % 3];
      stage.world.state.enemies.splice(60);
      stage.stand(4);
      stage.crowd(60);
      stage.frame(true);
      const plain = stage.frame(true);
      // In the smaller crowd every enemy wears its trait's gear.
      const frames = [60, 400].flatMap((enemies) =>
        Array.from({ length: 20 }, (_, step) => {
          stage.stand(4 + step * 16);
          stage.crowd(enemies, 3);
          stage.frame(true);
          return stage.frame(true);
        }),
      );
      return { plain, frames };
    });
    const most = (figure: 'calls' | 'triangles') => Math.max(...frames.map((frame) => frame[figure]));
    console.log(`An Expedition: ${most('calls')} draw calls, ${most('triangles')} triangles`);
    expect(frames[0].triangles, 'the gear is drawn').toBeGreaterThan(plain.triangles + 3000);
    expect(most('calls')).toBeLessThanOrEqual(40);
    expect(most('triangles')).toBeLessThanOrEqual(250_000);
  },
);
