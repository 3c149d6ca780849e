import { beforeEach, expect, test } from 'vitest';
import { drive } from '../../src/engine/drivers.ts';
import { playHeadless, startBots } from '../../src/engine/headless.ts';
import { openRun } from '../../src/engine/opening.ts';
import { EMPTY_TRACK } from '../../src/engine/score-track.ts';
import { loadGame } from '../../src/games/rules.ts';
import { leadOver } from '../../src/shell/features/records/pace.ts';
import { verdictOn } from '../../src/shell/features/records/rivals.ts';
import {
  readChallengeLink,
  writeChallengeCode,
  writeChallengeLink,
} from '../../src/storage/formats/challenge-link.ts';
import { storeBotRun, testEnvironment } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';

const RIVAL = {
  ...{ game: 'zombie-world', rulesVersion: 1, seed: 1, setup: {} },
  ...{ score: 500, seconds: 60, pace: EMPTY_TRACK, name: 'Ana' },
};

beforeEach(() => loadDatabase());

/** The score at every whole second, taken from the run itself. */
function* secondsOf(game, bot: string, last: number) {
  const { run, drivers } = startBots(game, { bot, seed: 3, seconds: 0, setup: {} });
  for (let second = 0; second <= last && run.outcome === 'running'; second++) {
    drive(run, drivers, second * game.ticksPerSecond);
    yield { score: run.summary().score, seconds: run.seconds, track: run.track };
  }
}

test.each(['last-wave', 'zombie-world'])(
  'in %s the badge gives the true lead, at every second',
  async (id) => {
    const game = await loadGame(id);
    const theirs = [...secondsOf(game, 'expert', 170)];
    const { score, seconds, track: pace } = theirs.at(-1);
    const rival = readChallengeLink(
      writeChallengeLink('https://example.org/', { ...RIVAL, score, seconds, pace }),
    );
    const own = [...secondsOf(game, 'idle', 170)];
    const leads = own.flatMap((now) => {
      const lead = leadOver(rival, now);
      if (!lead) return [];
      const at = lead.atSeconds;
      expect(lead.points).toBe(at === null ? now.score - score : own[at].score - theirs[at].score);
      expect(now.seconds - (at ?? now.seconds)).toBeLessThan(rival.pace.stepSeconds);
      return [lead.points];
    });
    expect(new Set(leads).size).toBeGreaterThan(1);
    for (const now of theirs) expect(leadOver(rival, now)?.points ?? 0, 'the same play is level').toBe(0);
  },
);

test('with no checkpoints nothing is compared, until the final score can be', () => {
  const lead = (score: number, seconds: number) => leadOver(RIVAL, { score, seconds, track: EMPTY_TRACK });
  expect([lead(400, 30), lead(510, 30), lead(498, 61)]).toEqual([
    null,
    { points: 10, atSeconds: null },
    { points: -2, atSeconds: null },
  ]);
});

test('a resumed run goes on with its track, and its record holds it', async () => {
  const { record } = await storeBotRun('zombie-world', { bot: 'expert', seconds: 33, ends: false });
  const unbroken = playHeadless(await loadGame('zombie-world'), { bot: 'expert', seed: 1, seconds: 33 });
  expect(record.track).toEqual(unbroken.track);
  const request = { kind: 'resume', game: 'zombie-world', slot: 'main', takeOver: false };
  const { run } = (await openRun(request, testEnvironment())).ticker;
  while (run.seconds < 35) run.step();
  expect(run.track.scores).toEqual([...unbroken.track.scores, run.summary().score]);
});

test('a tie is a tie, and a copy gets no verdict', () => {
  const challenge = writeChallengeCode(RIVAL);
  const side = (score: number, more = {}) =>
    verdictOn({ challenge, isCopy: false, summary: { score }, ...more })?.side;
  expect([499, 500, 501].map((score) => side(score))).toEqual(['behind', 'level', 'ahead']);
  expect(side(501, { isCopy: true })).toBeUndefined();
  expect(side(501, { challenge: null })).toBeUndefined();
  expect(side(501, { challenge: '9-from-a-later-version' })).toBeUndefined();
});
