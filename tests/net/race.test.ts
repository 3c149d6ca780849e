import { expect, test } from 'vitest';
import { replayOf } from '../../src/engine/replay.ts';
import { games } from '../../src/games/about.ts';
import { expandSetup } from '../../src/shell/features/records/link-setup.ts';
import { challengeFrom } from '../../src/shell/pages/hall/race.ts';
import { loadGame } from '../../src/games/rules.ts';
import { goldIdOf, startDaily } from '../../src/engine/daily-try.ts';
import { Run } from '../../src/engine/run.ts';
import { hasBoard } from '../../src/shell/state/ranking.ts';
import { writeReplayFile } from '../../src/storage/formats/replay-file.ts';
import { answerWith, CLUB } from './fake-device.ts';

test.each(games)(
  'an entry on the daily board of $id is raced as that very run, with its name and pace',
  async (about) => {
    const game = await loadGame(about.id);
    const run = startDaily(game, 20_900);
    expect(hasBoard(about, run.world.setup.mode)).toBe(true);
    const pace = { seconds: 21, track: { stepSeconds: 5, scores: [1, 20, 20, 45] } };
    const headers = { 'Content-Type': 'application/json' };
    answerWith(() => new Response(writeReplayFile({ ...replayOf(run), pace }), { headers }));
    const challenge = await challengeFrom(CLUB, about, { rank: 1, name: 'Ana', score: 50, run: 'ab' });
    expect(challenge).toMatchObject({ name: 'Ana', score: 50, seconds: 21, pace: pace.track });
    const raced = Run.start(game, expandSetup(game.career, challenge.setup), challenge.seed);
    expect(goldIdOf(raced)).toBe(goldIdOf(run));
  },
);
