/** Each boon's icon, which is a path in a box of 512 by 512, and its colour. */
import anchor from 'game-icon:anchor';
import angelWings from 'game-icon:angel-wings';
import bleedingHeart from 'game-icon:bleeding-heart';
import bleedingWound from 'game-icon:bleeding-wound';
import crownOfThorns from 'game-icon:crown-of-thorns';
import crystalGrowth from 'game-icon:crystal-growth';
import echoRipples from 'game-icon:echo-ripples';
import enrage from 'game-icon:enrage';
import fulguroPunch from 'game-icon:fulguro-punch';
import hammerBreak from 'game-icon:hammer-break';
import huntingHorn from 'game-icon:hunting-horn';
import lightningTrio from 'game-icon:lightning-trio';
import magicPortal from 'game-icon:magic-portal';
import reaperScythe from 'game-icon:reaper-scythe';
import snowflake2 from 'game-icon:snowflake-2';
import spearHook from 'game-icon:spear-hook';
import trowel from 'game-icon:trowel';
import watchtower from 'game-icon:watchtower';
import { STEEL } from '../../../../kit/three/toy-body.ts';
import type { BoonId } from '../../content/boons.ts';
import { BLOOD, CYAN, ICE, MINT, SUNLIGHT } from '../cast/palette.ts';

const AMBER = '#ffa858';

export const BOON_LOOKS: Record<BoonId, { readonly icon: string; readonly colour: string }> = {
  bloodthirst: { icon: bleedingHeart, colour: BLOOD },
  executioner: { icon: reaperScythe, colour: STEEL },
  momentum: { icon: fulguroPunch, colour: SUNLIGHT },
  'stand-fast': { icon: anchor, colour: STEEL },
  frostbite: { icon: snowflake2, colour: ICE },
  'storm-call': { icon: lightningTrio, colour: SUNLIGHT },
  thorns: { icon: crownOfThorns, colour: MINT },
  berserk: { icon: enrage, colour: BLOOD },
  'long-arm': { icon: spearHook, colour: STEEL },
  echo: { icon: echoRipples, colour: CYAN },
  'blood-price': { icon: bleedingWound, colour: BLOOD },
  tithe: { icon: crystalGrowth, colour: CYAN },
  wayfarer: { icon: magicPortal, colour: CYAN },
  raidbane: { icon: huntingHorn, colour: AMBER },
  breaker: { icon: hammerBreak, colour: AMBER },
  mason: { icon: trowel, colour: AMBER },
  overseer: { icon: watchtower, colour: SUNLIGHT },
  'second-wind': { icon: angelWings, colour: MINT },
};
