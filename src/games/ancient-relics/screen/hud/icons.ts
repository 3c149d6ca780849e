/** The emblems of what has no model of its own. */
import anchor from 'game-icon:anchor';
import ancientSword from 'game-icon:ancient-sword';
import anvil from 'game-icon:anvil';
import barrel from 'game-icon:barrel';
import boomerang from 'game-icon:boomerang';
import brokenWall from 'game-icon:broken-wall';
import carnivoreMouth from 'game-icon:carnivore-mouth';
import chest from 'game-icon:chest';
import coveredJar from 'game-icon:covered-jar';
import crossedChains from 'game-icon:crossed-chains';
import crownedSkull from 'game-icon:crowned-skull';
import cryptEntrance from 'game-icon:crypt-entrance';
import cursedStar from 'game-icon:cursed-star';
import desert from 'game-icon:desert';
import dividedSquare from 'game-icon:divided-square';
import earthCrack from 'game-icon:earth-crack';
import egyptianBird from 'game-icon:egyptian-bird';
import egyptianTemple from 'game-icon:egyptian-temple';
import fallingRocks from 'game-icon:falling-rocks';
import fangs from 'game-icon:fangs';
import feather from 'game-icon:feather';
import fireBowl from 'game-icon:fire-bowl';
import fountain from 'game-icon:fountain';
import healthPotion from 'game-icon:health-potion';
import heartPlus from 'game-icon:heart-plus';
import hourglass from 'game-icon:hourglass';
import huntingHorn from 'game-icon:hunting-horn';
import ionicColumn from 'game-icon:ionic-column';
import jeweledChalice from 'game-icon:jeweled-chalice';
import lion from 'game-icon:lion';
import magicSwirl from 'game-icon:magic-swirl';
import magnet from 'game-icon:magnet';
import manacles from 'game-icon:manacles';
import mirrorMirror from 'game-icon:mirror-mirror';
import openPalm from 'game-icon:open-palm';
import openTreasureChest from 'game-icon:open-treasure-chest';
import pendulumSwing from 'game-icon:pendulum-swing';
import plainDagger from 'game-icon:plain-dagger';
import powder from 'game-icon:powder';
import prism from 'game-icon:prism';
import ramProfile from 'game-icon:ram-profile';
import ringingBell from 'game-icon:ringing-bell';
import robberHand from 'game-icon:robber-hand';
import rollingDices from 'game-icon:rolling-dices';
import sandstorm from 'game-icon:sandstorm';
import scarabBeetle from 'game-icon:scarab-beetle';
import spade from 'game-icon:spade';
import spikedShield from 'game-icon:spiked-shield';
import sunPriest from 'game-icon:sun-priest';
import swapBag from 'game-icon:swap-bag';
import swordSlice from 'game-icon:sword-slice';
import swordsEmblem from 'game-icon:swords-emblem';
import tornado from 'game-icon:tornado';
import vines from 'game-icon:vines';
import warPick from 'game-icon:war-pick';
import waterfall from 'game-icon:waterfall';
import waxSeal from 'game-icon:wax-seal';
import type { Painter } from '../../../../kit/about.ts';
import { placed } from '../../../../kit/canvas/pen.ts';
import { iconPicture } from '../../../../kit/square-pictures.ts';
import { TAU } from '../../../../sim/maths.ts';
import type { CharmId } from '../../content/charms.ts';
import type { ActId } from '../../content/guardians.ts';
import type { PowerId } from '../../content/heroes.ts';
import type { DoorId, WareId } from '../../content/tomb.ts';
import type { TwistId } from '../../content/twists.ts';
import type { GlyphId } from './glyphs.tsx';

/** Charms that work alike share an enamel. */
const ENAMELS = {
  board: '#13766f',
  blade: '#a81f34',
  guard: '#1f58b0',
  gold: '#8f6208',
  blast: '#b4480f',
  hex: '#6f2cb0',
  life: '#1f7a34',
};

