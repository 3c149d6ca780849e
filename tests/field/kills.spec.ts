/** `npm run kills`: 25 kills in each game. */
import { GAME_IDS } from '../../src/games/rules.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { DoomedBrowser } from './kills.ts';

/** Played this badly, a run would end by itself before many more. */
const KILLS_OF_EACH_RUN = [4, 3, 3, 3, 3, 3, 3, 3];

/** Mostly short, and now and then past 10 s, when a keyframe is written. */
const randomSpan = () => 0.5 + 11 * Math.random() ** 3;

for (const game of GAME_IDS) {
  test(`${game}: 25 kills leave no save unreadable, and none loses more than 1 s`, async ({
    launchProfile,
  }) => {
    const browser = new DoomedBrowser(launchProfile);
    const losses: number[] = [];
    for (const [index, length] of KILLS_OF_EACH_RUN.entries()) {
      const spans = Array.from({ length }, randomSpan);
      for await (const { afterSeconds, lostSeconds } of browser.kills(game, index + 1, spans)) {
        losses.push(lostSeconds);
        console.log(
          `${game} ${losses.length}: after ${afterSeconds.toFixed(2)} s, lost ${lostSeconds.toFixed(2)} s`,
        );
      }
    }
    losses.sort((a, b) => a - b);
    console.log(`${game}: median ${losses[12].toFixed(2)} s, worst ${losses[24].toFixed(2)} s`);
    expect(losses[24]).toBeLessThanOrEqual(1);
  });
}
