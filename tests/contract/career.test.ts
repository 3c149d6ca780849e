/** What the engine and the shell rely on, checked for every game that has a career, and every game's daily. */
import { describe, expect, test } from 'vitest';
import { drive, playLog } from '../../src/engine/drivers.ts';
import { playHeadless, startBots } from '../../src/engine/headless.ts';
import { Run } from '../../src/engine/run.ts';
import { resolveTables } from '../../src/engine/tuning.ts';
import { games } from '../../src/games/about.ts';
import { loadGame } from '../../src/games/rules.ts';
import { codeOf, expandSetup, idsIn, shortenSetup } from '../../src/shell/features/records/link-setup.ts';
import { dailyRun } from '../../src/sim/daily.ts';
import { Refusal } from '../../src/sim/refusal.ts';
import { LARGEST_SEED } from '../../src/sim/schemas.ts';
import {
  LONGEST_NAME,
  readChallengeLink,
  writeChallengeLink,
} from '../../src/storage/formats/challenge-link.ts';

const SEEDS = [7, 8, 9];
const STRIDE_SECONDS = 15;
const LONGEST_SECONDS = 900;
const DAYS = [20_818, 20_819, 20_820];

const all = await Promise.all(games.map(async (about) => [about.id, await loadGame(about.id), about]));

function pathsOf(figures, prefix = ''): string[] {
  return Object.entries(figures).flatMap(([key, value]) =>
    typeof value === 'object' && value !== null ? pathsOf(value, `${prefix}${key}.`) : [prefix + key],
  );
}

test.each(all)(
  '%s: the menus and the command line have the same career, or the same daily',
  async (_, game, about) => {
    expect((await about.career?.())?.career).toBe(game.career);
    expect(about.featured).toBe(game.career?.mode);
    if (!game.daily) return;
    for (const day of DAYS) expect(game.daily(day)).toEqual(about.daily?.(day) ?? {});
  },
);