export const CHARM_LOOKS: Record<CharmId, { icon: string; enamel: string }> = {
  sistrum: { icon: ringingBell, enamel: ENAMELS.board },
  'plumb-line': { icon: pendulumSwing, enamel: ENAMELS.board },
  anchor: { icon: anchor, enamel: ENAMELS.board },
  brazier: { icon: fireBowl, enamel: ENAMELS.blast },
  'twin-seal': { icon: waxSeal, enamel: ENAMELS.board },
  'glass-dagger': { icon: plainDagger, enamel: ENAMELS.blade },
  ram: { icon: ramProfile, enamel: ENAMELS.guard },
  'misers-purse': { icon: swapBag, enamel: ENAMELS.gold },
  'lion-mask': { icon: lion, enamel: ENAMELS.blade },
  'spiked-shield': { icon: spikedShield, enamel: ENAMELS.guard },
  'gilded-blade': { icon: ancientSword, enamel: ENAMELS.gold },
  falcon: { icon: egyptianBird, enamel: ENAMELS.blast },
  spade: { icon: spade, enamel: ENAMELS.blade },
  chalice: { icon: jeweledChalice, enamel: ENAMELS.life },
  prism: { icon: prism, enamel: ENAMELS.hex },
  'war-horn': { icon: huntingHorn, enamel: ENAMELS.hex },
  'asp-fang': { icon: fangs, enamel: ENAMELS.hex },
  boomerang: { icon: boomerang, enamel: ENAMELS.guard },
  hourglass: { icon: hourglass, enamel: ENAMELS.board },
  mirror: { icon: mirrorMirror, enamel: ENAMELS.guard },
  'powder-keg': { icon: barrel, enamel: ENAMELS.blast },
  lodestone: { icon: magnet, enamel: ENAMELS.blade },
  'canopic-jar': { icon: coveredJar, enamel: ENAMELS.life },
  phoenix: { icon: feather, enamel: ENAMELS.life },
};

/** A `blow` takes health. It has a bolder sign, and is shown in red. */
export const ACT_LOOKS: Record<ActId, { icon: string } | { blow: GlyphId }> = {
  attack: { blow: 'strike' },
  bite: { blow: 'bite' },
  steal: { icon: robberHand },
  drain: { icon: magicSwirl },
  devour: { icon: carnivoreMouth },
  mend: { icon: heartPlus },
  summon: { icon: scarabBeetle },
  whirl: { icon: tornado },
  sand: { icon: sandstorm },
  rock: { icon: fallingRocks },
  chain: { icon: crossedChains },
  chest: { icon: chest },
  curse: { icon: cursedStar },
  vine: { icon: vines },
};

/** `glow` shows through its arch. */
export const DOOR_LOOKS: Record<DoorId, { icon: string; glow: string }> = {
  hall: { icon: egyptianTemple, glow: '#c98a3c' },
  crypt: { icon: cryptEntrance, glow: '#8a48d8' },
  vault: { icon: openTreasureChest, glow: '#d9a416' },
  spring: { icon: fountain, glow: '#1fb0c8' },
  armoury: { icon: swordsEmblem, glow: '#d8602c' },
  ruin: { icon: brokenWall, glow: '#5c9a48' },
  lair: { icon: crownedSkull, glow: '#e02838' },
};

export const WARE_ICONS: Record<WareId, string> = {
  salve: healthPotion,
  whetstone: anvil,
  reroll: rollingDices,
};

export const POWER_ICONS: Record<PowerId, string> = {
  pick: warPick,
  sweep: swordSlice,
};

export const TWIST_ICONS: Record<TwistId, string> = {
  drought: desert,
  pillars: ionicColumn,
  sandstorm,
  'cave-in': fallingRocks,
  shackles: manacles,
  hexed: cursedStar,
  overgrowth: vines,
  hoard: chest,
  squares: dividedSquare,
  tremors: earthCrack,
  'free-hand': openPalm,
  powder,
  avalanche: waterfall,
  favour: sunPriest,
};

/** A charm's medallion, for the menus. */
export function charmPicture(id: CharmId): Painter {
  const { icon, enamel } = CHARM_LOOKS[id];
  return (pen, side) => {
    for (const [colour, share] of [
      ['#f2c25a', 0.44],
      ['#1c1426', 0.39],
      [enamel, 0.37],
    ] as const) {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(side / 2, side / 2, side * share, 0, TAU);
      pen.fill();
    }
    placed(pen, { x: side * 0.11, y: side * 0.11, scale: 0.78 }, () =>
      iconPicture(icon, '#fff3d0')(pen, side, side),
    );
  };
}
