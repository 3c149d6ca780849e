import * as v from 'valibot';
import { beforeEach, expect, test } from 'vitest';
import { ReplaySession } from '../../src/engine/replay-session.ts';
import { verifyReplay } from '../../src/engine/replay.ts';
import { parse } from '../../src/sim/refusal.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { tallyGame } from '../storage/tally-game.ts';
import { FakeClock, inputsOf, loadDatabase, Tab } from './device.ts';

const BOT_CARD = 99;
const stateSchema = v.object({ hands: v.array(v.array(v.number())), people: v.array(v.number()) });

/** Three seats draw cards, and each sees only its own hand. People hold the first and the last. */
const game = {
  ...tallyGame('cards', 0),
  localSeats: () => [0, 2],
  sharing: { mostSeats: 3, standIn: 'dealer', colours: [], rowLength: 1 },
  bots: {
    dealer: {
      lookEveryTicks: 1,
      start: () => ({ look: ({ hand }) => (hand.length ? [] : [draw(BOT_CARD)]) }),
    },
  },
  parseSetup: () => ({ mode: 'only', players: 3 }),
  parseState: (input) => parse(stateSchema, input, 'state'),
  parseCommand: (input) => (input.type === 'draw' ? input : null),
  create: () => ({ hands: [[], [], []], people: [] }),
  apply({ state }, seat, command) {
    if (command.type === 'draw') state.hands[seat].push(command.card);
    if (command.type === 'join' && command.bot === null) state.people.push(seat);
  },
  view: ({ state }, seat, lend) => ({ entities: lend(0), seat, hand: [...state.hands[seat]] }),
  summary: ({ state }) => ({
    score: state.hands.flat().length,
    marks: {},
    assists: [],
    stats: structuredClone(state),
  }),
  progress: () => ({ counts: {}, bests: {}, unlocks: [] }),
};

const draw = (card: number) => ({ type: 'draw', card });
const newTab = (clock = new FakeClock()) => new Tab(clock, { loadGame: async () => game });
const handsIn = ({ view, otherViews }) => [view, ...otherViews].map(({ seat, hand }) => [seat, hand]);
const stateOf = async (tab: Tab) => (await tab.solo.finish()).record.summary.stats;

async function afterOneCardEach() {
  const tab = newTab();
  const opened = await tab.start('cards');
  tab.solo.frame([...inputsOf([draw(1)], 0), ...inputsOf([draw(2)], 2)], null);
  await tab.play(2);
  return { tab, opened };
}

beforeEach(() => loadDatabase());

test('two people at one device each play their seat and see its view, and a stand-in takes the third', async () => {
  const { tab, opened } = await afterOneCardEach();
  expect(opened.seats).toEqual([0, 2]);
  expect(handsIn(tab.snapshot)).toEqual([
    [0, [1]],
    [2, [2]],
  ]);
  expect(await stateOf(tab)).toEqual({ hands: [[1], [BOT_CARD], [2]], people: [0, 2] });
});

test.each([1, 3, -1, 0.5])(
  'a command for seat %s, which the device does not hold, is dropped',
  async (seat) => {
    const { tab } = await afterOneCardEach();
    expect(tab.solo.frame(inputsOf([draw(7)], seat), null).commands).toBe(tab.snapshot.commands);
    expect((await stateOf(tab)).hands).toEqual([[1], [BOT_CARD], [2]]);
  },
);

test('a save comes back with both seats, and its replay shows both and verifies', async () => {
  const { tab } = await afterOneCardEach();
  expect(await tab.solo.pause()).toBe('saved');

  const later = newTab(tab.clock);
  const resumed = await later.resume('cards');
  expect(resumed.seats).toEqual([0, 2]);
  expect(handsIn(resumed.snapshot)).toEqual(handsIn(tab.snapshot));
  later.solo.frame(inputsOf([draw(3)], 2), null);
  await later.play(2);
  const hands = [
    [0, [1]],
    [2, [2, 3]],
  ];
  expect(handsIn(later.snapshot)).toEqual(hands);

  const replay = readReplayFile(later.solo.exportReplay());
  expect(verifyReplay(game, replay).kind).toBe('holds');
  const shown = new ReplaySession(game, replay, [], new FakeClock());
  expect(shown.open().seats).toEqual([0, 2]);
  expect(handsIn(shown.frame(10, null))).toEqual(hands);
  expect(shown.scan().verdict).toMatchObject({ kind: 'holds', byBot: false });
});

test('a game that names no seats gives the device the first alone', async () => {
  const tab = new Tab(new FakeClock(), { loadGame: async () => ({ ...game, localSeats: undefined }) });
  const { seats, snapshot } = await tab.start('cards');
  expect(seats).toEqual([0]);
  expect(snapshot).not.toHaveProperty('otherViews');
});

test('a game with one view sends no other, though the device holds two seats', async () => {
  const tab = new Tab(new FakeClock(), { loadGame: async () => ({ ...game, hasOneView: true }) });
  const { seats, snapshot } = await tab.start('cards');
  expect(seats).toEqual([0, 2]);
  expect(snapshot).not.toHaveProperty('otherViews');
});
