/** What shows that a hero's, a relic's or a twist's trait is at work. Those that do harm are seen in `harms.ts`. */
import { BRIGHT, STORM, WHITE } from '../../../../colosseum/cast/palette.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { PerkTraitId } from '../../content/perks.ts';
import type { Event } from '../../protocol.ts';
import { BURSTS } from '../field/bursts.ts';
import type { PictureId } from '../field/pictures.ts';
import * as signs from '../field/trait-signs.ts';

export interface TraitLook {
  /** Drawn in every frame. */
  readonly sign?: signs.Sign;
  /** It hovers by the hero until its relic is spent. */
  readonly token?: { readonly picture: PictureId; readonly colour: string };
  /** Thrown from the hero at these events. */
  readonly bursts?: Partial<Record<Event['type'], Burst<PictureId>>>;
}

export const TRAIT_LOOKS: Record<PerkTraitId, TraitLook | null> = {
  bulwark: null,
  bursting: null,
  focus: null,
  shielding: { sign: signs.shieldArc },
  fishing: { bursts: { dodged: BURSTS.spray } },
  duelling: { sign: signs.cutCount },
  momentum: { sign: signs.slipstream },
  greed: { sign: signs.greed, bursts: { 'gold-spilled': BURSTS.coins } },
  leeching: { bursts: { healed: BURSTS.sip } },
  quaking: null,
  bleeding: { bursts: { dodged: BURSTS.drops } },
  powder: null,
  gilding: null,
  hoarding: { sign: signs.hoard },
  planted: { sign: signs.plinth },
  smouldering: { sign: signs.hotFeet },
  rising: { token: { picture: 'feather', colour: WHITE }, bursts: { revived: BURSTS.feathers } },
  fury: { sign: signs.fury },
  beheading: null,
  slaying: null,
  gambling: null,
  arcing: null,
  sniping: { sign: signs.reach(({ sniping }) => sniping.metres, STORM, 'outward') },
  brawling: { sign: signs.reach(({ brawling }) => brawling.metres, BRIGHT, 'inward') },
  reflecting: { token: { picture: 'shield', colour: '#c8fff6' } },
  shards: null,
  freezing: { token: { picture: 'flake', colour: WHITE } },
  warding: null,
  thirsting: { bursts: { healed: BURSTS.sip } },
};
