import { describe, expect, test } from 'vitest';
import { BAD, Evening, names, QUICK_DEFEAT } from './evening.ts';

describe('the lobby', () => {
  test('names, colours, the difficulty and bot seats become the setup', async () => {
    const evening = new Evening(BAD);
    const ann = await evening.arrive('Ann', { colour: 'jade' });
    const bo = await evening.arrive('Ann', { token: 'another-token', colour: 'jade' });
    expect(bo.me).toMatchObject({ name: 'Ann 2', colour: 'azure' });
    ann.guest.note({ type: 'add-bot' });
    ann.guest.note({ type: 'choose', choices: { difficulty: 'hard' } });
    evening.pass(1000);
    bo.guest.note({ type: 'name', name: ' <b>보\n</b>\u202e' });
    bo.guest.note({ type: 'colour', colour: 'gold' });
    bo.guest.note({ type: 'colour', colour: 'jade' });
    await evening.start();
    expect(evening.run.world.setup).toMatchObject({
      difficulty: 'hard',
      players: 3,
      seats: [
        { name: 'Ann', colour: 'jade' },
        { name: '<b>보 </b>', colour: 'gold' },
        { name: '', colour: 'azure' },
      ],
    });
    expect(evening.run.bots).toEqual([null, null, 'ally']);
  });

  test('only the leader arranges it, and cannot start before the others are ready', async () => {
    const evening = new Evening();
    const [ann, bo] = [await evening.arrive('Ann'), await evening.arrive('Bo')];
    ann.guest.note({ type: 'start' });
    ann.guest.note({ type: 'ready', ready: true });
    ann.guest.note({ type: 'choose', choices: { difficulty: 'absurd' } });
    bo.guest.note({ type: 'choose', choices: { difficulty: 'easy' } });
    bo.guest.note({ type: 'add-bot' });
    bo.guest.note({ type: 'remove', id: ann.me.id });
    bo.guest.note({ type: 'start' });
    const endMs = evening.nowMs + 1000;
    await evening.until(() => evening.nowMs > endMs);
    expect(bo.guest.lobby).toMatchObject({ phase: 'lobby', leader: ann.me.id });
    expect(bo.guest.lobby.choices).toEqual({});
    expect(names(bo)).toEqual(['Ann', 'Bo']);

    ann.guest.note({ type: 'remove', id: bo.me.id });
    await evening.until(() => bo.guest.refused);
    expect(bo.guest.refused).toBe('removed');
  });

  test('a person takes a bot’s seat, and a fifth person is turned away', async () => {
    const evening = new Evening();
    const ann = await evening.arrive('Ann');
    for (let bot = 0; bot < 5; bot++) ann.guest.note({ type: 'add-bot' });
    evening.pass(500);
    expect(names(ann)).toEqual(['Ann', '', '', '']);
    for (const name of ['Bo', 'Cy', 'Di']) await evening.arrive(name);
    expect((await evening.arrive('Ed')).guest.refused).toBe('full');
    evening.pass(500);
    expect(names(ann)).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
  });

  test('the lead passes on when the leader goes, whose seat is freed after 30 s', async () => {
    const evening = new Evening();
    const [ann, bo] = [await evening.arrive('Ann'), await evening.arrive('Bo')];
    evening.server.disconnect(ann.peer);
    evening.pass(29_000);
    expect(bo.guest.lobby.leader).toBe(bo.me.id);
    expect(names(bo)).toEqual(['Ann', 'Bo']);
    evening.pass(2000);
    expect(names(bo)).toEqual(['Bo']);
  });

  test('another version is told so, whether its rules or its protocol differ', async () => {
    const evening = new Evening(BAD);
    const ann = await evening.arrive('Ann');
    expect((await evening.arrive('Bo', { edition: 'older' })).guest.refused).toBe('version');

    const answers = [];
    const newer = evening.server.connect({ send: (bytes) => answers.push(bytes), close() {} });
    evening.server.receive(newer, Uint8Array.of(3, 7, 7));
    evening.pass(500);
    expect(answers[0][0]).toBe(2);
    expect(names(ann)).toEqual(['Ann']);

    ann.connect();
    ann.guest.receive(Uint8Array.of(3, 7, 7));
    expect(ann.guest.refused).toBe('version');
  });
});

