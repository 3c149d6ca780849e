/** What a server prints once it listens: where it is, and a QR code for phones. */
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { encodeQR } from 'qr';
import { LOOPBACK } from './listening.ts';

const PLAIN_HTTP_NOTE =
  'Other devices can play there, but a browser installs the app and keeps it offline only over HTTPS.';

export function hostOf({ address, port }: Omit<AddressInfo, 'family'>): string {
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

export function isEveryAddress(address: string): boolean {
  return address === '0.0.0.0' || address === '::';
}

export function urlOf(address: string, port: number, isSecure = false): string {
  return `${isSecure ? 'https' : 'http'}://${hostOf({ address, port })}/`;
}

function networkAddresses(): string[] {
  const cards = Object.values(networkInterfaces()).flat();
  return cards.flatMap((card) => (card?.family === 'IPv4' && !card.internal ? card.address : []));
}

export function announcement(
  { address, port }: AddressInfo,
  isSecure: boolean,
  others = networkAddresses,
): string[] {
  const everywhere = isEveryAddress(address);
  const own = urlOf(everywhere ? LOOPBACK : address, port, isSecure);
  const lines = [`Holdout is at ${own} (Ctrl+C stops it)`];
  if (address.startsWith('127.') || address === '::1') return lines;
  const urls = everywhere ? others().map((other) => urlOf(other, port, isSecure)) : [];
  lines.push(...urls.map((url) => `On your network: ${url}`));
  const forPhones = everywhere ? urls[0] : own;
  if (forPhones) lines.push(encodeQR(forPhones, 'ascii', { ecc: 'low' }).trimEnd());
  return isSecure ? lines : [...lines, PLAIN_HTTP_NOTE];
}
