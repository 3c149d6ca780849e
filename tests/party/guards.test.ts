/** What a faulty guest sends must change nothing for the others. */
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { ByteReader } from '../../src/engine/party/bytes.ts';
import { DeltaReader, DeltaWriter } from '../../src/engine/party/delta.ts';
import { PROTOCOL } from '../../src/engine/party/limits.ts';
import { Evening } from './evening.ts';

const SPECIAL = { command: { type: 'special', aim: 0 } };
let evening: Evening;
let ann, bo;
let serial: number;

beforeEach(async () => {
  evening = new Evening();
  [ann, bo] = await evening.start('Ann', 'Bo');
  serial = 1_000_000;
});

function packet(messages, extra = {}) {
  const writer = new DeltaWriter();
  writer.value({
    serial: ++serial,
    hello: null,
    got: 0,
    playing: 1,
    attention: 'here',
    first: bo.peer.heard,
    messages,
    ...extra,
  });
  return writer.packet(0);
}

function expectAnnPlaysOn() {
  ann.send({ type: 'steer', x: 5, y: 0 });
  evening.pass(500);
  expect(evening.commandsOf(0)).toEqual([{ type: 'steer', x: 5, y: 0 }]);
  expect(ann.guest.lobby.phase).toBe('playing');
  expect(evening.run.tick - ann.snapshot.tick).toBeLessThan(5);
}

test('a repeated packet, or a repeated message in a new one, is taken once', () => {
  const first = bo.peer.heard;
  const once = packet([SPECIAL]);
  for (const bytes of [once, once, packet([SPECIAL], { first })]) bo.up.deliver(bytes);
  expect(evening.commandsOf(1)).toEqual([SPECIAL.command]);
});

test('a packet over 1,200 bytes is dropped whole', () => {
  bo.up.deliver(packet([SPECIAL], { padding: 'x'.repeat(1200) }));
  expect(evening.commandsOf(1)).toEqual([]);
  bo.up.deliver(packet([SPECIAL], { padding: 'x'.repeat(1000) }));
  expect(evening.commandsOf(1)).toEqual([SPECIAL.command]);
});

test('a flood is cut to 90 packets and 240 commands a second', () => {
  const steer = { command: { type: 'steer', x: 1, y: 0 } };
  for (let sent = 0; sent < 1000; sent++) bo.up.deliver(packet([steer]));
  expect(evening.commandsOf(1).length).toBeGreaterThan(80);
  expect(evening.commandsOf(1).length).toBeLessThanOrEqual(90);
  evening.pass(2000);
  const before = evening.commandsOf(1).length;
  for (let sent = 0; sent < 50; sent++) bo.up.deliver(packet(Array(20).fill(steer)));
  expect(evening.commandsOf(1).length - before).toBe(240);
  expectAnnPlaysOn();
});

test('nothing that a guest says reaches another’s seat, or the host’s own commands', () => {
  const logged = evening.run.log.length;
  const hello = { edition: evening.edition, ...ann.identity };
  const barred = [{ type: 'join', bot: 'idle' }, { type: 'leave' }, { type: 'speed', percent: 50 }, 7, null];
  bo.up.deliver(
    packet([...barred.map((command) => ({ command })), { note: { type: 'remove', id: ann.me.id } }]),
  );
  bo.up.deliver(packet([{ seat: 0, command: { ...SPECIAL.command, seat: 0 } }], { hello, seat: 0 }));
  expect(evening.run.log.slice(logged).map(([, seat, command]) => [seat, command])).toEqual([
    [1, SPECIAL.command],
  ]);
  expectAnnPlaysOn();
});

test('noise and damaged packets are dropped by the host', () => {
  const good = packet([{ note: { type: 'ready', ready: true } }]);
  const mangled = fc.tuple(fc.nat(good.length - 1), fc.nat(255)).map(([at, byte]) => good.with(at, byte));
  const cutShort = fc.nat(good.length - 1).map((length) => good.slice(0, length));
  const noise = fc.uint8Array({ maxLength: 200 }).map((bytes) => Uint8Array.of(PROTOCOL, 0, 0, ...bytes));
  for (const bytes of fc.sample(fc.oneof(mangled, cutShort, noise, fc.uint8Array()), {
    numRuns: 1500,
    seed: 1,
  })) {
    bo.up.deliver(bytes);
    evening.beat();
  }
  expect(evening.commandsOf(1)).toEqual([]);
  expectAnnPlaysOn();
});

test('a packet cut short is dropped by a guest, and the next whole one is read', () => {
  bo.down.cut = true;
  evening.pass(500);
  const { tick } = bo.guest.match;
  for (let length = 0; length < bo.down.last.length; length++)
    bo.guest.receive(bo.down.last.slice(0, length));
  expect(bo.guest.match.tick).toBe(tick);
  bo.guest.receive(bo.down.last);
  expect(bo.guest.match.tick).toBeGreaterThan(tick + 5);
});

test('any plain data in hundredths is rebuilt from its difference from any other', () => {
  const key = fc.constantFrom('a', 'b', '한', 'constructor');
  const { value } = fc.letrec((again) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, false, Infinity, 2 ** 50),
      fc.integer().map((steps) => steps / 100),
      fc.string({ unit: 'binary', maxLength: 40 }),
      fc.array(again('value'), { maxLength: 4 }),
      fc.dictionary(key, again('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, (next, base) => {
      const writer = new DeltaWriter();
      writer.value(next, base);
      const read = new DeltaReader(new ByteReader(writer.packet(0))).value(base);
      expect(JSON.stringify(read, ['a', 'b', '한'])).toBe(JSON.stringify(next, ['a', 'b', '한']));
    }),
    { numRuns: 1000 },
  );
});
