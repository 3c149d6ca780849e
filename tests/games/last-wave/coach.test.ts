import { expect, test } from 'vitest';
import { Coach } from '../../../src/games/last-wave/screen/hud/coach.ts';
import { changeSettings } from '../../../src/kit/settings.ts';
import { Scene } from './rules/scene.ts';

/** Whether the boss is named, and which tip shows, this long into a Tour. */
function opening(learned: string[], waveSeconds: number) {
  changeSettings({ learned: learned.map((id) => `last-wave/${id}`) });
  const coach = new Coach('knight');
  coach.advance({ ...new Scene({ mode: 'tour', arena: 'flood' }).view, waveSeconds }, 0.1);
  return [coach.namesBoss, coach.hint.value];
}

test('a newcomer’s Tour opens with how to move, and no word of the boss', () => {
  expect(opening([], 4)).toEqual([false, 'steer']);
});

test('a later Tour names its boss first, and only then gives a tip', () => {
  expect(opening(['steer', 'weapons'], 4)).toEqual([true, null]);
  expect(opening(['steer', 'weapons'], 10)).toEqual([true, 'arena-flood']);
});
