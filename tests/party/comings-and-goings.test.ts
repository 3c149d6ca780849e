/** Friends who arrive late, leave, lock their phones and open second tabs. */
import { describe, expect, test } from 'vitest';
import { freeName } from '../../src/engine/party/names.ts';
import { BAD, Evening, names, QUICK_DEFEAT } from './evening.ts';

async function lobbyOf(...people: string[]) {
  const evening = new Evening(BAD);
  for (const name of people) await evening.arrive(name);
  return [evening, ...evening.people] as const;
}

describe('the lead', () => {
  test.each([
    ['is suspended with the socket open', (ann, isGone) => ann.cut(isGone), 4000],
    ['is in another app', (ann, isGone) => ann.guest.setAttention(isGone ? 'hidden' : 'here'), 1000],
  ])('passes on while the leader %s, and comes back', async (_, go, withinMs) => {
    const [evening, ann, bo] = await lobbyOf('Ann', 'Bo');
    go(ann, true);
    evening.pass(withinMs);
    expect(bo.guest.lobby.leader).toBe(bo.me.id);
    go(ann, false);
    evening.pass(1000);
    expect(bo.guest.lobby.leader).toBe(ann.me.id);

    go(ann, true);
    evening.pass(withinMs);
    bo.guest.note({ type: 'start', keepsLost: true });
    await evening.until(() => bo.guest.match);
    bo.guest.attend(true);
    // The match does not wait for a screen that nobody is loading.
    await evening.until(() => bo.guest.lobby.phase === 'playing', 2);
    expect(evening.run.bots).toEqual(['ally', null]);
  });
});

describe('in the lobby', () => {
  test('one who leaves has no seat in the match', async () => {
    const [evening, ann, bo] = await lobbyOf('Ann', 'Bo', 'Cy');
    bo.leave();
    evening.pass(1000);
    expect(names(ann)).toEqual(['Ann', 'Cy']);
    await evening.start();
    expect(evening.run.world.setup.players).toBe(2);
  });

  test('nor has one who cannot be heard, who waits for the next match on waking', async () => {
    const evening = new Evening(BAD, { setup: { tuning: QUICK_DEFEAT } });
    const [ann, bo] = [await evening.arrive('Ann'), await evening.arrive('Bo')];
    bo.guest.note({ type: 'name', name: 'Bora' });
    evening.pass(1000);
    bo.cut();
    evening.pass(4000);
    await evening.start();
    expect(evening.run.world.setup.players).toBe(1);
    bo.cut(false);
    evening.pass(1000);
    expect([bo.guest.you, bo.guest.refused, ann.guest.lobby.waiting]).toEqual([0, null, ['Bora']]);

    void evening.server.match.end(0);
    evening.pass(1000);
    expect([names(bo), bo.me.name, bo.guest.lobby.waiting]).toEqual([['Ann', 'Bora'], 'Bora', []]);
  });

  test('one who is ready keeps the seat through a stall, but not once the link has closed', async () => {
    const [evening, ann, bo, cy] = await lobbyOf('Ann', 'Bo', 'Cy');
    for (const { guest } of [bo, cy]) guest.note({ type: 'ready', ready: true });
    evening.pass(1000);
    for (const person of [bo, cy]) person.cut();
    evening.server.disconnect(cy.peer);
    evening.pass(4000);
    ann.guest.note({ type: 'start' });
    await evening.until(() => ann.guest.match);
    ann.guest.attend(true);
    evening.pass(2000);
    expect([names(ann), ann.guest.lobby.phase]).toEqual([['Ann', 'Bo'], 'loading']);
  });

  test('a second tab takes over its device’s seat, and the first is told', async () => {
    const [evening, ann, bo] = await lobbyOf('Ann', 'Bo');
    const tab = await evening.arrive('Bo');
    evening.pass(1000);
    expect(names(ann)).toEqual(['Ann', 'Bo']);
    expect([bo.guest.refused, tab.guest.you]).toEqual(['replaced', bo.guest.you]);
  });

  test('a player cannot rename themselves as another, but can keep their own name', async () => {
    const [evening, ann, bo] = await lobbyOf('Ann', 'Bo');
    bo.guest.note({ type: 'name', name: 'Ann' });
    ann.guest.note({ type: 'name', name: 'Ann' });
    evening.pass(1000);
    expect(names(ann)).toEqual(['Ann', 'Ann 2']);
  });

  test.each([
    ['ann', 'ann 2'],
    [' Ann ', 'Ann 2'],
    ['Ａnn', 'Ａnn 2'],
    ['A\u200bnn', 'A\u200bnn 2'],
    ['Sixteen letters!', 'Sixteen letter 3'],
    ['', '2'],
    ['Anna', 'Anna'],
  ])('the name “%s” becomes “%s”', (wanted, given) => {
    expect(freeName(wanted, ['Ann', 'Sixteen letters!', 'Sixteen letter 2'])).toBe(given);
  });
});

describe('in a room’s match', () => {
  test('a friend takes a bot’s seat, under their own name, and keeps it through a lost link', async () => {
    const [evening, ann] = await lobbyOf('Ann');
    ann.guest.note({ type: 'add-bot' });
    await evening.start();
    const bo = await evening.arrive('Bo');
    bo.guest.attend(true);
    evening.pass(1000);
    expect([bo.guest.match.seat, evening.run.bots]).toEqual([1, [null, null]]);
    expect(ann.snapshot.names).toEqual(['Ann', 'Bo']);

    evening.server.disconnect(bo.peer);
    expect((await evening.arrive('Cy')).guest.match).toBeNull();
    expect((await evening.arrive('Bo')).guest.match.seat).toBe(1);
  });

  test('a seat that was left is its player’s until a friend takes it, and is not in the next match', async () => {
    const evening = new Evening(BAD);
    const [ann, bo, cy] = await evening.start('Ann', 'Bo', 'Cy');
    for (const person of [bo, cy]) person.leave();
    evening.pass(1000);
    expect(evening.run.bots).toEqual([null, 'ally', 'ally']);
    const back = await evening.arrive('Cy');
    expect(back.guest.match.seat).toBe(2);
    expect((await evening.arrive('Di')).guest.match.seat).toBe(1);

    back.leave();
    evening.pass(1000);
    void evening.server.match.end(0);
    evening.pass(1000);
    expect(names(ann)).toEqual(['Ann', 'Di']);
  });

  test('only the leader frees a seat, and only one whose player cannot be heard', async () => {
    const evening = new Evening(BAD);
    const [ann, bo, cy] = await evening.start('Ann', 'Bo', 'Cy');
    const di = await evening.arrive('Di');
    cy.cut();
    evening.pass(4000);
    bo.guest.note({ type: 'remove', id: cy.me.id });
    ann.guest.note({ type: 'remove', id: bo.me.id });
    evening.pass(1000);
    expect(names(di)).toEqual(['Ann', 'Bo', 'Cy']);

    ann.guest.note({ type: 'remove', id: cy.me.id });
    await evening.until(() => di.guest.match);
    cy.cut(false);
    evening.pass(1000);
    expect([di.guest.match.seat, cy.guest.isSeated, ann.guest.lobby.waiting]).toEqual([2, false, ['Cy']]);
  });

  test('a fifth person is turned away', async () => {
    const evening = new Evening();
    await evening.start('Ann', 'Bo', 'Cy', 'Di');
    expect((await evening.arrive('Ed')).guest.refused).toBe('full');
  });
});
