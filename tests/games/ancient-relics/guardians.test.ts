import { describe, expect, test } from 'vitest';
import {
  all,
  at,
  damageIn,
  draw,
  first,
  firstWave,
  matchThree,
  pass,
  room,
  swap,
  tombOf,
} from './staging.ts';

const struck = (beats) => all(firstWave(beats), 'struck');
const damageBy = (kind: string, letter: string) => damageIn(firstWave(matchThree(room([kind]), letter)));
const countOf = (run, holds) => run.view(0).cells.filter(holds).length;

describe('relics', () => {
  test('rubies strike the nearest, moons the farthest, and eyes all', () => {
    const hits = (letter: string) => {
      const run = room(['mummy', 'jackal']);
      const kinds = new Map(tombOf(run).guardians.map(({ id, kind }) => [id, kind]));
      return struck(matchThree(run, letter)).map(({ id, damage }) => `${kinds.get(id)} ${damage}`);
    };
    expect(['R', 'M', 'E'].map(hits)).toEqual([['mummy 9'], ['jackal 6'], ['jackal 3', 'mummy 3']]);
  });

  test.each([
    ['B', 'shield', 6],
    ['O', 'gold', 3],
    ['A', 'hp', 13],
  ])('%s gives %s', (letter, figure, reached) => {
    const run = room(['mummy']);
    tombOf(run).hp = 10;
    expect(first(matchThree(run, letter), 'standing').standing.tomb[figure]).toBe(reached);
  });

  test('what is left of a killing strike goes on to the next guardian', () => {
    const run = room(['mummy', 'jackal']);
    tombOf(run).guardians.find(({ kind }) => kind === 'mummy').hp = 4;
    expect(struck(matchThree(run, 'R')).map(({ damage }) => damage)).toEqual([9, 5]);
  });
});

