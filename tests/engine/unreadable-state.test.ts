import { beforeEach, expect, test } from 'vitest';
import { dumpDatabase, FakeClock, loadDatabase, Tab } from './device.ts';
import { tallyGame } from '../storage/tally-game.ts';

const game = tallyGame('tally', 3600);
const tabFor = (played, clock = new FakeClock()) => new Tab(clock, { loadGame: async () => played });

beforeEach(() => loadDatabase());

test('a state that cannot be read back is never stored, and the run still comes back whole', async () => {
  const tab = tabFor(game);
  await tab.start('tally');
  // Half a move is played like any other, but the game cannot read it from a save.
  const moves = [1, 2.5, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  for (const move of moves) {
    const commands = [{ type: 'move', move }];
    await tab.play(1, () => commands.splice(0));
    expect(await tab.solo.pause()).toBe('saved');
  }
  expect((await dumpDatabase()).keyframes.map(([[, tick]]) => tick)).toEqual([0, 1]);
  expect((await tabFor(game, tab.clock).resume('tally')).snapshot).toMatchObject({
    tick: 12,
    view: { moves },
  });
});

test('a new run that could not be read back is refused before it replaces a save', async () => {
  await tabFor(game).start('tally');
  const before = await dumpDatabase();
  const broken = { ...game, create: () => ({ moves: [0.5] }) };
  expect(await tabFor(broken).start('tally')).toMatchObject({ ok: false, failure: 'refused' });
  expect(await dumpDatabase()).toEqual(before);
});
