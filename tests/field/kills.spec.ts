/** `npm run kills`: 25 kills in each game's default mode, and 3 in its daily's. */
import { expect, test } from '../e2e/support/fixtures.ts';
import { DoomedBrowser } from './kills.ts';
import { DAILY_RUNS, DEFAULT_RUNS, type Run } from './runs.ts';

/** Mostly short, and now and then past 10 s, when a keyframe is written. */
const anySpan = () => 0.5 + 11 * Math.random() ** 3;
/** A Draft or a daily board is over in a few moves. */
const shortSpan = () => 0.5 + Math.random();

/** Played this badly, one run would end by itself before many more kills than four. */
function killTest(run: Run, killsOfEachRun: number[], randomSpan: () => number) {
  const name = `${run.game} ${run.mode}`;
  test(`${name}: kills leave no save unreadable, and none loses more than 1 s`, async ({ launchProfile }) => {
    const browser = new DoomedBrowser(launchProfile);
    const losses: number[] = [];
    for (const [index, length] of killsOfEachRun.entries()) {
      const spans = Array.from({ length }, randomSpan);
      for await (const { afterSeconds, lostSeconds } of browser.kills(run, index + 1, spans)) {
        losses.push(lostSeconds);
        console.log(
          `${name} ${losses.length}: after ${afterSeconds.toFixed(2)} s, lost ${lostSeconds.toFixed(2)} s`,
        );
      }
    }
    losses.sort((a, b) => a - b);
    const [median, worst] = [losses[losses.length >> 1], losses.at(-1)];
    console.log(
      `${name}: ${losses.length} kills, median ${median.toFixed(2)} s, worst ${worst.toFixed(2)} s`,
    );
    expect(worst).toBeLessThanOrEqual(1);
  });
}

for (const run of DEFAULT_RUNS) killTest(run, [4, 3, 3, 3, 3, 3, 3, 3], anySpan);
for (const run of DAILY_RUNS) killTest(run, [3], shortSpan);
