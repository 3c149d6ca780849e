/** A match in play, and the small things that every rule asks of it. */
import type { Crowd } from '../../../sim/crowd.ts';
import type { World } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import type { Kit } from '../protocol-kit.ts';
import type { Layout } from '../protocol-map.ts';
import type { Northbound } from '../protocol.ts';
import type { Hero, Saved, Shot } from './schemas.ts';

export type { Cast, Enemy, Hero, Moment, Raid, Saved, Shot, SiteState } from './schemas.ts';

export interface State extends Saved {
  readonly layout: Layout;
  readonly crowd: Crowd;
  /** By seat. */
  readonly kits: Kit[];
  /** This tick's `hit` events. No rule reads it. */
  hitsReported: number;
}

export type Match = World<Northbound, State>;
/** What the rules need before there is a state. */
export type Terms = Pick<Match, 'setup' | 'tables'>;

export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** Never 0, so that it can divide. In the state, a name that ends in `At` or `Until` is a tick. */
export function ticks(seconds: number): number {
  return Math.max(1, Math.round(seconds * TICKS_PER_SECOND));
}

/** In whole seconds. */
export function secondsUntil({ state }: Match, tick: number): number {
  return Math.max(0, Math.ceil((tick - state.tick) / TICKS_PER_SECOND));
}

export function kitFor({ state }: Match, { seat }: Hero): Kit {
  return itemAt(state.kits, seat);
}

export function isWalking({ hp, stick }: Hero): boolean {
  return hp > 0 && (stick.x !== 0 || stick.y !== 0);
}

/** It does not raise the fallen. */
export function heal(match: Match, hero: Hero, hp: number): void {
  if (hero.hp > 0 && hp > 0) hero.hp = Math.min(kitFor(match, hero).hero.hp, hero.hp + hp);
}

export function strikePose({ tick }: State, hero: Hero, pose: Hero['pose'], seconds: number): void {
  hero.pose = pose;
  hero.poseAt = tick;
  hero.poseUntil = tick + ticks(seconds);
}

export function spend(shot: Shot): void {
  shot.flown = shot.range;
}
