import { beforeEach, expect, test } from 'vitest';
import { TipCoach, topical } from '../../src/kit/coach.ts';
import { changeSettings } from '../../src/kit/settings.ts';

/** Its view is whether it should be quiet. */
class Coach extends TipCoach<'fire', boolean> {
  constructor() {
    super('game', [topical('fire', 100)], 5);
  }
  smell = () => this.raise('fire');
  protected watch() {}
  protected isQuiet = (quiet: boolean) => quiet;

  after(seconds: number, quiet = false) {
    this.advance(quiet, seconds);
    return this.hint.value;
  }
}

beforeEach(() => changeSettings({ learned: [] }));

test('a topical tip shows only while its topic is fresh', () => {
  const coach = new Coach();
  expect(coach.after(1)).toBe(null);
  coach.smell();
  expect(coach.after(4)).toBe('fire');
  expect(coach.after(1)).toBe(null);
});

test('a topic goes stale during a quiet time too', () => {
  const coach = new Coach();
  coach.smell();
  expect(coach.after(3, true)).toBe(null);
  expect(coach.after(1)).toBe('fire');
  coach.after(1, true);
  expect(coach.after(0)).toBe(null);
});

test('skipping takes the tip away at once, and for good', () => {
  const coach = new Coach();
  coach.smell();
  expect(coach.after(1)).toBe('fire');
  coach.skip();
  expect(coach.hint.value).toBe(null);
  coach.smell();
  expect(coach.after(1)).toBe(null);
});
