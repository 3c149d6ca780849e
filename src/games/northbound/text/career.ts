/** Puts the feats and the twists into words. */
import { deedIn } from '../../../kit/career.ts';
import { careerText as text } from '../../../locales/generated/northbound/career.ts';
import { fillFromRow } from '../../../locales/message.ts';
import type { Feat } from '../../../sim/career.ts';
import { twistFigures as rows, type TwistId } from '../content/twists.ts';

/** What each twist's words tell of its figures. */
const TOLD = {
  'war-drums': {
    seconds: rows['war-drums'].figures.waves.everySeconds,
    faster: rows['war-drums'].figures.hero.paceFactor - 1,
  },
  'long-night': {
    metres: rows['long-night'].figures.hero.sightMetres,
    mana: rows['long-night'].figures.buildings.scout.mana,
  },
  'glass-gates': rows['glass-gates'].figures.buildings.portal,
  plunder: {},
  'war-chest': {
    mana: rows['war-chest'].figures.mana.start,
    less: 1 - rows['war-chest'].figures.mana.incomeFactor,
  },
  'cracked-vessel': { mana: rows['cracked-vessel'].figures.mana.most },
  ambush: { wave: rows.ambush.figures.raids.fromWave, seconds: rows.ambush.figures.raids.warningSeconds },
  'dry-springs': { hp: rows['dry-springs'].figures.everyHero.hpPerKill },
  'open-veins': { hp: rows['open-veins'].figures.hero.specialHp },
  bastions: {
    less: 1 - rows.bastions.figures.hero.damageFactor,
    times: rows.bastions.figures.building.towerDamageFactor,
  },
  giants: {},
  soulbound: { share: rows.soulbound.figures.hero.fallCoreShare },
  'storm-gates': { damage: rows['storm-gates'].figures.everyHero.arrivalDamage },
  hauntings: {},
  fate: {},
} satisfies Record<TwistId, object>;

export function twistWords(id: TwistId): { name: string; blurb: string } {
  return { name: text().twists[id].name, blurb: fillFromRow(text().twists, TOLD, id, 'blurb') };
}

export function deedOf(feat: Feat): string {
  return deedIn(text().deeds[feat.among], feat);
}
