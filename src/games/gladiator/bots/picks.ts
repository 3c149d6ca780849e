/** What a perk is worth to a bot. */
import type { PerkId } from '../content/perks.ts';
import type { Tables } from '../content/tables.ts';
import { TRAIT_IDS, type Traits } from '../content/traits.ts';

/** The worth of 1 of each trait, as a share of damage dealt. */
// prettier-ignore
const WORTH: Traits = {
  hpShare: 1, paceShare: 0.2, reachMetres: 1.1, damageShare: 1, lightShare: 0.75, heavyShare: 0.15, takenShare: -1.2,
  lightTimeShare: -1.6, cooldownShare: -0.03, pushShare: 0, parrySeconds: 0.7, breachShare: -0.05, chipShare: 0.65,
  thornsHp: 0.045, poise: 0.24, counterShare: 0.28, punishShare: 0.45, finishShare: 0.08, desperateShare: 0.11,
  streakShare: 0.7, patientShare: 0.1, feintShare: 0.25, wallHp: 0.004, bleedHp: 0.045, leechShare: 1.7,
  reprieveShare: 0.75, restShare: 0.7, scoreShare: 0.1,
};

export function bestPerk({ perks }: Tables, offer: readonly PerkId[]): PerkId | undefined {
  const worthOf = (id: PerkId): number =>
    TRAIT_IDS.reduce((sum, trait) => sum + WORTH[trait] * (perks[id][trait] ?? 0), 0);
  return offer.toSorted((a, b) => worthOf(b) - worthOf(a))[0];
}
