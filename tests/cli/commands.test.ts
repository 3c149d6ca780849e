import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { playCareer } from '../../src/engine/career.ts';
import { botDriver, drive } from '../../src/engine/drivers.ts';
import { playHeadless, reportOf } from '../../src/engine/headless.ts';
import { Run } from '../../src/engine/run.ts';
import { GAME_IDS, loadGame } from '../../src/games/rules.ts';
import { dailyRun, readDate } from '../../src/sim/daily.ts';
import { releasePath } from '../support/release.ts';
import { ending, expectRefusal, installHoldout } from './installed.ts';

const holdout = installHoldout();

const sim = (...flags: string[]) => simOf('zombie-world', ...flags);

async function simOf(game: string, ...flags: string[]) {
  const { status, out, err } = await holdout.run('sim', game, '--json', ...flags);
  expect({ status, err }).toEqual({ status: 0, err: '' });
  return out
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test.each(['', 'serve', 'sim', 'verify', 'content'])(
  '"holdout %s --help" shows its usage',
  async (command) => {
    const { status, out } = await holdout.run(...(command ? [command] : []), '--help');
    expect(status).toBe(0);
    expect(out).toContain(`Usage: holdout ${command}`);
  },
);

describe.each(GAME_IDS)('%s', (id) => {
  test('sim prints the run that the engine plays, and verify prints the same line from its replay', async () => {
    const played = await holdout.run('sim', id, '--seed=7', '--seconds=20', '--replay=run.json', '--json');
    const run = playHeadless(await loadGame(id), { bot: 'expert', seed: 7, seconds: 20 });
    expect(JSON.parse(played.out)).toEqual(reportOf(run));
    expect(await holdout.run('verify', 'run.json', '--json')).toEqual({
      status: 0,
      out: played.out,
      err: '',
    });
  });

  test('content prints every table, and as a tuning file it changes nothing', async () => {
    const { out } = await holdout.run('content', id);
    expect(JSON.parse(out)).toEqual((await loadGame(id)).tables);
    const tuned = await holdout.run('sim', id, '--seconds=10', '--tuning', holdout.write('all.json', out));
    expect(tuned).toEqual(await holdout.run('sim', id, '--seconds=10'));
    expect(tuned.status).toBe(0);
  });
});

describe('sim --daily and --career', async () => {
  const all = await Promise.all(GAME_IDS.map(async (id) => [id, await loadGame(id)]));
  const withCareer = all.filter(([, game]) => game.career);

  test.each(all.filter(([, game]) => game.career ?? game.daily))(
    '%s: --daily plays each day’s own run',
    async (id, game) => {
      const lines = await simOf(id, '--daily=2027-02-28', '--runs=2', '--seconds=2', '--bot=idle');
      const days = ['2027-02-28', '2027-03-01'].map(readDate);
      const expected = days.map((day) => {
        const { seed, setup } = dailyRun(id, game.career, day);
        const run = Run.start(game, setup, seed);
        drive(run, [botDriver(run, 0, 'idle')], 2 * game.ticksPerSecond);
        return reportOf(run);
      });
      expect(lines).toEqual(expected);
      expect(lines[0].twists).toHaveLength(game.career ? 2 : 0);
    },
  );

  test.each(withCareer)(
    '%s: --career prints the engine’s career, with what each run unlocked',
    async (id, game) => {
      const runs = [...playCareer(game, { bot: 'expert', seed: 1, runs: 2, seconds: 20 })];
      expect(await simOf(id, '--career', '--runs=2', '--seconds=20')).toEqual(
        runs.map(({ run, unlocked }) => ({ ...reportOf(run), unlocked })),
      );
    },
  );

  test.each([
    [['--daily=2027-02-30'], /real date/],
    [['--daily=tomorrow'], /real date/],
    [['--daily=2027-3-1'], /real date/],
    [['--daily=2027-03-01', '--career'], /cannot be used with option '--career'/],
    [['--daily=2027-03-01', '--seed=1'], /cannot be used with option '--seed/],
    [['--daily=2027-03-01', '--mode=march'], /cannot be used with option '--mode/],
  ])('%s is refused', async (flags, cause) => {
    expectRefusal(await holdout.run('sim', 'northbound', ...flags), cause);
  });
});

describe('sim', () => {
  test('plays seeds N, N+1, … and prints one JSON line for each', async () => {
    const runs = await sim('--seed=41', '--runs=3', '--seconds=5');
    expect(runs.map(({ seed }) => seed)).toEqual([41, 42, 43]);
    expect(Object.keys(runs[0]).join()).toBe('game,bot,seed,outcome,score,seconds,hash,stats,twists');
    expect(runs[2]).toMatchObject({ game: 'zombie-world', bot: 'expert', outcome: 'running', seconds: 5 });
    expect(await sim('--seed=43', '--seconds=5')).toEqual([runs[2]]);
  });

  test('plays to the end unless told to stop, and says so in words', async () => {
    const { out } = await holdout.run('sim', 'zombie-world', '--bot', 'idle');
    expect(out).toMatch(
      /^zombie-world, idle bot, seed 1: lost after [\d.]+ s, score \d+, .*hash [0-9a-f]{16}\n$/,
    );
  });

  test('--mode overrules --setup', async () => {
    await sim('--seconds=1', '--setup={"mode": "range"}', '--replay=setup.json');
    await sim('--seconds=1', '--setup={"mode": "range"}', '--mode=fortify', '--replay=mode.json');
    expect(JSON.parse(holdout.read('setup.json')).segments[0].start.setup.mode).toBe('range');
    expect(JSON.parse(holdout.read('mode.json')).segments[0].start.setup.mode).toBe('fortify');
  });

  test('a tuning changes the run, and travels in its replay', async () => {
    const tuning = holdout.write('frail.json', '{ "defences": { "towerHp": 1 } } // one blow');
    const [usual] = await sim('--bot=idle');
    const [frail] = await sim('--bot=idle', '--tuning', tuning, '--replay=frail-run.json');
    expect(frail.seconds).toBeLessThan(usual.seconds);
    expect(JSON.parse((await holdout.run('verify', 'frail-run.json', '--json')).out)).toEqual(frail);
  });

  test("a wrong key in a tuning is told with the file's name", async () => {
    const tuning = holdout.write('typo.json', '{ "zombies": { "wlaker": { "hp": 1 } } }');
    const result = await holdout.run('sim', 'zombie-world', '--tuning', tuning);
    expectRefusal(result, /typo\.json: tuning: zombies\.wlaker is not a known key.*walker/);
  });

  test('a replay is never written over the tuning', async () => {
    const tuning = holdout.write('mine.json', '{}');
    const result = await holdout.run('sim', 'zombie-world', '--tuning', tuning, '--replay', './mine.json');
    expectRefusal(result, /also an input/);
    expect(holdout.read(tuning)).toBe('{}');
  });

  test('stops quietly when its reader closes the pipe', async () => {
    const child = holdout.start('sim', 'zombie-world', '--runs=1000000', '--seconds=1');
    const ended = ending(child);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, err: '' });
  });
});

describe('verify', () => {
  async function freshReplay() {
    await sim('--seconds=20', '--replay=fresh.json');
    return JSON.parse(holdout.read('fresh.json'));
  }
  const verify = (replay: object) =>
    holdout.run('verify', holdout.write('edited.json', JSON.stringify(replay)));

  test('exits 1 with the cause when the score or the commands were changed', async () => {
    const replay = await freshReplay();
    const boasting = { ...replay, result: { ...replay.result, score: 999999 } };
    expectRefusal(await verify(boasting), /does not hold: it claims score 999999, but playing it gives \d+/);
    replay.segments[0].entries.length = 1;
    expectRefusal(await verify(replay), /does not hold/);
  });

  test('exits 0 for a replay made under older rules', async () => {
    const { status, out } = await holdout.run(
      'verify',
      releasePath('replays/last-wave-tuned.json'),
      '--json',
    );
    expect([status, JSON.parse(out).score]).toEqual([0, 784]);
  });

  test('exits 2 for a replay made under newer rules', async () => {
    const replay = await freshReplay();
    replay.segments[0].rulesVersion = 999;
    expectRefusal(await verify(replay), /rules version 999/, 2);
  });

  test('names a game that it does not have', async () => {
    expectRefusal(
      await verify({ ...(await freshReplay()), game: 'chess' }),
      /edited\.json: unknown game "chess"/,
    );
  });

  test('reads standard input', async () => {
    const replay = await freshReplay();
    const child = holdout.start('verify', '-');
    child.stdin.end(JSON.stringify(replay));
    expect((await ending(child)).out).toContain(`hash ${replay.result.hash}`);
  });
});

test.each([
  ['smi', /unknown command 'smi'.*Did you mean sim/],
  ['help smi', /unknown command 'smi'/],
  ['--loud', /unknown option '--loud'/],
  ['sim', /missing required argument 'game'/],
  ['sim chess', /unknown game "chess".*zombie-world/],
  ['content constructor', /unknown game "constructor"/],
  ['content zombie-world extra', /too many arguments/],
  ['sim zombie-world --sed 1', /unknown option '--sed'.*--seed/],
  ['sim zombie-world --bot genius', /unknown bot "genius".*expert/],
  ['sim zombie-world --seed 1.5', /--seed.*whole number/],
  ['sim zombie-world --seed=', /--seed.*whole number/],
  ['sim zombie-world --seed 4294967296', /0 to 4294967295/],
  ['sim zombie-world --seed 4294967295 --runs 2', /largest seed/],
  ['sim zombie-world --runs 0', /--runs.*whole number from 1/],
  ['sim zombie-world --seconds -5', /--seconds.*number of seconds/],
  ['sim zombie-world --players 50', /players/],
  ['sim zombie-world --mode easy', /mode.*classic.*easy/],
  ['sim zombie-world --setup {mode}', /--setup is not valid JSON/],
  ['sim zombie-world --setup []', /--setup should be one JSON object/],
  ['sim zombie-world --tuning absent.json', /cannot read absent\.json: no such file/],
  ['sim zombie-world --replay --json', /--replay.*before the next flag/],
  ['sim zombie-world --replay absent/run.json', /cannot write absent\/run\.json: no such file/],
  ['sim zombie-world --replay run.json --runs 2', /a replay holds one run/],
  ['verify dist', /cannot read dist: it is a folder/],
  ['verify package.json', /package\.json: this is not a Holdout replay/],
  ['verify two\nlines', /cannot read two lines/],
  ['serve --port 65536', /--port.*0 to 65535/],
  ['--host=', /--host.*not be empty/],
])('%j is refused in one line', async (line, cause) => {
  expectRefusal(await holdout.run(...line.split(' ')), cause);
});
