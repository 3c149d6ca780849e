/** A WebRTC offer or answer, cut to what two devices on one network need, as a code to scan or paste. */
import { ByteReader, ByteWriter, unlessDamaged } from '../engine/party/bytes.ts';
import { hash } from '../sim/hash.ts';
import { fromLetters, toLetters } from '../storage/formats/code-letters.ts';
import { plainText, readingsOf } from '../storage/formats/pasted-code.ts';
import { LinkFailure, type LinkFault } from './relay.ts';

const FORMAT = 2;
const MARKS = { offer: 'HI', answer: 'HR' };
/** Only format 1 has the hyphen, and symbols beside letters and digits. */
const CODE = /^(H[IR])(\d)-?([\w-]+)/;
const CHECK_DIGITS = 4;
const MOST_CANDIDATES = 4;
const FINGERPRINT_BYTES = 32;
const ICE_TEXT = /^[\w+/=-]{1,256}$/;
const ADDRESS_BYTES = { v4: 4, v6: 16, name: 16 };
const ADDRESS_KINDS = ['v4', 'name', 'v6'] as const;

type AddressKind = (typeof ADDRESS_KINDS)[number];
type CodeKind = keyof typeof MARKS;

interface Candidate {
  kind: AddressKind;
  address: number[];
  port: number;
}

const bytesOfHex = (hex: string): number[] =>
  (hex.match(/[\da-f]{2}/gi) ?? []).map((pair) => parseInt(pair, 16));
const hexOf = (bytes: number[]): string => bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** A browser that has no camera permission hides its address behind a random `.local` name. */
function readAddress(host: string): Omit<Candidate, 'port'> {
  if (host.endsWith('.local')) return { kind: 'name', address: bytesOfHex(host.slice(0, -6)) };
  if (!host.includes(':')) return { kind: 'v4', address: host.split('.').map(Number) };
  const [head = '', tail = ''] = host
    .split('::')
    .map((half) => half.replace(/[^:]+:?/g, (group) => group.replace(':', '').padStart(4, '0')));
  return { kind: 'v6', address: bytesOfHex(head.padEnd(32 - tail.length, '0') + tail) };
}

function writeAddress({ kind, address }: Candidate): string {
  if (kind === 'v4') return address.join('.');
  if (kind === 'v6') return hexOf(address).replace(/.{4}(?=.)/g, '$&:');
  return hexOf(address).replace(/(.{8})(.{4})(.{4})(.{4})(.{12})/, '$1-$2-$3-$4-$5.local');
}

function candidatesIn(sdp: string): Candidate[] {
  return [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .map(([, host = '', port]) => ({ ...readAddress(host), port: Number(port) }))
    .filter(({ kind, address }) => address.length === ADDRESS_BYTES[kind])
    .sort((a, b) => ADDRESS_KINDS.indexOf(a.kind) - ADDRESS_KINDS.indexOf(b.kind))
    .slice(0, MOST_CANDIDATES);
}

function checkOf(body: string): string {
  return hash(new TextEncoder().encode(body)).slice(0, CHECK_DIGITS);
}

/** An answer repeats its offer's `ticket`, so that a reply to an earlier invitation is known for one. */
export function writePairingCode(kind: CodeKind, sdp: string, ticket: number): string {
  const field = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'im').exec(sdp)?.[1] ?? '';
  const candidates = candidatesIn(sdp);
  if (candidates.length === 0) throw new LinkFailure('no-network');
  const out = new ByteWriter();
  out.count(ticket);
  out.text(field('ice-ufrag:'));
  out.text(field('ice-pwd:'));
  out.count(field('setup:') === 'passive' ? 1 : 0);
  out.bytes.push(...bytesOfHex(field('fingerprint:sha-256 ')));
  out.count(candidates.length);
  for (const candidate of candidates) {
    out.bytes.push(ADDRESS_KINDS.indexOf(candidate.kind), ...candidate.address);
    out.count(candidate.port);
  }
  const body = toLetters(Uint8Array.from(out.bytes));
  return `${MARKS[kind]}${FORMAT}${body}${checkOf(body)}`;
}

function describe(kind: CodeKind, source: ByteReader): { sdp: string; ticket: number } | null {
  const ticket = source.count();
  const [ufrag, password] = [source.text(), source.text()];
  const answerRole = source.count() === 1 ? 'passive' : 'active';
  const fingerprint = hexOf(source.raw(FINGERPRINT_BYTES))
    .toUpperCase()
    .replace(/..(?=.)/g, '$&:');
  const candidates = Array.from({ length: Math.min(MOST_CANDIDATES, source.count()) }, (_, place) => {
    const addressKind = ADDRESS_KINDS[source.count()] ?? 'v4';
    const candidate = {
      kind: addressKind,
      address: source.raw(ADDRESS_BYTES[addressKind]),
      port: source.count(),
    };
    const priority = 2_122_260_223 - place * 256;
    return `a=candidate:${place + 1} 1 udp ${priority} ${writeAddress(candidate)} ${candidate.port} typ host`;
  });
  if (!ICE_TEXT.test(ufrag) || !ICE_TEXT.test(password)) return null;
  const lines = [
    ...['v=0', 'o=- 1 1 IN IP4 0.0.0.0', 's=-', 't=0 0', 'a=group:BUNDLE 0'],
    ...['m=application 9 UDP/DTLS/SCTP webrtc-datachannel', 'c=IN IP4 0.0.0.0', 'a=mid:0'],
    ...candidates,
    `a=ice-ufrag:${ufrag}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint}`,
    `a=setup:${kind === 'offer' ? 'actpass' : answerRole}`,
    ...['a=sctp-port:5000', 'a=max-message-size:262144', ''],
  ];
  return { sdp: lines.join('\r\n'), ticket };
}

/** Takes the code however a chat has reshaped it. Throws a `LinkFailure`. */
export function readPairingCode(kind: CodeKind, text: string): { sdp: string; ticket: number } {
  let fault: LinkFault = 'bad-code';
  for (const code of readingsOf(plainText(text), CODE)) {
    const [, mark, format, letters = ''] = CODE.exec(code) ?? [];
    const body = letters.slice(0, -CHECK_DIGITS);
    if (Number(format) > FORMAT) fault = 'version';
    else if (checkOf(body) === letters.slice(-CHECK_DIGITS)) {
      const description = unlessDamaged(() =>
        describe(kind, new ByteReader(fromLetters(body, Number(format)))),
      );
      if (description && mark === MARKS[kind]) return description;
      if (description) fault = 'wrong-code';
    }
  }
  throw new LinkFailure(fault);
}
