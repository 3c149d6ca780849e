/** What a win on the Ladder offers. Each gives something and takes something, and works in both views. */
import { idsOf } from '../../../sim/ids.ts';
import type { Traits } from './traits.ts';

const rows = {
  'long-haft': { reachMetres: 0.25, lightTimeShare: 0.08 },
  'quick-hands': { lightTimeShare: -0.18, lightShare: -0.1 },
  'iron-will': { poise: 1, takenShare: 0.1 },
  duellist: { parrySeconds: 0.12, breachShare: 0.2 },
  'spiked-guard': { thornsHp: 5, paceShare: -0.1 },
  bloodthirst: { leechShare: 0.22, restShare: -0.15 },
  executioner: { finishShare: 1.3, damageShare: -0.08 },
  'last-stand': { desperateShare: 1.2, hpShare: -0.1 },
  'battering-ram': { pushShare: 0.5, wallHp: 13, paceShare: -0.05 },
  viper: { counterShare: 0.7, heavyShare: -0.15 },
  opportunist: { punishShare: 0.55, counterShare: -0.25 },
  serrated: { bleedHp: 7, lightShare: -0.3 },
  momentum: { streakShare: 0.22, takenShare: 0.1 },
  'winged-sandals': { paceShare: 0.45, hpShare: -0.05 },
  'bronze-plate': { takenShare: -0.25, paceShare: -0.2 },
  showman: { cooldownShare: -0.6, heavyShare: 0.8, lightShare: -0.1 },
  reprieve: { reprieveShare: 0.5, hpShare: -0.1 },
  surgeon: { restShare: 0.3, damageShare: -0.08 },
  patience: { patientShare: 1, lightTimeShare: 0.05 },
  trickster: { feintShare: 1, heavyShare: -0.15 },
  'guard-biter': { chipShare: 0.45, heavyShare: -0.2 },
  'crowd-pleaser': { scoreShare: 0.3, takenShare: 0.12 },
} satisfies Record<string, Partial<Traits>>;

export type PerkId = keyof typeof rows;
export const perks: Record<PerkId, Partial<Traits>> = rows;
export const PERK_IDS = idsOf(rows);

/** These matter only from one fight to the next, so no opponent brings them. */
export const RUN_TRAITS: readonly (keyof Traits)[] = ['restShare', 'scoreShare'];
