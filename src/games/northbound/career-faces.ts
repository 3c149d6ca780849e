/** What the menus show of the feats and the twists. */
import brokenPottery from 'game-icon:broken-pottery';
import chainedHeart from 'game-icon:chained-heart';
import crackedGlass from 'game-icon:cracked-glass';
import dice from 'game-icon:dice-six-faces-one';
import drum from 'game-icon:drum';
import echoRipples from 'game-icon:echo-ripples';
import giant from 'game-icon:giant';
import guardedTower from 'game-icon:guarded-tower';
import hoodedFigure from 'game-icon:hooded-figure';
import lockedChest from 'game-icon:locked-chest';
import magicPortal from 'game-icon:magic-portal';
import nightSky from 'game-icon:night-sky';
import piercedHeart from 'game-icon:pierced-heart';
import pouringChalice from 'game-icon:pouring-chalice';
import swapBag from 'game-icon:swap-bag';
import { careerFaces } from '../../kit/career.ts';
import { careerText } from '../../locales/generated/northbound/career.ts';
import { contentText } from '../../locales/generated/northbound/content.ts';
import { about } from './about.ts';
import { BOON_IDS } from './content/boons.ts';
import { TOWER_IDS } from './content/buildings.ts';
import { career } from './content/career.ts';
import { HERO_IDS } from './content/hero.ts';
import { tables } from './content/tables.ts';
import { TWIST_IDS, type TwistId } from './content/twists.ts';
import { boonPicture, buildingPicture, heroPicture } from './screen/looks/portraits.ts';
import { deedOf, twistWords } from './text/career.ts';
import { boonWords, heroWords } from './text/content.ts';

const TWIST_ICONS: Record<TwistId, string> = {
  'war-drums': drum,
  'long-night': nightSky,
  'glass-gates': crackedGlass,
  plunder: swapBag,
  'war-chest': lockedChest,
  'cracked-vessel': brokenPottery,
  ambush: hoodedFigure,
  'dry-springs': pouringChalice,
  'open-veins': piercedHeart,
  bastions: guardedTower,
  giants: giant,
  soulbound: chainedHeart,
  'storm-gates': magicPortal,
  hauntings: echoRipples,
  fate: dice,
};

export const faces = careerFaces({
  career,
  kinds: () => careerText().kinds,
  deedOf,
  choices: (faceOf) => [
    ...HERO_IDS.flatMap((id) => faceOf('hero', id, heroWords(id), heroPicture(id))),
    ...TOWER_IDS.flatMap((id) => faceOf('tower', id, contentText().buildings[id], buildingPicture(id))),
    ...BOON_IDS.flatMap((id) => faceOf('boon', id, boonWords(id, tables), boonPicture(id))),
  ],
  twists: { ids: TWIST_IDS, icons: TWIST_ICONS, colour: about.accent, words: twistWords },
});
