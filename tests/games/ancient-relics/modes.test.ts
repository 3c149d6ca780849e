import { describe, expect, test } from 'vitest';
import { playHeadless } from '../../../src/engine/headless.ts';
import { about } from '../../../src/games/ancient-relics/about.ts';
import { CHARM_IDS } from '../../../src/games/ancient-relics/content/charms.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import { legalSwaps, previewOf } from '../../../src/games/ancient-relics/protocol-moves.ts';
import { nextChamber } from '../../../src/games/ancient-relics/protocol-report.ts';
import { Refusal } from '../../../src/sim/refusal.ts';
import { all, at, draw, first, matchThree, pass, room, send, start, swap, tombOf } from './staging.ts';

const FREE = { board: { freeSwaps: true } };

function clear(run) {
  for (const guardian of tombOf(run).guardians) guardian.hp = 1;
  return matchThree(run, 'E');
}
const skipCharm = (run) => send(run, { type: 'charm', charm: null, drop: null });

function through(door: string) {
  const run = room(['beetle']);
  clear(run);
  skipCharm(run);
  Object.assign(tombOf(run), { hp: 10, gold: 0 });
  draw(run, ['RR.R']).world.state.raid.doors = [{ door, guardians: ['jackal'] }];
  send(run, { type: 'door', door: 0 });
  return run;
}

