/** Every kind of code, through everything that a chat or a mail does to one. */
import { describe, expect, test, vi } from 'vitest';
import { readHeroLink, writeHeroCode } from '../../src/games/ascii-never-die/protocol-link.ts';
import { readPairingCode, writePairingCode } from '../../src/net/pairing-code.ts';
import { readRoomCode, serverIn } from '../../src/net/room-address.ts';
import { readChallengeLink } from '../../src/storage/formats/challenge-link.ts';

const SITE = 'https://example.org/my_games/';
/** As version 0.1.0 wrote them. */
const RELEASED = {
  arena:
    'eJytlEGO4yAQRe_y1yDFrU5LwwXmEK0sMFQCchksCtsdRbn7CEeTzmx6M14W4r__qwR1wxCTh0HI7PNcdaCStbPFQ-Gcy2grTKewnZgbkh0JBr9nkgqFYl0rXe4zN4VjKwIDucqQ4iVsdzKzNK3UAvNLweUE070rePqC6Q4KMTWXo8IaBeZDwQUL03V3BaaFGOaoUGNlgkkzs4J1IdJCI6Uqj4AhR0fN565wIVtgPm_orbR8U5xIr4WSC1voEut1iz2OOUHBns_xq4k_T0_HTmHiWWAOCkL1YXxXT6ZET3qyiXg3ZI3pnCPrYOsrs9hC_xAxERVdaIm0Uhv7Nv3T67B-9skrFe1asVd0P0vVLi9UdkOuJUrVhaTKbswS-z4n7WzP-_U-We_Ja5d5HtN-WcWeSfc579g-23R9fO2dHmweKOkS0-U_kSeFMvN29QYZIjMM5uQzFNZAqS2oSffEeYXCRMVRWxnvx2abBpiupforlBCJve6tBC2uxKl-Y8ZJ2z4v9Ip5e2LeXjG9dYOwlfCz-nj4Vp_u9z_YNbrD',
  pairing:
    'HI1-4SEEaysvWhhabTl2WW1GeVltRjZjWFY0LysxMjM0YWIA__z59vPw7ern5OHe29jV0s_MycbDwL26t7SxrquopaIBAMAAAgfQhgMc1af',
  challenge: '1-e4274b38ILzombie-worldLK1K5K387866K900D1q4p6k8lcjf9jrm4pxssxrBLKEmodeAclassicBplayersC1HJQ',
};
const ROOM = `#/join/northbound/BCD346?${new URLSearchParams({ server: 'https://rooms.example.org/게임/' })}`;

const { card } = await readHeroLink(RELEASED.arena);
const { sdp, ticket } = readPairingCode('offer', RELEASED.pairing);
const arena = await writeHeroCode(card);
const pairing = writePairingCode('offer', sdp, ticket);

/** These reach the app as an address too, when the link is tapped. */
const TAPPED = {
  'as written': (text) => text,
  'with markup escaped': (text) => text.replace(/[_-]/g, '\\$&'),
  'with slashes escaped': (text) => text.replaceAll('/', '%2F'),
  'with a tracker': (text) => `${text}?utm_source=x`,
  'with a tracker, as a second field': (text) => `${text}&utm_source=x`,
  'with words after it': (text) => `${text} see you there Quentin`,
  'with Korean stuck to it': (text) => `${text}에서 만나`,
  'in brackets, ending a sentence': (text) => `(${text}).`,
  'in italics': (text) => `_${text}_`,
  'in bold': (text) => `**${text}**`,
  'before a dash': (text) => `${text}—hurry`,
};
const PASTED = {
  ...TAPPED,
  'between words': (text) => `Can you beat 10-2? Feel the rhythm ${text} by 8`,
  'as a Markdown link': (text) => `[${text.slice(0, 40)}…](${text})`,
  'in a code fence': (text) => `\`\`\`\n${text}\n\`\`\``,
  'with typeset hyphens': (text) => text.replaceAll('-', '\u2011'),
  'escaped whole, twice': (text) => encodeURIComponent(encodeURIComponent(text)),
};
const WRAPPED = {
  'wrapped and quoted': (text) => `${text.replace(/.{25}/g, '$&\r\n> ')}\nBye`,
  'with invisible breaks': (text) => text.replace(/.{9}/g, '$&\u200b'),
};

const heroIn = async (text) => (await readHeroLink(text)).card;
const offerIn = (text) => readPairingCode('offer', text);
const roomIn = (text) => ({ code: readRoomCode(text), server: serverIn(text) });
const ROOM_READ = { code: 'BCD346', server: 'https://rooms.example.org/게임/' };

test('the released codes hold what was put in them', () => {
  expect(card).toMatchObject({ name: 'Guest', class: 'sysknight', level: 5 });
  expect(ticket).toBe(4321);
  expect(sdp).toContain('192.0.2.7 50000');
});

describe.each(Object.entries({ ...PASTED, ...WRAPPED }))('pasted %s', (_, reshape) => {
  test('a challenge opens', () => {
    for (const text of [`${SITE}#/challenge/${RELEASED.challenge}`, RELEASED.challenge])
      expect(readChallengeLink(reshape(text))).toMatchObject({ seed: 5, score: 387866 });
  });

  test('an Arena card opens, new or released', async () => {
    for (const code of [arena, RELEASED.arena])
      for (const text of [`${SITE}#/arena/${code}`, code]) expect(await heroIn(reshape(text))).toEqual(card);
  });

  test('a pairing code opens, new or released', () => {
    for (const code of [pairing, RELEASED.pairing]) expect(offerIn(reshape(code))).toEqual({ sdp, ticket });
  });

  test('a room code is found', () => {
    for (const text of [SITE + ROOM, 'BCD346']) expect(readRoomCode(reshape(text))).toBe('BCD346');
  });
});

test.each(Object.entries(PASTED))('a room’s link pasted %s names its server', (_, reshape) => {
  expect(roomIn(reshape(SITE + ROOM))).toEqual(ROOM_READ);
});

describe('a link that is tapped', async () => {
  const location = { hash: '' };
  const window = new EventTarget();
  vi.stubGlobal('location', location);
  vi.stubGlobal('history', { state: {}, replaceState() {} });
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  const { route } = await import('../../src/shell/state/route.ts');

  test.each(Object.entries(TAPPED))('%s leads to its page', async (_, reshape) => {
    const arrive = (hash) => {
      location.hash = new URL(reshape(hash).replace(/^[^#]*/, ''), SITE).hash;
      window.dispatchEvent(new Event('hashchange'));
      return route.value;
    };
    expect(readChallengeLink(arrive(`#/challenge/${RELEASED.challenge}`).code).score).toBe(387866);
    expect(await heroIn(arrive(`#/arena/${RELEASED.arena}`).link)).toEqual(card);
    const { code, server } = arrive(ROOM).invitation;
    expect({ code: readRoomCode(code), server }).toEqual(ROOM_READ);
  });
});

test('new codes hold nothing that a chat takes for markup', () => {
  expect(arena).toMatch(/^[A-Za-z0-9]+$/);
  expect(pairing).toMatch(/^[A-Za-z0-9]+$/);
});

test('a released code whose underscores were eaten as italics is refused, and never misread', async () => {
  const eaten = (code) => code.replace(/_([^_]*)_/g, '$1');
  expect(await readHeroLink(eaten(RELEASED.arena))).toMatchObject({ fault: 'damaged' });
  expect(() => offerIn(eaten(RELEASED.pairing))).toThrow('bad-code');
});
