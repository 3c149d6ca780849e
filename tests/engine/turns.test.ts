import { beforeEach, describe, expect, test } from 'vitest';
import { TURN_KEPT_MS } from '../../src/engine/party/limits.ts';
import { ReplaySession } from '../../src/engine/replay-session.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { Evening } from '../party/evening.ts';
import { FakeClock, loadDatabase, storageSettles, Tab } from './device.ts';
import { BOT_NUMBER, game, say, TURN_SECONDS } from './turn-game.ts';

const newTab = (clock = new FakeClock()) => new Tab(clock, { loadGame: async () => game });

async function playing() {
  const tab = newTab();
  await tab.start('turns');
  await tab.play(1);
  return tab;
}

beforeEach(() => loadDatabase());

describe('on one device', () => {
  test('no tick passes while it waits, and the page is told that it need not ask', async () => {
    const tab = await playing();
    await tab.play(60);
    expect(tab.snapshot).toMatchObject({ tick: 0, waiting: true, ticksPerRealSecond: 0 });
  });

  test("a move is played in its own frame, and the bot's only once the turn has stood", async () => {
    const tab = await playing();
    expect(tab.frame([say(1)])).toMatchObject({ tick: 1, events: [{ number: 1 }], waiting: true });
    await tab.play(TURN_SECONDS - 0.2);
    expect(tab.snapshot.tick).toBe(1);
    expect(tab.snapshot).not.toHaveProperty('ticksPerRealSecond');
    await tab.play(2);
    expect(tab.snapshot).toMatchObject({ view: { moves: [1, BOT_NUMBER] }, ticksPerRealSecond: 0 });
  });

  test('each move is stored with no later frame, however soon it follows the last', async () => {
    const tab = new Tab(new FakeClock(), { loadGame: async () => ({ ...game, localSeats: () => [0, 1] }) });
    await tab.start('turns');
    tab.solo.resume();
    tab.solo.frame([{ seat: 0, command: say(1) }], null);
    await Promise.resolve();
    tab.solo.frame([{ seat: 1, command: say(2) }], null);
    await storageSettles();
    await storageSettles();
    expect((await newTab(tab.clock).resume('turns')).snapshot.view.moves).toEqual([1, 2]);
  });

  test('the speed setting is not noted on the record', async () => {
    const tab = await playing();
    tab.frame([{ type: 'speed', percent: 50 }]);
    expect((await tab.solo.finish()).record.speedPercent).toBe(100);
  });

  test('a replay goes by moves, one at a time, however long its player thought', async () => {
    const tab = await playing();
    for (const number of [1, 2, 3]) {
      tab.frame([say(number)]);
      await tab.play(5 * number);
    }
    const replay = new ReplaySession(game, readReplayFile(tab.solo.exportReplay()), [], new FakeClock());
    replay.open();
    const ticks = Array.from({ length: 8 }, () => replay.frame(10, null).tick);
    expect(ticks).toEqual([1, 2, 3, 4, 5, 6, 6, 6]);
    expect(replay.seek(3).view.moves).toEqual([1, BOT_NUMBER, 2]);
    expect(replay.scan().verdict.kind).toBe('holds');
  });
});

describe('over a link', () => {
  async function twoPlayers() {
    const evening = new Evening(undefined, { rules: game, ticksBetweenViews: 1 });
    return [evening, ...(await evening.start('Ada', 'Bo'))];
  }

  test('a guest sees a move and its score as soon as they arrive', async () => {
    const [evening, ada, bo] = await twoPlayers();
    for (const [tick, person] of [ada, bo, ada].entries()) {
      person.send(say(tick));
      evening.pass(100);
      expect(bo.snapshot).toMatchObject({ tick: tick + 1, score: tick + 1 });
      evening.pass(1100);
    }
  });

  test('a player who looks away keeps their turn for a minute, and then the bot takes it', async () => {
    const [evening, ada] = await twoPlayers();
    ada.guest.attend(false);
    evening.pass(TURN_KEPT_MS - 1000);
    expect(evening.run.tick).toBe(0);
    evening.pass(3000);
    expect(evening.run.world.state.moves).toEqual([BOT_NUMBER]);
  });
});
