import { afterEach, describe, expect, it, vi } from 'vitest';
import { startBots } from '../../../src/engine/headless.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import type { View } from '../../../src/games/ancient-relics/protocol-view.ts';
import { cueOfMoment, dangerOf, warningOf } from '../../../src/games/ancient-relics/screen/sound/cues.ts';
import { ACTS, HARMS, VOICES } from '../../../src/games/ancient-relics/screen/sound/fight.ts';
import { BLASTS, BROKEN, MADE, POPS } from '../../../src/games/ancient-relics/screen/sound/relics.ts';
import { REST_AFTER_MS, TombSoundtrack } from '../../../src/games/ancient-relics/screen/sound/soundtrack.ts';
import { LAIR_MUSIC } from '../../../src/games/ancient-relics/screen/sound/theme.ts';

const { run } = startBots(game, { bot: 'greedy', seed: 1, setup: {}, seconds: 0 });
const start: View = run.view(0);
const facing = (guardian: object, tomb = {}): View => ({
  ...start,
  tomb: { ...start.tomb, guardians: [{ ...start.tomb.guardians[0], ...guardian }], ...tomb },
});

function listen() {
  vi.useFakeTimers();
  const audio = { preload: vi.fn(), play: vi.fn(), setMusic: vi.fn(), setPaused: vi.fn(), dispose: vi.fn() };
  const sound = new TombSoundtrack({ ...run.world, seed: 1 }, audio);
  sound.setPaused(false);
  return { audio, sound };
}

afterEach(() => void vi.useRealTimers());

describe("Ancient Relics' sound", () => {
  it('gives no two things the same recipe', () => {
    const recipes = [POPS, MADE, BLASTS, BROKEN, VOICES, ACTS, HARMS].flatMap(Object.values);
    expect(new Set(recipes.map(({ layers }) => JSON.stringify(layers))).size).toBe(recipes.length);
  });

  it('climbs with each wave of a cascade, and then stays at the top', () => {
    const cents = (wave: number) => cueOfMoment({ type: 'pop', relic: 'ruby', wave }).cents;
    for (let wave = 0; wave < 8; wave++) expect(cents(wave + 1)).toBeGreaterThan(cents(wave));
    expect(cents(40)).toBe(cents(8));
  });

  it('grows tense with wounds, a near blow and few moves', () => {
    const far = { act: 'attack', amount: 10, steps: 4 };
    expect(dangerOf(facing({ ...far, steps: 1 }))).toBeGreaterThan(dangerOf(facing(far)));
    expect(dangerOf(facing(far, { hp: 5 }))).toBeGreaterThan(dangerOf(facing(far)) + 0.4);
    const dig = (movesLeft: number) => dangerOf({ ...start, tomb: null, movesLeft });
    expect(dig(2)).toBeGreaterThan(dig(20) + 0.5);
  });

  it('warns of a blow only if it would get past the shield', () => {
    const due = { act: 'attack', amount: 6, steps: 1 };
    expect(warningOf(facing(due))).not.toBeNull();
    expect(warningOf(facing(due, { shield: 6 }))).toBeNull();
    expect(warningOf(facing({ ...due, act: 'bite' }, { shield: 6 }))).not.toBeNull();
  });

  it("plays a boss's own music, and none once the run is over", () => {
    const { audio, sound } = listen();
    sound.settle(facing({ kind: 'sphinx' }), true);
    expect(audio.setMusic.mock.lastCall?.[0]).toBe(LAIR_MUSIC);
    sound.settle({ ...start, phase: 'lost' }, true);
    expect(audio.setMusic.mock.lastCall?.[0]).toBeNull();
  });

  it('rests when the game is put down, with no timer left, and wakes at a touch but not for a hint', () => {
    const { audio, sound } = listen();
    vi.advanceTimersByTime(REST_AFTER_MS - 1);
    expect(audio.setPaused.mock.lastCall).toEqual([false]);
    vi.advanceTimersByTime(1);
    sound.notice({ type: 'hint' });
    expect(audio.setPaused.mock.lastCall).toEqual([true]);
    expect(vi.getTimerCount()).toBe(0);
    sound.notice({ type: 'select' });
    expect(audio.setPaused.mock.lastCall).toEqual([false]);
  });

  it('stays silent and keeps no timer while paused', () => {
    const { audio, sound } = listen();
    sound.setPaused(true);
    sound.hear({ type: 'enraged' });
    expect(audio.play).not.toHaveBeenCalled();
    expect(audio.setPaused.mock.lastCall).toEqual([true]);
    expect(vi.getTimerCount()).toBe(0);
  });
});
