/** What the leader chooses for all, and what each player picks for their seat. */
import { expect, test } from 'vitest';
import { games } from '../../src/games/about.ts';
import { loadGame } from '../../src/games/rules.ts';
import { BAD, Evening, game } from './evening.ts';

/** A game with a pet for each seat in its mode `picnic`. It notes the last setup that it was given. */
function picnic() {
  const asked = { setup: null };
  const rules = {
    ...game,
    sharing: { ...game.sharing, seatChoice: { key: 'pet', ids: ['cat', 'dog', 'owl'], modes: ['picnic'] } },
    parseSetup(setup) {
      if (['picnic', 'walk'].includes(setup.mode)) asked.setup = setup;
      return game.parseSetup({ players: setup.players });
    },
  };
  return { asked, evening: new Evening(BAD, { rules }) };
}

test('the leader’s choices and each seat’s pick become the setup, and a bot’s pick is the leader’s to change', async () => {
  const { asked, evening } = picnic();
  const [ann, bo] = [await evening.arrive('Ann'), await evening.arrive('Bo')];
  ann.guest.note({ type: 'choose', choices: { mode: 'picnic', twists: ['rain'], tuning: {}, players: 1 } });
  bo.guest.note({ type: 'pick', id: bo.me.id, pick: 'dog' });
  evening.pass(1000);
  for (let bots = 0; bots < 2; bots++) ann.guest.note({ type: 'add-bot' });
  evening.pass(1000);
  const { players, choices } = bo.guest.lobby;
  expect(choices).toEqual({ mode: 'picnic', twists: ['rain'] });
  expect(players.map(({ pick }) => pick)).toEqual(['cat', 'dog', 'owl', 'cat']);

  ann.guest.note({ type: 'pick', id: players[3].id, pick: 'dog' });
  ann.guest.note({ type: 'pick', id: bo.me.id, pick: 'owl' });
  ann.guest.note({ type: 'pick', id: ann.me.id, pick: 'dragon' });
  bo.guest.note({ type: 'pick', id: players[2].id, pick: 'cat' });
  await evening.start();
  const seats = ['cat', 'dog', 'owl', 'dog'].map((pet) => expect.objectContaining({ pet }));
  expect(asked.setup).toEqual({ mode: 'picnic', twists: ['rain'], players: 4, seats });
});

test('a change of mode asks everyone again, and a mode with no seat choice is given none', async () => {
  const { asked, evening } = picnic();
  const [ann, bo] = [await evening.arrive('Ann'), await evening.arrive('Bo')];
  const isReadyAfter = (choices) => {
    bo.guest.note({ type: 'ready', ready: true });
    evening.pass(1000);
    ann.guest.note({ type: 'choose', choices });
    evening.pass(1000);
    return bo.me.ready;
  };
  const changes = [{ mode: 'picnic' }, { mode: 'picnic', twists: ['rain'] }, { mode: 'walk' }];
  expect(changes.map(isReadyAfter)).toEqual([true, true, false]);
  await evening.start();
  expect(Object.keys(asked.setup.seats[0])).toEqual(['name', 'colour']);
});

test.each(games.filter(({ party }) => party))('$id’s rules take all that its lobby offers', async (about) => {
  const { modes, choice, seatChoice } = about.party;
  const { sharing, parseSetup, career } = await loadGame(about.id);
  const ids = (await seatChoice?.alternatives())?.map(({ id }) => id);
  expect(seatChoice && { key: seatChoice.key, modes: seatChoice.modes, ids }).toEqual(sharing.seatChoice);
  expect(career?.feats[`${seatChoice?.key}:${ids?.[0]}`]).toBeUndefined();
  for (const mode of modes) {
    expect(about.modes.find(({ id }) => id === mode).ranked).toBe(true);
    const twists = career?.twistModes.includes(mode) && { twists: Object.keys(career.twists) };
    const seats = seatChoice?.modes.includes(mode) ? ids.map((id) => ({ [seatChoice.key]: id })) : [{}];
    for (const chosen of choice?.alternatives.map(({ id }) => ({ [choice.key]: id })) ?? [{}]) {
      const choices = { mode, ...chosen, ...twists, ...career?.earned(mode, () => true) };
      for (const seat of seats)
        expect(parseSetup({ ...choices, players: 2, seats: [seat, seat] })).toMatchObject({
          ...choices,
          seats: [seat, seat],
        });
      // The longest choices must fit in a packet.
      const evening = new Evening(undefined, { rules: await loadGame(about.id) });
      const { guest } = await evening.arrive('Ann');
      guest.note({ type: 'choose', choices });
      evening.pass(300);
      expect(guest.lobby.choices).toEqual(choices);
    }
  }
});
