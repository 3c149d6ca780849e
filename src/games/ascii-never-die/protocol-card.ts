/** A hero's Arena card, and how to tell one that could exist from one that could not. */
import * as v from 'valibot';
import { whole } from '../../sim/schemas.ts';
import { MOST_RULES } from './content/conditions.ts';
import { STAT_IDS } from './content/figures.ts';
import { growth } from './content/heroes.ts';
import { SLOT_IDS } from './content/items.ts';
import { practice } from './content/skills.ts';
import { ACHIEVEMENT_IDS, ACT_IDS, type Tables } from './content/tables.ts';
import { MOST_SOCKETS, tactics } from './content/uniques.ts';
import { id, itemSchema, nameSchema, rollsSchema, ruleSchema } from './protocol-things.ts';

/** A hero as the Arena knows one: all that decides a duel, and nothing else. */
export const cardSchema = v.object({
  name: nameSchema,
  race: id.race,
  class: id.class,
  rolls: rollsSchema,
  level: whole(1, growth.topLevel),
  title: v.nullable(id.title),
  achievements: whole(0, ACHIEVEMENT_IDS.length),
  choices: v.record(id.act, id.leaning),
  gear: v.pipe(v.array(v.omit(itemSchema, ['id', 'locked', 'inherited'])), v.maxLength(SLOT_IDS.length)),
  rules: v.pipe(
    v.array(v.object({ ...ruleSchema.entries, rank: whole(1, practice.topRank) })),
    v.maxLength(MOST_RULES),
  ),
  /** Left out if none is fitted: a card's fingerprint seeds its duels, and must stay as it was. */
  uniques: v.optional(v.pipe(v.array(id.unique), v.maxLength(MOST_SOCKETS))),
});
export type Card = v.InferOutput<typeof cardSchema>;

/** What a list shows of a card. */
export const labelSchema = v.pick(cardSchema, ['name', 'race', 'class', 'level', 'title']);
export type Label = v.InferOutput<typeof labelSchema>;

export type Birth = Pick<Card, 'race' | 'class' | 'rolls'>;

/** What a hero is born with tells one from another, however they have grown or been renamed. */
export function birthOf(hero: Birth): string {
  return [hero.race, hero.class, ...STAT_IDS.map((stat) => hero.rolls[stat])].join();
}

type Item = Card['gear'][number];

/** What no hero could have, as a code and its values. */
export type Flaw =
  | { code: 'twoInOneSlot' | 'earlyTitle' | 'earlyUnique' | 'tooManyRules' | 'tooManyUniques' | 'sameUnique' }
  | {
      code: 'highItem' | 'tooManyAffixes' | 'sameAffix' | 'earlyEnhancing' | 'falsePiece';
      base: Item['base'];
    }
  | { code: 'falseSkill'; skill: Card['rules'][number]['skill'] }
  | { code: 'falseAct'; act: (typeof ACT_IDS)[number] };

function flawOfItem(item: Item, level: number, tables: Tables): Flaw | null {
  const { base, rarity, affixes, set } = item;
  if (item.level > level) return { code: 'highItem', base };
  if (affixes.length > tables.rarities[rarity].affixes) return { code: 'tooManyAffixes', base };
  if (new Set(affixes).size < affixes.length) return { code: 'sameAffix', base };
  if (item.plus > 0 && level < tables.systems.enhancing) return { code: 'earlyEnhancing', base };
  if (set && !tables.sets[set].pieces.includes(base)) return { code: 'falsePiece', base };
  return null;
}

/** The first reason why no hero could have this card, or null. */
export function flawOf(card: Card, tables: Tables): Flaw | null {
  const slots = card.gear.map(({ base }) => tables.bases[base].slot);
  if (new Set(slots).size < slots.length) return { code: 'twoInOneSlot' };
  for (const item of card.gear) {
    const flaw = flawOfItem(item, card.level, tables);
    if (flaw) return flaw;
  }
  for (const { skill } of card.rules) {
    const { level, owner } = tables.skills[skill];
    if (level > card.level || (owner ?? card.class) !== card.class) return { code: 'falseSkill', skill };
  }
  for (const act of ACT_IDS) {
    const earliest = tables.bosses[tables.acts[act].after].level - tables.travel.earlyChallengeLevels;
    if (card.choices[act] && card.level < earliest) return { code: 'falseAct', act };
  }
  const { uniques = [] } = card;
  if (card.rules.length > practice.mostRules) return { code: 'tooManyRules' };
  if (uniques.length > tactics.sockets) return { code: 'tooManyUniques' };
  if (new Set(uniques).size < uniques.length) return { code: 'sameUnique' };
  if (uniques.length > 0 && card.level < tables.systems.daemons) return { code: 'earlyUnique' };
  return card.title && card.level < tables.systems.titles ? { code: 'earlyTitle' } : null;
}
