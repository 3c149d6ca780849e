/** Every figure of the game. Lengths are in metres. */
import { feats } from './career.ts';
import { fighters, type FighterId } from './fighters.ts';
import { lessons } from './lessons.ts';
import { minds } from './minds.ts';
import { moves } from './moves.ts';
import { opponents } from './opponents.ts';
import { perks } from './perks.ts';
import { NO_TRAITS } from './traits.ts';
import { twists } from './twists.ts';

export const TICKS_PER_SECOND = 60;

/** Her own move is a plain slow blow, which holds nobody. */
const TRAINER: FighterId = 'lady-knight';

export const tables = {
  fighters,
  moves,
  opponents,
  minds,
  perks,
  lessons,
  feats,
  twists,
  /** Traits of both fighters, of the Ladder's player, and of its opponents. */
  everyone: NO_TRAITS,
  challenger: NO_TRAITS,
  opposition: NO_TRAITS,
  /** A fighter's middle stays within `lineMetres` of the centre in a Bout, and `ringMetres` in a Duel. */
  arena: { lineMetres: 4, ringMetres: 5, startGapMetres: 3.2 },
  rounds: { toWin: 3, most: 5, seconds: 60, saluteSeconds: 1.8, endSeconds: 2.6 },
  body: {
    radiusMetres: 0.5,
    /** Between the two fighters' middles. */
    closestMetres: 1.15,
    /** What a point of speed walks in a second, and what a point of defence takes off a blow. */
    metresPerSpeed: 0.36,
    sharePerDefence: 0.03,
    turnRadiansPerSecond: 9,
    backwardFactor: 0.75,
    guardingFactor: 0.4,
    /** Each tick, a push moves a fighter by this part of what is left of it. */
    slideShare: 0.2,
  },
  blows: {
    /** A press waits this long for the fighter to be free. */
    bufferSeconds: 0.25,
    leastLightSeconds: 0.25,
    /** Over this end of a wind-up, the fighter steps in and no longer turns. */
    commitSeconds: 0.17,
    /** In this start of a slow wind-up, a guard calls it off. */
    feintSeconds: 0.42,
    /** A step ends when the weapon's tip is this far short of the victim's middle. */
    shortMetres: 0.3,
    cooldownFactor: 1,
    pushFactor: 1,
    counterShare: 0.5,
    /** Under this part of full HP, a fighter is near the end. */
    lowShare: 0.35,
    mostStreak: 4,
    patientSeconds: 2.5,
    afterFeintSeconds: 2,
    bleedPerSecond: 2,
  },
  /** How long each state lasts. */
  reels: {
    flinchSeconds: 0.47,
    staggerSeconds: 0.72,
    guardHitSeconds: 0.15,
    /** A light blow bounces off a guard. */
    recoilSeconds: 0.8,
    parrySeconds: 0.2,
    parriedSeconds: 1.05,
    /** After the reel from sand, the fighter still cannot guard. */
    blindSeconds: 1,
    /** After a hold, no other takes. */
    immuneSeconds: 3,
    /** A fighter who has been helpless for this long reels no further. */
    longestSeconds: 2.4,
  },
  /** A guard parries only if it had been down for `rearmSeconds`. */
  guard: { pushFactor: 0.35, rearmSeconds: 0.4 },
  dodge: { safeSeconds: 0.27, recoverySeconds: 0.14, metres: 1.3, stamina: 24 },
  stamina: { most: 100, perSecond: 33, restSeconds: 0.5, guardingFactor: 0.7, perGuardedHp: 0.7 },
  ladder: { restShare: 0.3, choices: 3, perksAtStart: 0, opponentPerks: 0, saluteSeconds: 3 },
  drill: { trainer: TRAINER, pauseSeconds: 1.2, trainerRestSeconds: 1.3, strikeMetres: 1.5, nearMetres: 1.8 },
  /** A won round is worth `round`, times its rung on the Ladder or the level elsewhere, and the rest on top. */
  score: {
    round: 200,
    fullHp: 300,
    perSecondLeft: 4,
    perHpDealt: 2,
    perRead: 15,
    flawless: 300,
    victory: 2000,
  },
};

export type Tables = typeof tables;