describe('Survival', () => {
  test('a cleared room loses its obstacles, keeps its specials, and offers three charms and then three doors', () => {
    const run = draw(room(['beetle']), ['EE.E', '', '', '', '', '', '', '3c.s.h*']);
    tombOf(run).guardians[0].hp = 1;
    swap(run, 3, 2);
    const { cells, offer, phase } = run.view(0);
    expect(
      cells.filter(({ piece, sand, chained }) => sand || chained || ['rock', 'chest'].includes(piece.kind)),
    ).toEqual([]);
    expect([cells[55].piece.special, phase, new Set(offer).size]).toEqual(['bomb', 'charm', 3]);
    expect(swap(run, 0, 1)).toEqual([]);
    send(run, { type: 'charm', charm: offer[1], drop: null });
    expect(run.view(0)).toMatchObject({ phase: 'door', tomb: { charms: [offer[1]] }, doors: { length: 3 } });
    const { guardians } = run.view(0).doors[2];
    send(run, { type: 'door', door: 2 });
    expect(
      tombOf(run)
        .guardians.map(({ kind }) => kind)
        .sort(),
    ).toEqual(guardians.sort());
    expect([run.tick, tombOf(run).room]).toEqual([1, 2]);
  });

  test('a cleared room gives back three tenths of the missing health', () => {
    const run = room(['beetle']);
    tombOf(run).hp = 10;
    expect(all(clear(run), 'gained').at(-1)).toMatchObject({ gain: 'heal', amount: 12 });
  });

  test('a sixth charm needs one dropped, and one that is not offered cannot be had', () => {
    const carried = CHARM_IDS.slice(0, 5);
    const run = room(['beetle'], [...carried]);
    clear(run);
    const { offer } = run.view(0);
    const other = CHARM_IDS.findLast((id) => !offer.includes(id));
    for (const [charm, drop] of [
      [offer[0], null],
      [offer[0], other],
      [other, carried[0]],
    ])
      expect(send(run, { type: 'charm', charm, drop })).toEqual([]);
    send(run, { type: 'charm', charm: offer[0], drop: carried[2] });
    expect(tombOf(run).charms).toEqual(carried.with(2, offer[0]));
  });

  test('a locked charm is never offered', () => {
    const run = room(['beetle'], [], { locked: CHARM_IDS.slice(2) });
    clear(run);
    expect(run.view(0).offer.sort()).toEqual(CHARM_IDS.slice(0, 2).sort());
  });

  test('wares cost gold, grow dearer, and are sold only between rooms and when they help', () => {
    const run = room(['beetle']);
    const buy = (ware: string) => send(run, { type: 'buy', ware }).length > 0;
    tombOf(run).gold = 100;
    expect(buy('whetstone')).toBe(false);
    clear(run);
    Object.assign(tombOf(run), { gold: 100, hp: 40 });
    const { offer } = run.view(0);
    expect(['salve', 'salve', 'reroll', 'whetstone', 'whetstone', 'whetstone'].map(buy)).toEqual([
      true,
      false,
      true,
      true,
      true,
      false,
    ]);
    expect(tombOf(run)).toMatchObject({ hp: 50, sharpness: 0.2, gold: 100 - 15 - 6 - 25 - 35 });
    expect(run.view(0).offer.filter((id) => offer.includes(id))).toEqual([]);
  });

  test('each door gives and takes', () => {
    const [hall, crypt, vault, spring, armoury, ruin] = [
      'hall',
      'crypt',
      'vault',
      'spring',
      'armoury',
      'ruin',
    ].map(through);
    const guardianOf = (run) => tombOf(run).guardians[0];
    const lying = (run, holds) => run.view(0).cells.filter(({ piece }) => holds(piece)).length;
    expect(guardianOf(crypt).hp).toBeGreaterThan(guardianOf(hall).hp);
    expect(guardianOf(ruin).hp).toBeLessThan(guardianOf(hall).hp);
    expect([lying(ruin, ({ layers }) => layers), lying(vault, ({ kind }) => kind === 'chest')]).toEqual([
      4, 4,
    ]);
    expect([
      lying(armoury, ({ special }) => special),
      guardianOf(armoury).steps,
      guardianOf(hall).steps,
    ]).toEqual([2, 2, 3]);
    expect(tombOf(spring).hp).toBe(28);
    for (const run of [crypt, spring]) clear(run);
    expect([tombOf(crypt).mostHp, crypt.view(0).phase, spring.view(0).phase]).toEqual([55, 'charm', 'door']);
  });

  test('twelve rooms, with each boss once, are a win', () => {
    const run = start();
    const lairs = [];
    while (clear(run) && run.outcome === 'running') {
      skipCharm(run);
      send(run, { type: 'door', door: 0 });
      if (tombOf(run).door === 'lair') lairs.push(tombOf(run).room);
    }
    expect([run.outcome, lairs]).toEqual(['won', [4, 8, 12]]);
    const bosses = { 'slain:sphinx': 1, 'slain:pharaoh': 1, 'slain:colossus': 1 };
    expect(run.progress().counts).toMatchObject({ rooms: 12, bosses: 3, wins: 1, ...bosses });
  });
});

describe('Dig', () => {
  function firstSwapIn(chamber: number, seed: number) {
    const run = start({ mode: 'dig', chamber }, seed);
    const [from, to] = run.world.tables.chambers[chamber].firstSwap;
    return first(swap(run, from, to), 'cleared');
  }
  const chamber = (row: object) => start({ mode: 'dig', tuning: { ...FREE, chambers: { 1: row } } });

  test.each([
    [0, 3],
    [2, 2],
    [4, 1],
  ])('a chamber cleared after %d idle moves has %d stars, and opens the next', (idle, stars) => {
    const run = chamber({ moves: 5, spare: [2, 4] });
    pass(run, idle);
    run.world.state.tally.fill(999);
    pass(run);
    expect([run.outcome, run.summary().marks.stars, nextChamber(run.progress())]).toEqual(['won', stars, 2]);
  });

  test.each([
    [2, 'row'],
    [3, 'bomb'],
    [4, 'sun'],
  ])('the swap that chamber %d points out makes a %s, whatever lies around it', (chamber, special) => {
    for (let seed = 1; seed <= 40; seed++)
      expect(firstSwapIn(chamber, seed).made.map(({ piece }) => piece.special)).toContain(special);
  });

  test('the swap that chamber 1 points out lines up rubies, and that of chamber 5 joins two specials', () => {
    for (let seed = 1; seed <= 40; seed++) {
      expect(firstSwapIn(1, seed).matches.map(({ relic }) => relic)).toContain('ruby');
      expect(firstSwapIn(5, seed).blasts[0].blast).toBe('wide-cross');
    }
  });

  test('with no moves left it is lost, with advice, and a curse takes two', () => {
    const run = draw(chamber({ moves: 4 }), ['RR.R..x'], 7);
    expect(first(pass(run, 2), 'forfeited')).toMatchObject({ what: 'moves', amount: 2 });
    expect([run.outcome, nextChamber(run.progress())]).toEqual(['lost', 1]);
    expect(run.summary().stats).toMatchObject({ stars: 0, advice: 'power' });
  });
});

