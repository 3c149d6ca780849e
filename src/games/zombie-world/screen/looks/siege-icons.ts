/** The icon of each of Siege's parts, conditions, places and twists, and of the things that its menus count. */
import ammoBox from 'game-icon:ammo-box';
import anticlockwiseRotation from 'game-icon:anticlockwise-rotation';
import ants from 'game-icon:ants';
import arrowCluster from 'game-icon:arrow-cluster';
import barn from 'game-icon:barn';
import barracksTent from 'game-icon:barracks-tent';
import bayonet from 'game-icon:bayonet';
import binoculars from 'game-icon:binoculars';
import brokenWall from 'game-icon:broken-wall';
import bugleCall from 'game-icon:bugle-call';
import bullets from 'game-icon:bullets';
import burstBlob from 'game-icon:burst-blob';
import candles from 'game-icon:candles';
import cannedFish from 'game-icon:canned-fish';
import crackedGlass from 'game-icon:cracked-glass';
import crane from 'game-icon:crane';
import crownedSkull from 'game-icon:crowned-skull';
import detonator from 'game-icon:detonator';
import evilMoon from 'game-icon:evil-moon';
import flamingArrow from 'game-icon:flaming-arrow';
import flashlight from 'game-icon:flashlight';
import fog from 'game-icon:fog';
import gasPump from 'game-icon:gas-pump';
import hammerNails from 'game-icon:hammer-nails';
import hazardSign from 'game-icon:hazard-sign';
import heavyArrow from 'game-icon:heavy-arrow';
import helicopter from 'game-icon:helicopter';
import hospital from 'game-icon:hospital';
import hourglass from 'game-icon:hourglass';
import humanEar from 'game-icon:human-ear';
import knapsack from 'game-icon:knapsack';
import machineGunMagazine from 'game-icon:machine-gun-magazine';
import minigun from 'game-icon:minigun';
import nightVision from 'game-icon:night-vision';
import policeCar from 'game-icon:police-car';
import potato from 'game-icon:potato';
import raining from 'game-icon:raining';
import raiseZombie from 'game-icon:raise-zombie';
import reloadGunBarrel from 'game-icon:reload-gun-barrel';
import revolver from 'game-icon:revolver';
import ropeCoil from 'game-icon:rope-coil';
import shamblingZombie from 'game-icon:shambling-zombie';
import shop from 'game-icon:shop';
import shoppingCart from 'game-icon:shopping-cart';
import shotgunRounds from 'game-icon:shotgun-rounds';
import snowflake2 from 'game-icon:snowflake-2';
import spring from 'game-icon:spring';
import supersonicArrow from 'game-icon:supersonic-arrow';
import supersonicBullet from 'game-icon:supersonic-bullet';
import whiteTower from 'game-icon:white-tower';
import windsock from 'game-icon:windsock';
import wolfHowl from 'game-icon:wolf-howl';
import woodenDoor from 'game-icon:wooden-door';
import type { TwistId } from '../../content/career.ts';
import type { ConditionId } from '../../content/conditions.ts';
import type { PartId } from '../../content/parts.ts';
import type { PlaceId } from '../../content/places.ts';

export const PART_ICONS: Record<PartId, string> = {
  drum: machineGunMagazine,
  'speed-loader': spring,
  'hot-swap': supersonicBullet,
  'war-limbs': heavyArrow,
  'flat-rest': supersonicArrow,
  'pitch-pot': flamingArrow,
  bayonet,
  'straight-pull': anticlockwiseRotation,
  'night-scope': nightVision,
  'spare-barrel': reloadGunBarrel,
  rotary: minigun,
  'scatter-muzzle': shotgunRounds,
  repeater: arrowCluster,
  detonator,
  tether: ropeCoil,
};

export const CONDITION_ICONS: Record<ConditionId, string> = {
  fog,
  swarm: ants,
  rain: raining,
  blackout: flashlight,
  'side-breach': brokenWall,
  gale: windsock,
  doors: woodenDoor,
  'blood-moon': evilMoon,
  frost: snowflake2,
  procession: candles,
};

export const PLACE_ICONS: Record<PlaceId, string> = {
  'gun-shop': shop,
  barracks: barracksTent,
  'police-station': policeCar,
  hospital,
  supermarket: shoppingCart,
  'builders-yard': crane,
  'petrol-station': gasPump,
  farm: barn,
};

export const TWIST_ICONS: Record<TwistId, string> = {
  'pea-soup': fog,
  monsoon: raining,
  'lights-out': flashlight,
  'keen-ears': humanEar,
  'lone-wolf': wolfHowl,
  'short-days': hourglass,
  'light-pockets': knapsack,
  'glass-tower': crackedGlass,
  'hand-cannon': revolver,
  'big-game': crownedSkull,
  restless: raiseZombie,
  volatile: burstBlob,
  'hot-potato': potato,
  armoury: ammoBox,
};

export const SIEGE_ICONS = {
  rescue: helicopter,
  boss: crownedSkull,
  call: bugleCall,
  tower: whiteTower,
  repair: hammerNails,
  scavenge: knapsack,
  search: binoculars,
  packs: ammoBox,
  food: cannedFish,
  rounds: bullets,
  risk: hazardSign,
  horde: shamblingZombie,
};
