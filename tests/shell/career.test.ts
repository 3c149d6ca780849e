import { describe, expect, test, vi } from 'vitest';
import { featsOf, nextFeat } from '../../src/shell/state/feat-standings.ts';
import { expandSetup, shortenSetup } from '../../src/shell/features/records/link-setup.ts';
import { withEarned } from '../../src/shell/state/career.ts';
import { modeOf, setupFor } from '../../src/shell/state/choices.ts';
import { readLifetime } from '../../src/shell/state/library-cache.ts';
import { readRequest } from '../../src/shell/state/play-request.ts';
import { mineGame } from '../engine/mine-game.ts';

vi.mock('../../src/shell/state/library-cache.ts');

const { career } = mineGame;
const faces = {
  career,
  unlocks: () => Object.fromEntries(Object.keys(career.feats).map((id) => [id, { name: id }])),
};
const modes = [{ id: 'quarry' }, { id: 'deep', choices: ['tool'] }];
const about = { id: 'mine', modes, slots: ['main'], featured: 'deep', career: async () => faces };
const mined = (ore: number, best: number, unlocks = []) => ({
  counts: { ore },
  bests: { ore: best },
  unlocks,
});

describe('feats', () => {
  const newAmong = (feats) => feats.filter(({ isNew }) => isNew).map(({ id }) => id);

  test('a run is told what it unlocked, once', () => {
    expect(newAmong(featsOf(faces, mined(25, 10), mined(24, 10)))).toEqual(['tool:drill']);
    expect(newAmong(featsOf(faces, mined(30, 10), mined(25, 10)))).toEqual([]);
  });

  test('an unlock that a run named outright is done, whatever its counter says', () => {
    expect(featsOf(faces, mined(0, 0, ['find:gem'])).filter(({ done }) => done)).toMatchObject([
      { id: 'find:gem' },
    ]);
  });

  test('the next is the nearest that the run moved, or else the nearest', () => {
    expect(nextFeat(featsOf(faces, mined(30, 19), mined(26, 19)))).toMatchObject({
      id: 'find:gem',
      reached: 30,
      added: 4,
      goal: 50,
    });
    expect(nextFeat(featsOf(faces, mined(30, 19)))).toMatchObject({ id: 'twist:short-shift', added: 0 });
    expect(nextFeat(featsOf(faces, mined(50, 20)))).toBeUndefined();
  });

  test('a new run has what is earned now, and nothing of what the last one had', async () => {
    vi.mocked(readLifetime).mockResolvedValue(mined(50, 0));
    expect(await withEarned(about, 'deep', { tool: 'pick', finds: [] })).toEqual({
      tool: 'pick',
      finds: ['gem'],
    });
    vi.mocked(readLifetime).mockResolvedValue(mined(49, 0));
    expect(await withEarned(about, 'deep', { tool: 'pick', finds: ['gem'] })).toEqual({ tool: 'pick' });
  });
});

describe('a setup', () => {
  test('the start page begins with the featured mode, and an address with none', () => {
    expect(modeOf(about, {}).id).toBe('deep');
    expect(readRequest(about, new URLSearchParams()).setup).toEqual({});
  });

  test('it has twists only where they are offered', () => {
    const choices = { tool: 'drill', twists: ['rich-seam'] };
    expect(setupFor(modes[1], choices, choices.twists)).toEqual({ mode: 'deep', ...choices });
    expect(setupFor(modes[0], choices)).toEqual({ mode: 'quarry', tool: 'drill' });
  });

  test.each([
    ['twists=a,b', ['a', 'b']],
    ['twists=a', ['a']],
    ['twists=', []],
  ])('an address can say %s', (query, twists) => {
    expect(readRequest(about, new URLSearchParams(query)).setup).toEqual({ twists });
  });

  test('a link shortens the lists of known ids, by codes that never change', () => {
    const setup = { twists: ['short-shift', 'rich-seam'], finds: ['gem'], other: ['gem', 'coal'], none: [] };
    const short = shortenSetup(career, setup);
    expect(short).toEqual({ ...setup, twists: { ids: 'jdloib' }, finds: { ids: 'h39' } });
    expect(expandSetup(career, short)).toEqual(setup);
  });

  test('a code that this version lacks is refused by the rules', () => {
    expect(() => mineGame.parseSetup(expandSetup(career, { twists: { ids: 'zzz' } }))).toThrow(
      /twists|picklist|notOneOf/i,
    );
  });
});
