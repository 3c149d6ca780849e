/** How the HUD and the menus picture a fighter and a perk. */
import abdominalArmor from 'game-icon:abdominal-armor';
import anvil from 'game-icon:anvil';
import bandageRoll from 'game-icon:bandage-roll';
import barbedSpear from 'game-icon:barbed-spear';
import cobra from 'game-icon:cobra';
import dominoMask from 'game-icon:domino-mask';
import executionerHood from 'game-icon:executioner-hood';
import eyeTarget from 'game-icon:eye-target';
import heartBeats from 'game-icon:heart-beats';
import heartDrop from 'game-icon:heart-drop';
import hourglass from 'game-icon:hourglass';
import laurels from 'game-icon:laurels';
import quickSlash from 'game-icon:quick-slash';
import ramProfile from 'game-icon:ram-profile';
import serratedSlash from 'game-icon:serrated-slash';
import shieldReflect from 'game-icon:shield-reflect';
import slashedShield from 'game-icon:slashed-shield';
import spikedShield from 'game-icon:spiked-shield';
import swordBrandish from 'game-icon:sword-brandish';
import swordSpin from 'game-icon:sword-spin';
import thumbUp from 'game-icon:thumb-up';
import wingfoot from 'game-icon:wingfoot';
import type { Painter } from '../../../../kit/about.ts';
import { iconPicture } from '../../../../kit/square-pictures.ts';
import type { FighterId } from '../../content/fighters.ts';
import type { PerkId } from '../../content/perks.ts';
import type { Loadout, Side } from '../../protocol-view.ts';
import { coloursOf, type Colour, type Setup } from '../../protocol.ts';
import type { LookId } from '../figures/looks.ts';
import { paintFighter } from '../figures/portraits.ts';

const [BLADE, GUARD, CUNNING, BODY] = ['#ffab5e', '#7cc0ff', '#d9a6ff', '#8fe3a0'];

export const PERK_LOOKS: Record<PerkId, readonly [icon: string, colour: string]> = {
  'long-haft': [barbedSpear, BLADE],
  'quick-hands': [quickSlash, BLADE],
  'iron-will': [anvil, GUARD],
  duellist: [shieldReflect, GUARD],
  'spiked-guard': [spikedShield, GUARD],
  bloodthirst: [heartDrop, BODY],
  executioner: [executionerHood, BLADE],
  'last-stand': [heartBeats, BODY],
  'battering-ram': [ramProfile, BLADE],
  viper: [cobra, CUNNING],
  opportunist: [eyeTarget, CUNNING],
  serrated: [serratedSlash, BLADE],
  momentum: [swordSpin, BLADE],
  'winged-sandals': [wingfoot, BODY],
  'bronze-plate': [abdominalArmor, GUARD],
  showman: [swordBrandish, CUNNING],
  reprieve: [thumbUp, BODY],
  surgeon: [bandageRoll, BODY],
  patience: [hourglass, CUNNING],
  trickster: [dominoMask, CUNNING],
  'guard-biter': [slashedShield, BLADE],
  'crowd-pleaser': [laurels, CUNNING],
};

export const perkPicture = (id: PerkId): Painter => iconPicture(...PERK_LOOKS[id]);

const LIVERIES: Record<Colour, LookId> = { teal: 'home', crimson: 'away' };

export function lookOf(setup: Setup, side: Side, { opponent }: Pick<Loadout, 'opponent'>): LookId {
  return opponent ?? LIVERIES[coloursOf(setup)[side]];
}

export function fighterPicture(
  id: FighterId,
  look: LookId = 'home',
  crop: 'bust' | 'whole' = 'bust',
): Painter {
  return (pen, width, height) => paintFighter(pen, width, height, id, look, crop);
}