describe('guardians', () => {
  test('each steps with every move, does what it showed, and falls back; the shield goes first', () => {
    const run = room(['jackal']);
    tombOf(run).shield = 5;
    pass(run, 2);
    expect(run.view(0).tomb).toMatchObject({ hp: 50, guardians: [{ steps: 1, act: 'attack', amount: 8 }] });
    pass(run);
    expect(run.view(0).tomb).toMatchObject({ hp: 47, shield: 0, guardians: [{ steps: 3 }] });
  });

  test('past the room’s par their blows grow', () => {
    const run = room(['jackal']);
    tombOf(run).calmMoves = 0;
    expect(all(pass(run, 6), 'enraged')).toHaveLength(1);
    expect(tombOf(run).guardians[0].amount).toBe(11);
  });

  test('the beetle comes every second move', () => {
    expect(all(pass(room(['beetle']), 6), 'hurt')).toHaveLength(3);
  });

  test.each([
    ['mummy', 2, 3, ({ chained }) => chained],
    ['scorpion', 2, 6, ({ sand }) => sand],
    ['golem', 2, 3, ({ piece }) => piece.kind === 'rock'],
    ['wraith', 2, 1, ({ piece }) => piece.curse === 5],
    ['priest', 3, 2, ({ piece }) => piece.curse === 5],
    ['creeper', 2, 2, ({ piece }) => piece.kind === 'vine'],
    ['mimic', 2, 2, ({ piece }) => piece.kind === 'chest'],
    ['sphinx', 2, 8, ({ sand }) => sand],
    ['colossus', 2, 4, ({ chained }) => chained],
  ])('the %s acts on the board', (kind, moves, cells, holds) => {
    const run = room([kind]);
    pass(run, moves);
    expect(countOf(run, holds)).toBe(cells);
  });

  test('a curse that runs out passes the shield, and can end the run', () => {
    const run = draw(room(['priest']), ['RR.R..x'], 7);
    Object.assign(tombOf(run), { hp: 8, shield: 10 });
    pass(run, 2);
    expect(run.outcome).toBe('lost');
    expect(run.summary().stats).toMatchObject({ cause: 'curse', advice: 'curses' });
  });

  test('a large move drives the jackal back, and a small one does not', () => {
    const stepsAfter = (rows: string[]) => {
      const run = room(['jackal']);
      tombOf(run).guardians[0].steps = 1;
      return first(swap(draw(run, rows), at(2, 1), at(2, 0)), 'advanced').guardians[0].steps;
    };
    expect([stepsAfter(['RR.RR', '..R']), stepsAfter(['OO', '..O'])]).toEqual([3, 0]);
  });

  test('the cobra’s bite passes the shield', () => {
    const run = room(['cobra']);
    tombOf(run).shield = 10;
    expect(first(pass(run, 3), 'hurt')).toMatchObject({ damage: 5, blocked: 0 });
  });

  test('the scorpion stings for a strike, not for a shot, and never to death', () => {
    const stings = (letter: string, hp: number) => {
      const run = room(['scorpion']);
      tombOf(run).hp = hp;
      return all(firstWave(matchThree(run, letter)), 'hurt').map(({ damage }) => damage);
    };
    expect([stings('R', 50), stings('M', 50), stings('R', 1)]).toEqual([[2], [], []]);
  });

  test('the monkey steals gold, spoils specials, and gives the gold back when slain', () => {
    const run = draw(room(['monkey', 'priest']), ['RR.R.*@'], 7);
    tombOf(run).gold = 10;
    pass(run, 4);
    expect([tombOf(run).gold, countOf(run, ({ piece }) => piece.special)]).toEqual([2, 0]);
    tombOf(run).guardians.find(({ kind }) => kind === 'monkey').hp = 1;
    expect(all(matchThree(run, 'E'), 'gained')).toContainEqual({
      type: 'gained',
      gain: 'gold',
      amount: 8,
      relic: null,
    });
  });

  test.each([
    ['golem', [5, 2, 3]],
    ['wraith', [0, 6, 6]],
    ['djinn', [9, 0, 3]],
    ['mimic', [5, 3, 2]],
  ])('the %s takes its own share of three rubies, moons and eyes', (kind, damage) => {
    expect(['R', 'M', 'E'].map((letter) => damageBy(kind, letter))).toEqual(damage);
  });

  test('the mimic takes all of a wave with a blast', () => {
    expect(struck(swap(draw(room(['mimic']), ['-R.R']), 3, 2))).toMatchObject([
      { damage: 9, resisted: false },
    ]);
  });

  test('the priest mends every guardian', () => {
    const run = room(['priest', 'golem']);
    for (const guardian of tombOf(run).guardians) guardian.hp = 1;
    expect(all(pass(run, 7), 'mended').map(({ hp }) => hp)).toEqual([13, 13]);
  });

  test('the creeper regrows only while it is left alone', () => {
    const run = room(['creeper']);
    expect(all(matchThree(run, 'R'), 'mended')).toEqual([]);
    expect(first(pass(run), 'mended').amount).toBe(3);
  });

  test('the djinn drains the charge, and later whirls the board', () => {
    const run = room(['djinn']);
    run.world.state.players[0].charge = 9;
    expect(all(pass(run, 5), 'shuffled')).toMatchObject([{ cause: 'whirl' }]);
    expect(run.view(0).players[0].charge).toBe(1);
  });

  test('the sphinx takes half, and much from the relic that it names', () => {
    const damage = (letter: string) => {
      const run = room(['sphinx']);
      tombOf(run).guardians[0].riddle = 'coin';
      return damageIn(firstWave(matchThree(run, letter)));
    };
    expect([damage('M'), damage('O')]).toEqual([3, 12]);
  });

  test('the pharaoh summons beetles while there is room', () => {
    const run = room(['pharaoh']);
    Object.assign(tombOf(run), { hp: 500, mostHp: 500 });
    expect(all(pass(run, 9), 'summoned')).toHaveLength(2);
    expect(tombOf(run).guardians.map(({ kind }) => kind)).toEqual(['beetle', 'pharaoh', 'beetle']);
  });
});
