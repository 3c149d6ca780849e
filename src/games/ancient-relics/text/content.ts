/** Puts the rows of the tables into words. Every figure comes from its row. */
import { formatList, joinSentences } from '../../../kit/i18n.ts';
import { aboutText } from '../../../locales/generated/ancient-relics/about.ts';
import { contentText as text } from '../../../locales/generated/ancient-relics/content.ts';
import { fill, fillFromRow } from '../../../locales/message.ts';
import { idsOf, isIdOf } from '../../../sim/ids.ts';
import type { GoalId } from '../content/chamber-format.ts';
import { charmFigures, LOW_ROWS, PRISM_KINDS, type CharmId } from '../content/charms.ts';
import type { ActId, GuardianId } from '../content/guardians.ts';
import type { HeroId } from '../content/heroes.ts';
import { RELIC_IDS, type LaidId, type RelicId } from '../content/relics.ts';
import type { Tables } from '../content/tables.ts';
import type { DoorId, WareId } from '../content/tomb.ts';

export interface Words {
  readonly name: string;
  readonly blurb: string;
}

export const relicName = (id: RelicId): string => text().relics[id];
export const guardianName = (id: GuardianId): string => aboutText().guardians[id];
export const actWords = (act: ActId, amount: number): string => fill(text().acts[act], { amount });

const relicNames = (ids: readonly RelicId[]): string => formatList(ids.map(relicName));

/** What a relic gives in the tomb. */
export function yieldOf(id: RelicId, { relics }: Tables): string {
  return text().yields[relics[id].gives](relics[id]);
}

export function laidWords(id: LaidId): Words {
  const { specials, obstacles, idol } = text();
  return { ...specials, ...obstacles, idol }[id];
}

export function goalName(id: GoalId): string {
  const { goals, relics } = text();
  if (isIdOf(goals, id)) return goals[id];
  return isIdOf(relics, id) ? relics[id] : laidWords(id).name;
}

export function heroWords(id: HeroId, { heroes, powers }: Tables): Words {
  const { name: power, blurb } = text().powers[heroes[id].power];
  const effect = fill(blurb, powers);
  const relics = relicNames(heroes[id].chargesFrom);
  return { name: text().heroes[id], blurb: text().hero({ power, effect, relics }) };
}

/** What each charm's words tell of its figures. */
const TOLD = {
  ...charmFigures,
  anchor: { ...charmFigures.anchor, rows: LOW_ROWS },
  prism: { ...charmFigures.prism, kinds: PRISM_KINDS },
  'glass-dagger': { ...charmFigures['glass-dagger'], less: -charmFigures['glass-dagger'].mostHp },
  'misers-purse': { perTen: charmFigures['misers-purse'].damagePerGold * 10 },
};

export function charmWords(id: CharmId): Words {
  return { name: text().charms[id].name, blurb: fillFromRow(text().charms, TOLD, id, 'blurb') };
}

export function wareWords(id: WareId, { wares }: Tables): Words {
  return { name: text().wares[id].name, blurb: fill(text().wares[id].blurb, wares[id]) };
}

export function intentOf({ act, amount, steps }: { act: ActId; amount: number; steps: number }): string {
  return text().intent({ steps, act: actWords(act, amount) });
}

function resistancesOf(id: GuardianId, { guardians, relics }: Tables): string[] {
  const { takes } = guardians[id];
  const { traits, harms } = text();
  const unusual = idsOf(takes).filter((harm) => takes[harm] !== 1);
  if (unusual.length > 0 && Object.values(takes).every((share) => share === takes.strike))
    return [traits.takesAll({ share: takes.strike })];
  return unusual.map((harm) => {
    const told = {
      harm: harms[harm],
      relics: relicNames(RELIC_IDS.filter((one) => relics[one].gives === harm)),
    };
    return takes[harm] === 0 ? traits.immune(told) : traits.takes({ ...told, share: takes[harm] });
  });
}

/** What a guardian is like, and a sentence for each way in which it is not plain. */
export function guardianBlurb(id: GuardianId, tables: Tables): string {
  const { armour, takesUnblasted, thorns, regrows, flinchShare, riddleDamage } = tables.guardians[id];
  const { traits } = text();
  return joinSentences([
    text().guardians[id],
    ...resistancesOf(id, tables),
    armour > 0 && traits.armour({ amount: armour }),
    takesUnblasted !== 1 && traits.unblasted({ share: takesUnblasted }),
    thorns > 0 && traits.thorns({ amount: thorns }),
    regrows > 0 && traits.regrows({ amount: regrows }),
    flinchShare > 0 && traits.flinches({ share: flinchShare }),
    riddleDamage > 0 && traits.riddle({ amount: riddleDamage }),
  ]);
}

export interface Term {
  readonly words: string;
  readonly isGain: boolean;
}

/** What a door gives, and then what it asks. */
export function termsOf(id: DoorId, { doors }: Tables): Term[] {
  const { healShare, gold, mostHp, charm, hpFactor, mightFactor, ambushSteps, litter } = doors[id];
  const { terms, specials } = text();
  const laid = (areSpecials: boolean): string[] =>
    idsOf(litter)
      .filter((thing) => isIdOf(specials, thing) === areSpecials)
      .map((thing) => terms.litter({ thing: laidWords(thing).name, count: litter[thing] ?? 0 }));
  const gains = [
    charm && terms.charm,
    healShare > 0 && terms.heal({ share: healShare }),
    gold > 0 && terms.gold({ amount: gold }),
    mostHp > 0 && terms.mostHp({ amount: mostHp }),
    hpFactor < 1 && terms.frailer({ share: 1 - hpFactor }),
    ...laid(true),
  ];
  const costs = [
    !charm && terms.noCharm,
    hpFactor > 1 && terms.tougher({ share: hpFactor - 1 }),
    mightFactor > 1 && terms.mightier({ share: mightFactor - 1 }),
    ambushSteps > 0 && terms.ambush,
    ...laid(false),
  ];
  return [gains, costs].flatMap((list) =>
    list.flatMap((words) => (words ? { words, isGain: list === gains } : [])),
  );
}