describe.each(all.filter(([, game]) => game.career))('%s', (_, game, about) => {
  const { career } = game;
  const mode = career.dailyMode ?? career.mode;
  const twists = Object.keys(career.twists);
  const feats = Object.keys(career.feats);
  const toNewcomer = (id: string) => !feats.includes(id);

  test('it has at least 12 twists and 10 feats, and both are among its tables', () => {
    expect(twists.length).toBeGreaterThanOrEqual(12);
    expect(feats.length).toBeGreaterThanOrEqual(10);
    expect(game.tables).toMatchObject({ twists: career.twists, feats: career.feats });
    for (const { goal } of Object.values(career.feats)) expect(goal).toBeGreaterThan(0);
    for (const id of feats.filter((id) => id.startsWith('twist:'))) expect(twists).toContain(id.slice(6));
  });

  test('a feat can lock only a mode that the game has, and not the first that a player meets', () => {
    const others = about.modes.slice(1).flatMap(({ id }) => (id === career.mode ? [] : [`mode:${id}`]));
    expect(others).toEqual(expect.arrayContaining(feats.filter((id) => id.startsWith('mode:'))));
  });

  test('every feat and twist has a face', async () => {
    const faces = await about.career();
    const text = expect.stringMatching(/^(?!.*(undefined|NaN|[{}]))./);
    const unlock = { kind: text, name: text, blurb: text, deed: text, picture: expect.any(Function) };
    const each = (ids, face) => Object.fromEntries(ids.map((id) => [id, face]));
    expect(faces.unlocks()).toMatchObject(each(feats, unlock));
    expect(faces.twists()).toMatchObject(each(twists, { name: text, blurb: text, icon: text }));
  });

  test('the twists fit the tables, alone and together, and no two set the same figure', () => {
    for (const chosen of [twists, ...twists.map((id) => [id])])
      expect(() => game.checkTables(resolveTables(game, { twists: chosen }))).not.toThrow();
    const paths = twists.flatMap((id) => pathsOf(career.twists[id].figures));
    expect(paths.filter((path, place) => paths.indexOf(path) !== place)).toEqual([]);
  });

  test('a setup takes known twists in the career’s modes, in the table’s order', () => {
    expect(career.twistModes).toContain(mode);
    for (const mode of career.twistModes)
      expect(game.parseSetup({ mode, twists: twists.toReversed() }).twists).toEqual(twists);
    expect(() => game.parseSetup({ mode, twists: ['no-such-twist'] })).toThrow(Refusal);
  });

  test('every mode starts with nothing earned, and with everything', () => {
    for (const { id } of about.modes)
      for (const isOpen of [toNewcomer, () => true])
        expect(
          playHeadless(game, { bot: 'expert', seed: 1, setup: { mode: id }, isOpen, seconds: 1 }).tick,
        ).toBeGreaterThan(0);
  });

  test('each day of a year has a setup that the rules take', () => {
    for (let day = DAYS[0]; day < DAYS[0] + 366; day++)
      expect(game.parseSetup(dailyRun(game.id, career, day).setup).twists).toHaveLength(2);
  });

  test('a link holds its longest setups, with a name', () => {
    const codes = idsIn(career).map(codeOf);
    expect(new Set(codes).size).toBe(codes.length);
    // Nobody has many twists while nothing else is unlocked.
    const newcomer = { ...career.earned(mode, toNewcomer), twists: twists.slice(0, 4) };
    for (const extreme of [newcomer, { ...career.earned(mode, () => true), twists }]) {
      const setup = JSON.parse(
        JSON.stringify(game.parseSetup({ mode, ...career.daily(DAYS[0]), ...extreme })),
      );
      const claim = {
        ...{
          game: game.id,
          rulesVersion: game.rulesVersion,
          seed: LARGEST_SEED,
          score: 123_456,
          seconds: 900,
        },
        ...{
          name: 'N'.padEnd(LONGEST_NAME, 'n'),
          pace: { stepSeconds: 240, scores: [9000, 30_000, 70_000] },
        },
      };
      const link = writeChallengeLink('https://example.github.io/holdout/', {
        ...claim,
        setup: shortenSetup(career, setup),
      });
      const read = readChallengeLink(link);
      expect({ name: read.name, setup: expandSetup(career, read.setup) }).toEqual({
        name: claim.name,
        setup,
      });
    }
  });

  const plain = new Map();

  /** The hash of the run with no twist, after each stride. It is played only as far as some twist needs. */
  function plainHash(seed: number, stride: number) {
    if (!plain.has(seed))
      plain.set(seed, {
        ...startBots(game, { bot: 'expert', seed, setup: { mode }, seconds: 0 }),
        hashes: [],
      });
    const { run, drivers, hashes } = plain.get(seed);
    while (hashes.length <= stride) {
      drive(run, drivers, run.tick + STRIDE_SECONDS * game.ticksPerSecond);
      hashes.push(run.hash());
    }
    return hashes[stride];
  }

  /** The twisted run where it is first seen to differ, and its keyframe from a stride before. */
  function firstDifference(id: string) {
    // With no score factor, only the twist's rule can make the difference.
    const setup = { mode, twists: [id], tuning: { twists: { [id]: { scoreFactor: 1 } } } };
    for (const seed of SEEDS) {
      const { run, drivers } = startBots(game, { bot: 'expert', seed, setup, seconds: 0 });
      for (let stride = 0; stride < LONGEST_SECONDS / STRIDE_SECONDS && run.outcome === 'running'; stride++) {
        const keyframe = structuredClone(run.keyframe());
        drive(run, drivers, run.tick + STRIDE_SECONDS * game.ticksPerSecond);
        if (run.hash() !== plainHash(seed, stride)) return { run, keyframe };
      }
    }
    return null;
  }

  test.each(twists)('%s changes a bot’s run, and survives saving and restoring', (id) => {
    const found = firstDifference(id);
    expect(found).not.toBeNull();
    const restored = Run.from(game, found.keyframe);
    playLog(restored, found.run.log.slice(restored.log.length), found.run.tick);
    expect(restored.hash()).toBe(found.run.hash());
    expect(restored.summary().twists).toEqual([id]);
  });
});
