import { expect, test } from 'vitest';
import { games } from '../../src/games/about.ts';
import { loadGame } from '../../src/games/rules.ts';
import { hasBoard } from '../../src/shell/state/ranking.ts';

test.each(games)(
  'the server has a board for each mode of $id that the Hall ranks and can replay',
  async (about) => {
    const modes = about.modes.filter(({ id }) => hasBoard(about, id));
    const boards = Object.fromEntries(modes.map(({ id, rankedSince = 1 }) => [id, rankedSince]));
    expect((await loadGame(about.id)).boards).toEqual(boards);
  },
);
