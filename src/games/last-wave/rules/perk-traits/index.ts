import type { PerkTraitId } from '../../content/perks.ts';
import type { PerkTrait } from '../traits.ts';
import { greed, momentum } from './adventurers.ts';
import { beheading, brawling, fury, gambling, hoarding, slaying, sniping } from './edges.ts';
import { bleeding, planted, quaking, smouldering } from './feet.ts';
import { bursting, focus } from './first-heroes.ts';
import { duelling, fishing, shielding } from './gladiators.ts';
import { freezing, leeching, reflecting, rising, thirsting, warding } from './lifelines.ts';
import { arcing, gilding, powder, shards } from './sparks.ts';

// prettier-ignore
export const perkTraits: Record<PerkTraitId, PerkTrait> = {
  bulwark: {}, bursting, focus, shielding, fishing, duelling, momentum, greed,
  arcing, beheading, bleeding, brawling, freezing, fury, gambling, gilding, hoarding, leeching, planted, powder,
  quaking, reflecting, rising, shards, slaying, smouldering, sniping, thirsting, warding,
};
