/** What a fighter, a perk, an opponent or a twist can change. Theirs are added up, and 0 changes nothing. */
import { idsOf } from '../../../sim/ids.ts';

/** A `Share` is added to a factor of 1, unless it says otherwise. */
export const NO_TRAITS = {
  hpShare: 0,
  paceShare: 0,
  reachMetres: 0,
  /** Of all damage dealt, of light blows', and of the others'. */
  damageShare: 0,
  lightShare: 0,
  heavyShare: 0,
  takenShare: 0,
  /** Of a light blow's wind-up and recovery. */
  lightTimeShare: 0,
  cooldownShare: 0,
  pushShare: 0,
  /** A guard raised this shortly before a blow parries it. */
  parrySeconds: 0,
  /** Added to the part of a heavy blow that comes through the fighter's guard. */
  breachShare: 0,
  /** The part of the fighter's light blows that comes through a guard. */
  chipShare: 0,
  /** Dealt to whoever strikes the fighter's guard. */
  thornsHp: 0,
  /** Light blows that a slow wind-up shrugs off. */
  poise: 0,
  /** More damage: to a wind-up, to a recovery, to a foe near the end, and when near the end oneself. */
  counterShare: 0,
  punishShare: 0,
  finishShare: 0,
  desperateShare: 0,
  /** More damage: for each blow landed since the last one taken, after a wait, and after a feint. */
  streakShare: 0,
  patientShare: 0,
  feintShare: 0,
  /** Dealt to a foe whom a blow drives into the wall. */
  wallHp: 0,
  /** A clean light blow bleeds this much more, slowly. */
  bleedHp: 0,
  /** The part of the damage dealt that heals the fighter. */
  leechShare: 0,
  /** Once in a run, the fighter survives a killing blow with this part of full HP. */
  reprieveShare: 0,
  /** Added to the part of full HP that is healed between two fights. */
  restShare: 0,
  scoreShare: 0,
};

export type Traits = typeof NO_TRAITS;
export const TRAIT_IDS = idsOf(NO_TRAITS);
