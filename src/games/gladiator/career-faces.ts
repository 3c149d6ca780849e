/** What the menus show of the feats and the twists. */
import arena from 'game-icon:arena';
import bleedingHeart from 'game-icon:bleeding-heart';
import centurionHelmet from 'game-icon:centurion-helmet';
import chargingBull from 'game-icon:charging-bull';
import crackedShield from 'game-icon:cracked-shield';
import dramaMasks from 'game-icon:drama-masks';
import fencer from 'game-icon:fencer';
import lungs from 'game-icon:lungs';
import openWound from 'game-icon:open-wound';
import rollingDices from 'game-icon:rolling-dices';
import sandsOfTime from 'game-icon:sands-of-time';
import shiningSword from 'game-icon:shining-sword';
import spikedWall from 'game-icon:spiked-wall';
import stickyBoot from 'game-icon:sticky-boot';
import { careerFaces } from '../../kit/career.ts';
import { careerText } from '../../locales/generated/gladiator/career.ts';
import { about } from './about.ts';
import { career } from './content/career.ts';
import { PERK_IDS } from './content/perks.ts';
import { tables } from './content/tables.ts';
import { TWIST_IDS, type TwistId } from './content/twists.ts';
import { perkPicture } from './screen/hud/pictures.ts';
import { deedOf, twistWords } from './text/career.ts';
import { perkWords } from './text/content.ts';

const TWIST_ICONS: Record<TwistId, string> = {
  'sharp-steel': shiningSword,
  pit: arena,
  'spiked-walls': spikedWall,
  'no-rest': bleedingHeart,
  hourglass: sandsOfTime,
  'cracked-shields': crackedShield,
  'fencing-school': fencer,
  spectacle: dramaMasks,
  mud: stickyBoot,
  veterans: centurionHelmet,
  fate: rollingDices,
  'open-wounds': openWound,
  juggernauts: chargingBull,
  'second-wind': lungs,
};

export const faces = careerFaces({
  career,
  kinds: () => careerText().kinds,
  deedOf,
  choices: (faceOf) => PERK_IDS.flatMap((id) => faceOf('perk', id, perkWords(id, tables), perkPicture(id))),
  twists: { ids: TWIST_IDS, icons: TWIST_ICONS, colour: about.accent, words: twistWords },
});
