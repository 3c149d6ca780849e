/** A hero's Arena card, and how to tell one that could exist from one that could not. */
import * as v from 'valibot';
import { whole } from '../../sim/schemas.ts';
import { growth } from './content/heroes.ts';
import { SLOT_IDS } from './content/items.ts';
import { practice } from './content/skills.ts';
import { ACHIEVEMENT_IDS, ACT_IDS, type Tables } from './content/tables.ts';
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
    v.maxLength(practice.mostRules),
  ),
});
export type Card = v.InferOutput<typeof cardSchema>;

function flawOfItem(item: Card['gear'][number], level: number, tables: Tables): string | null {
  const { base, rarity, affixes, set } = item;
  if (item.level > level) return `its ${base} is of a higher level than its wearer`;
  if (affixes.length > tables.rarities[rarity].affixes) return `its ${rarity} ${base} has too many affixes`;
  if (new Set(affixes).size < affixes.length) return `its ${base} has the same affix twice`;
  if (item.plus > 0 && level < tables.systems.enhancing) return `its ${base} is enhanced too early`;
  if (set && !tables.sets[set].pieces.includes(base)) return `its ${base} is no piece of ${set}`;
  return null;
}

/** The first reason why no hero could have this card, or null. */
export function flawOf(card: Card, tables: Tables): string | null {
  const slots = card.gear.map(({ base }) => tables.bases[base].slot);
  if (new Set(slots).size < slots.length) return 'it wears two items in one slot';
  for (const item of card.gear) {
    const flaw = flawOfItem(item, card.level, tables);
    if (flaw) return flaw;
  }
  for (const { skill } of card.rules) {
    const { level, owner } = tables.skills[skill];
    if (level > card.level || (owner ?? card.class) !== card.class)
      return `it could not have learned ${skill}`;
  }
  for (const act of ACT_IDS) {
    const earliest = tables.bosses[tables.acts[act].after].level - tables.travel.earlyChallengeLevels;
    if (card.choices[act] && card.level < earliest) return `it could not have reached ${act}`;
  }
  return card.title && card.level < tables.systems.titles ? 'it wears a title too early' : null;
}