describe('in play', () => {
  test('a silent guest’s seat goes to a bot within 4 s, and comes back with the link', async () => {
    const evening = new Evening(BAD);
    const [ann, bo] = await evening.start('Ann', 'Bo');
    bo.cut();
    bo.send({ type: 'special', aim: 0 });
    evening.pass(4000);
    expect(evening.run.bots).toEqual([null, 'ally']);
    expect(ann.snapshot.view.heroes[1].player).toBe('bot');
    expect(bo.guest.isInTouch).toBe(false);

    bo.cut(false);
    evening.pass(1000);
    bo.send({ type: 'steer', x: 3, y: 0 });
    evening.pass(1000);
    expect(evening.run.bots).toEqual([null, null]);
    // The special that waited out the silence is not cast late.
    expect(evening.commandsOf(1)).toEqual([{ type: 'steer', x: 3, y: 0 }]);
  });

  test('a guest who comes back over a new link has the same seat, which a stranger cannot take', async () => {
    const evening = new Evening(BAD);
    const [, bo] = await evening.start('Ann', 'Bo', 'Cy');
    evening.server.disconnect(bo.peer);
    evening.pass(35_000);
    expect((await evening.arrive('Bo', { token: 'a-strangers-token' })).guest.match).toBeNull();

    const again = await evening.arrive('Bob', { token: bo.identity.token });
    again.guest.attend(true);
    evening.pass(1000);
    expect(again.guest.match.seat).toBe(1);
    expect(again.snapshot.view.wave).toBe(evening.run.view(1).wave);
    expect(evening.run.bots).toEqual([null, null, null]);
  });

  test('a command whose link died before its confirmation is not sent again over the next', async () => {
    const evening = new Evening();
    const [, bo] = await evening.start('Ann', 'Bo');
    bo.down.cut = true;
    bo.send({ type: 'special', aim: 0 });
    evening.pass(500);
    bo.connect();
    evening.pass(1000);
    bo.send({ type: 'steer', x: 1, y: 0 });
    evening.pass(500);
    expect(evening.commandsOf(1).map(({ type }) => type)).toEqual(['special', 'steer']);
  });

  test('a room plays on while one player is in a menu, and waits while all are', async () => {
    const evening = new Evening();
    const [ann, bo] = await evening.start('Ann', 'Bo');
    ann.guest.attend(false);
    evening.pass(2000);
    expect(evening.run.bots).toEqual(['ally', null]);
    expect(evening.run.seconds).toBeGreaterThan(1.9);

    bo.guest.attend(false);
    evening.pass(100);
    const { seconds } = evening.run;
    evening.pass(5000);
    expect(evening.run.seconds).toBe(seconds);
    ann.guest.attend(true);
    evening.pass(1000);
    expect(Math.abs(evening.run.seconds - seconds - 1)).toBeLessThan(0.1);
  });

  test('one who missed the end still gets the record, and the same players can play again', async () => {
    const evening = new Evening(BAD, { setup: { tuning: QUICK_DEFEAT } });
    const [ann, bo] = await evening.start('Ann', 'Bo');
    evening.server.disconnect(bo.peer);
    await evening.until(() => ann.guest.match.record, 900);
    bo.connect();
    await evening.until(() => bo.guest.match.record);
    expect(bo.guest.match.record).toBe(ann.guest.match.record);

    await evening.start();
    expect([ann, bo].map(({ guest }) => guest.match)).toMatchObject([
      { number: 2, seat: 0, record: null },
      { number: 2, seat: 1, record: null },
    ]);
  });
});
