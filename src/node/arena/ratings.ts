/** Ratings and seasons. Skill is openskill's `mu` and `sigma`, at ten times its usual scale. */
import { ordinal, rate } from 'openskill';
import type { ArenaTables } from '../database/arena-tables.ts';

export type Hero = ArenaTables['heroes'];
type Skill = Pick<Hero, 'mu' | 'sigma'>;

const FIRST_SIGMA = 250 / 3;
/** With `limitSigma`, a win never lowers a rating. */
const MODEL = { beta: FIRST_SIGMA / 2, tau: FIRST_SIGMA / 25, limitSigma: true };
/** Of what a hero has won or lost against its worth, this share goes into the next season. */
const SHARE_CARRIED = 0.5;

/** The first moment of a month in UTC: that of `ms`, or so many later. */
export function monthStart(ms: number, later = 0): number {
  const date = new Date(ms);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + later);
}

export function seasonOf(ms: number, later = 0): string {
  return new Date(monthStart(ms, later)).toISOString().slice(0, 'yyyy-mm'.length);
}

/** What the hero is surely as good as, so a lucky first win does not top a table. */
export function ratingOf(skill: Skill): number {
  return Math.round(ordinal(skill));
}

/** Its rating is the worth. */
export function firstSkill(worth: number): Skill {
  return { mu: worth - ordinal({ mu: 0, sigma: FIRST_SIGMA }), sigma: FIRST_SIGMA };
}

/** A season turns for each hero when it is next read, so nothing has to run at midnight. */
export function inSeason(hero: Hero, nowMs: number): Hero {
  const season = seasonOf(nowMs);
  // Another process's clock may be a little ahead.
  if (hero.season >= season) return hero;
  const { mu, sigma } = firstSkill(hero.worth);
  return { ...hero, season, wins: 0, losses: 0, sigma, mu: mu + SHARE_CARRIED * (hero.mu - mu) };
}

export function afterDuel(hero: Hero, rival: Hero, won: boolean): Hero {
  const [[skill]] = rate([[hero], [rival]] as const, { ...MODEL, rank: won ? [1, 2] : [2, 1] });
  const { mu, sigma } = skill;
  return { ...hero, mu, sigma, wins: hero.wins + Number(won), losses: hero.losses + Number(!won) };
}