test('the daily is 30 moves, and is known by its longest cascade', () => {
  const run = playHeadless(game, { bot: 'random', seed: 1, setup: { mode: 'daily' } });
  expect([run.outcome, run.tick]).toEqual(['won', 30]);
  const { marks, stats } = run.summary();
  expect(about.reach(marks)).toBe(`Cascade ×${stats.longestCascade}`);
});

describe('Duo', () => {
  const duo = (setup = {}) => start({ mode: 'duo', tuning: FREE, ...setup });

  test('only the seat whose turn it is moves, and a match of four keeps the turn', () => {
    const run = draw(duo(), ['RR.R', '..R']);
    const four = { type: 'swap', from: at(2, 1), to: 2 };
    expect(send(run, four, 1)).toEqual([]);
    expect(all(send(run, four, 0), 'turn')).toEqual([{ type: 'turn', seat: 0, kept: true }]);
    pass(run);
    expect(run.view(0)).toMatchObject({
      turn: 1,
      movesLeft: 19,
      players: [{ hero: 'raider' }, { hero: 'knight', score: 0, charge: 14 }],
    });
  });

  test.each([
    [null, 'won', 70],
    ['partner', 'lost', 30],
  ])('a versus that the second seat wins, with the bot %s, is %s', (bot, outcome, score) => {
    const run = duo({ seats: [{ name: 'Ana' }, { name: 'Bora' }] });
    run.submit(1, { type: 'join', bot });
    [30, 70].forEach((points, seat) => (run.world.state.players[seat].score = points));
    pass(run, 20);
    expect(run.outcome).toBe(outcome);
    expect(run.summary()).toMatchObject({ score, marks: { winner: 1, winnerName: 'Bora' } });
  });

  test('together they take turns against the tomb, and a bot leaves the choices to a person', () => {
    const turnAfterRoom = (bot) => {
      const run = duo({ contest: 'together' });
      run.submit(1, { type: 'join', bot });
      clear(run);
      return run.view(0).turn;
    };
    expect([turnAfterRoom(null), turnAfterRoom('partner')]).toEqual([1, 0]);
  });

  test.each([1, 2, 3, 4])('a versus opens with no four to take (seed %d)', (seed) => {
    const { cells } = start({ mode: 'duo' }, seed).view(0);
    const { board } = game.tables;
    const made = legalSwaps(cells, board).flatMap(({ from, to }) => previewOf(cells, board, from, to).made);
    expect(made).toEqual([]);
  });

  test('one device has both seats, unless a bot is the partner', () => {
    expect(
      ['friend', 'easy'].map((partner) => game.localSeats(game.parseSetup({ mode: 'duo', partner }))),
    ).toEqual([[0, 1], [0]]);
  });
});

test.each([
  { chamber: 2 },
  { mode: 'dig', chamber: 61 },
  { mode: 'dig', twists: ['hoard'] },
  { mode: 'daily', contest: 'versus' },
  { players: 2 },
  { tuning: { board: { kinds: 3 } } },
])('the setup %j is refused', (setup) => {
  expect(() => start(setup)).toThrow(Refusal);
});
