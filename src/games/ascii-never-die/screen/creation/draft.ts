/** A hero in the making, as it stands in the start page's setup. */
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import type { JsonObject } from '../../../../sim/game.ts';
import { pick, seedRandom, type Random } from '../../../../sim/random.ts';
import { rollStats } from '../../content/heroes.ts';
import { CLASS_IDS, RACE_IDS } from '../../content/tables.ts';
import { heirloomSchema, id, rollsSchema } from '../../protocol-things.ts';
import { heirloomsIn } from '../../protocol.ts';

const draftSchema = v.object({
  name: v.string(),
  race: id.race,
  class: id.class,
  rolls: rollsSchema,
  stance: id.stance,
  heirloom: v.optional(heirloomSchema),
});
export type Draft = v.InferOutput<typeof draftSchema>;

export function freshDice(): Random {
  return seedRandom(Math.floor(Math.random() * 2 ** 32));
}

export function randomHero(): Omit<Draft, 'stance'> {
  const dice = freshDice();
  return {
    name: pick(dice, contentText().heroNames),
    race: pick(dice, RACE_IDS),
    class: pick(dice, CLASS_IDS),
    rolls: rollStats(dice),
  };
}

/** The hero that the setup holds, or else a random one. */
export function draftFrom(setup: JsonObject): Draft {
  const read = v.safeParse(draftSchema, setup);
  return read.success ? read.output : { ...randomHero(), stance: 'bold' };
}

/**
 * Play again. A story gets a new hero, with the heirloom that the last one left or else the one that they held.
 * A time attack is another try on the same terms.
 */
export function nextHero({
  setup,
  record,
}: {
  setup: JsonObject;
  record: Pick<RunRecord, 'progress'>;
}): JsonObject {
  if (setup.mode === 'time-attack') return setup;
  const [heirloom] = heirloomsIn(record.progress.unlocks);
  return { ...setup, ...randomHero(), restored: false, ...(heirloom && { heirloom }) };
}

/** What was typed, as a name that the rules accept. */
export function cleanName(typed: string): string {
  return typed.replace(/\p{Cc}/gu, '').trim();
}
