/** The day's run. Its seed and setup follow from the game and the UTC date, so no server is needed. */
/* eslint-disable no-restricted-globals -- `Date` only turns days into dates here, and reads no clock */
import type { Career } from './career.ts';
import type { JsonObject } from './game.ts';
import { hash } from './hash.ts';
import { itemAt } from './ids.ts';

export const DAY_MS = 86_400_000;

/** Days since 1970, in UTC. */
export function dayOf(ms: number): number {
  return Math.floor(ms / DAY_MS);
}

/** A day as `2027-03-14`. */
export function dateOf(day: number): string {
  // Unlike `toISOString`, this does not throw on the impossible date of a damaged record.
  return String(new Date(day * DAY_MS).toJSON()).slice(0, 10);
}

/** Null for anything but a real date, from 1970 on, in the form that `dateOf` writes. */
export function readDate(date: string): number | null {
  const day = dayOf(Date.parse(date));
  return day >= 0 && dateOf(day) === date ? day : null;
}

export function dailySeed(game: string, day: number): number {
  const bytes = Uint8Array.from(`${game}/${dateOf(day)}`, (letter) => letter.charCodeAt(0));
  return parseInt(hash(bytes).slice(0, 8), 16);
}

/**
 * Every pair once, in the order of a round-robin tournament. With six twists or more, two pairs in a row
 * share none, and nor do the last and the first.
 */
function pairsOf(twists: readonly string[]): string[][] {
  const ring = twists.length % 2 === 0 ? twists.slice(1) : twists;
  const inRing = (place: number): string => itemAt(ring, (place + ring.length) % ring.length);
  return ring.flatMap((facingHub, round) => {
    const pairs = ring === twists ? [] : [[itemAt(twists, 0), facingHub]];
    for (let apart = 1; apart < ring.length / 2; apart++)
      pairs.push([inRing(round + apart), inRing(round - apart)]);
    return pairs;
  });
}

/** The day's two twists, in the order of the career's table. */
export function dailyTwists({ rotas, twists }: Pick<Career, 'rotas' | 'twists'>, day: number): string[] {
  const rota = rotas.findLast(({ fromDay }) => fromDay <= day) ?? rotas[0];
  const pairs = pairsOf(rota.twists);
  const pair = itemAt(pairs, (day - rota.fromDay) % pairs.length);
  return Object.keys(twists).filter((id) => pair.includes(id));
}

export interface DailyRun {
  readonly seed: number;
  readonly setup: JsonObject;
}

/** With a career, the run has everything unlocked. With none, it has the `plain` setup. */
export function dailyRun(
  game: string,
  career: Career | undefined,
  day: number,
  plain: JsonObject = {},
): DailyRun {
  const seed = dailySeed(game, day);
  if (!career) return { seed, setup: plain };
  const mode = career.dailyMode ?? career.mode;
  const twists = dailyTwists(career, day);
  return { seed, setup: { mode, ...career.earned(mode, () => true), ...career.daily(day), twists } };
}
