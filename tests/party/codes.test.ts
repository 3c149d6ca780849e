import { expect, test } from 'vitest';
import { readPairingCode, writePairingCode } from '../../src/net/pairing-code.ts';
import { drawCode, readCode } from '../../src/net/qr.ts';
import { readRoomCode, readServer } from '../../src/net/room-address.ts';

const FINGERPRINT = Array.from({ length: 32 }, (_, at) => (at * 7 + 16).toString(16).toUpperCase()).join(':');
const NAME = '0b7c1a52-93de-4f60-8a11-5c2de0f4a9b3.local';

function sdpWith(...hosts: string[]) {
  return [
    ...hosts.map(
      (host, at) => `a=candidate:${at} 1 udp 2122260223 ${host} ${50_000 + at} typ host generation 0`,
    ),
    'a=candidate:9 1 tcp 1518280447 192.0.2.9 9 typ host tcptype active',
    'a=ice-ufrag:k+/Z',
    'a=ice-pwd:Zm9vYmFyYmF6cXV4/+1234ab',
    `a=fingerprint:sha-256 ${FINGERPRINT}`,
    'a=setup:active',
  ].join('\r\n');
}

const faultOf = (text: string) => {
  try {
    return readPairingCode('offer', text);
  } catch (error) {
    return error.fault;
  }
};

test('a pairing code carries the keys and each kind of local address', () => {
  const code = writePairingCode('answer', sdpWith('2001:db8::1:a', NAME, '192.0.2.7'), 4321);
  const { sdp, ticket } = readPairingCode('answer', `Here it is:\n${code.slice(0, 30)}\n${code.slice(30)} `);
  expect(ticket).toBe(4321);
  for (const part of [
    '192.0.2.7 50002 typ host',
    `${NAME} 50001 typ host`,
    '2001:0db8:0000:0000:0000:0000:0001:000a 50000 typ host',
    'a=ice-ufrag:k+/Z\r\n',
    'a=ice-pwd:Zm9vYmFyYmF6cXV4/+1234ab\r\n',
    `a=fingerprint:sha-256 ${FINGERPRINT}\r\n`,
    'a=setup:active',
  ])
    expect(sdp).toContain(part);
  expect(sdp).not.toContain('tcp');
  expect(writePairingCode('offer', sdpWith('192.0.2.7'), 4321).length).toBeLessThan(110);
});

test('a wrong code is told from a damaged one, and from another version’s', () => {
  const code = writePairingCode('offer', sdpWith('192.0.2.7'), 1);
  const damaged = [
    '',
    'hello',
    code.slice(0, -1),
    code.replace(/(?<=^.{20})./, (sign) => (sign === 'A' ? 'B' : 'A')),
  ];
  expect(damaged.map(faultOf)).toEqual(damaged.map(() => 'bad-code'));
  expect(faultOf(writePairingCode('answer', sdpWith('192.0.2.7'), 1))).toBe('wrong-code');
  expect(faultOf(code.replace('HI2', 'HI3'))).toBe('version');
  expect(() => writePairingCode('offer', sdpWith(), 1)).toThrow('no-network');
});

/** A drawn code as a dim camera sees it: turned by `turn`, and leaning back until its far edge is `far` of its near one. */
function photograph(code: string, far: number, turn: number, farEdge: 'top' | 'left') {
  const { size, path } = drawCode(code);
  const dark = new Uint8Array(size * size);
  for (const [, x, y] of path.matchAll(/M(\d+) (\d+)/g)) dark[Number(y) * size + Number(x)] = 1;
  const [side, radius, lean, cos, sin] = [480, 160, (1 - far) / (1 + far), Math.cos(turn), Math.sin(turn)];
  const data = new Uint8Array(side * side * 4).fill(255);
  for (let at = 0; at < side * side; at++) {
    const [x, y] = [((at % side) - side / 2) / radius, (Math.floor(at / side) - side / 2) / radius];
    const [across, along] = [x * cos + y * sin, (y * cos - x * sin) / 0.87];
    const place = (offset: number) => Math.floor(((offset / (1 + lean * along) + 1) * size) / 2);
    const [column, row] = farEdge === 'top' ? [place(across), place(along)] : [place(along), place(-across)];
    const isDark = Math.min(column, row) < 0 || Math.max(column, row) >= size || dark[row * size + column];
    data.fill((isDark ? 50 : 170) + x * 14, at * 4, at * 4 + 3);
  }
  return { width: side, height: side, data };
}

test.each([1, 0.9, 0.85, 0.75])(
  'a code is read from a picture in which its far edge is %s of its near one',
  (far) => {
    for (const hosts of [['192.0.2.7'], [NAME, NAME, '2001:db8::1', '2001:db8::2']]) {
      const code = writePairingCode('offer', sdpWith(...hosts), 1);
      for (const [turn, edge] of [
        [0, 'top'],
        [0.2, 'left'],
        [Math.PI, 'left'],
      ] as const)
        expect(readCode(photograph(code, far, turn, edge))).toBe(code);
    }
  },
);

test('a picture with no code, or with one that is partly hidden, reads as none', () => {
  const picture = photograph(writePairingCode('offer', sdpWith('192.0.2.7'), 1), 0.85, 0, 'top');
  for (let row = 200; row < 280; row++) picture.data.fill(128, row * 480 * 4, (row + 1) * 480 * 4);
  expect(readCode(picture)).toBeNull();
  expect(readCode({ ...picture, data: picture.data.fill(128) })).toBeNull();
});

test('a room code is found in what a player types or pastes', () => {
  for (const typed of [
    'BCD346',
    ' bcd 346 ',
    'https://example.org/app/#/join/game/BCD346?server=https%3A%2F%2Fa',
  ])
    expect(readRoomCode(typed)).toBe('BCD346');
  for (const typed of ['', 'BCD34', 'BCD3466', '../..']) expect(readRoomCode(typed)).toBeNull();
});

test.each([
  ['', 'https://example.org/app/'],
  [' play.example.org ', 'https://play.example.org/'],
  ['wss://play.example.org:8443/rooms', 'https://play.example.org:8443/rooms/'],
  ['http://127.0.0.1:4653/#/', 'http://127.0.0.1:4653/'],
  ['ftp://example.org', undefined],
  ['not an address', undefined],
])('the server “%s” is %s', (typed, address) => {
  expect(readServer(typed, 'https://example.org/app/index.html#/settings')?.href).toBe(address);
});
