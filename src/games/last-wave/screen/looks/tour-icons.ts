/** The pictures of the Tour's relics, twists and demands. */
import barbarian from 'game-icon:barbarian';
import barrel from 'game-icon:barrel';
import beltArmor from 'game-icon:belt-armor';
import bleedingWound from 'game-icon:bleeding-wound';
import brassKnuckles from 'game-icon:brass-knuckles';
import brokenAxe from 'game-icon:broken-axe';
import burningEmbers from 'game-icon:burning-embers';
import cardRandom from 'game-icon:card-random';
import chaliceDrops from 'game-icon:chalice-drops';
import chargingBull from 'game-icon:charging-bull';
import contract from 'game-icon:contract';
import crackedGlass from 'game-icon:cracked-glass';
import crossedBones from 'game-icon:crossed-bones';
import crossedSwords from 'game-icon:crossed-swords';
import crosshair from 'game-icon:crosshair';
import crown from 'game-icon:crown';
import dramaMasks from 'game-icon:drama-masks';
import droplets from 'game-icon:droplets';
import drum from 'game-icon:drum';
import eagleHead from 'game-icon:eagle-head';
import executionerHood from 'game-icon:executioner-hood';
import feather from 'game-icon:feather';
import fireBomb from 'game-icon:fire-bomb';
import flyingFlag from 'game-icon:flying-flag';
import footsteps from 'game-icon:footsteps';
import frozenOrb from 'game-icon:frozen-orb';
import gemPendant from 'game-icon:gem-pendant';
import giant from 'game-icon:giant';
import hand from 'game-icon:hand';
import huntingHorn from 'game-icon:hunting-horn';
import ionicColumn from 'game-icon:ionic-column';
import lightningStorm from 'game-icon:lightning-storm';
import magicShield from 'game-icon:magic-shield';
import magnetBlast from 'game-icon:magnet-blast';
import metalBoot from 'game-icon:metal-boot';
import minions from 'game-icon:minions';
import mountainRoad from 'game-icon:mountain-road';
import powerLightning from 'game-icon:power-lightning';
import present from 'game-icon:present';
import quakeStomp from 'game-icon:quake-stomp';
import receiveMoney from 'game-icon:receive-money';
import rollingDices from 'game-icon:rolling-dices';
import shieldReflect from 'game-icon:shield-reflect';
import shinyPurse from 'game-icon:shiny-purse';
import skullCrossedBones from 'game-icon:skull-crossed-bones';
import sling from 'game-icon:sling';
import spikedArmor from 'game-icon:spiked-armor';
import thumbDown from 'game-icon:thumb-down';
import wingedLeg from 'game-icon:winged-leg';
import type { DemandId } from '../../content/crowd.ts';
import type { RelicId } from '../../content/relics.ts';
import type { TwistId } from '../../content/twists.ts';

export const RELIC_ICONS: Record<RelicId, string> = {
  'spiked-mail': spikedArmor,
  'broken-rack': brokenAxe,
  'fifth-hand': hand,
  'glass-crown': crown,
  'leech-cup': chaliceDrops,
  'winged-sandals': wingedLeg,
  'thunder-greaves': quakeStomp,
  'blood-toll': bleedingWound,
  'powder-keg': barrel,
  'midas-hand': receiveMoney,
  'misers-purse': shinyPurse,
  'marble-plinth': ionicColumn,
  'hot-coals': burningEmbers,
  'phoenix-feather': feather,
  'berserk-mask': barbarian,
  'headsmans-hood': executionerHood,
  'sling-stone': sling,
  'loaded-dice': rollingDices,
  'storm-idol': lightningStorm,
  'echo-horn': huntingHorn,
  'titan-belt': beltArmor,
  'eagle-eye': eagleHead,
  'pit-knuckles': brassKnuckles,
  'mirror-shield': shieldReflect,
  lodestone: magnetBlast,
  'war-drum': drum,
  'oracle-bones': crossedBones,
  'golden-mask': dramaMasks,
  'frost-heart': frozenOrb,
  'aegis-shard': magicShield,
};

export const TWIST_ICONS: Record<TwistId, string> = {
  stampede: chargingBull,
  glass: crackedGlass,
  multitude: minions,
  giants: giant,
  'two-hands': crossedSwords,
  'lead-boots': metalBoot,
  thirst: droplets,
  fate: cardRandom,
  fickle: thumbDown,
  'tight-ring': contract,
  'fire-pots': fireBomb,
  heirlooms: gemPendant,
  'hard-road': mountainRoad,
};

export const DEMAND_ICONS: Record<DemandId, string> = {
  ring: footsteps,
  mark: crosshair,
  prize: present,
  flags: flyingFlag,
  daring: powerLightning,
  slaughter: skullCrossedBones,
};

export const RELIC_COLOUR = '#e2b0ff';
