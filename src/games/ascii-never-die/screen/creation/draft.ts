/** A hero in the making, as it stands in the start page's setup. */
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import type { JsonObject } from '../../../../sim/game.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { pick, seedRandom, type Random } from '../../../../sim/random.ts';
import { rollStats, type ClassId } from '../../content/heroes.ts';
import { CLASS_IDS, RACE_IDS } from '../../content/tables.ts';
import { rebootFields } from '../../protocol-reboot.ts';
import { heirloomSchema, id, rollsSchema } from '../../protocol-things.ts';
import { heirloomsIn } from '../../protocol.ts';

const draftSchema = v.object({
  name: v.string(),
  race: id.race,
  class: id.class,
  rolls: rollsSchema,
  stance: id.stance,
  heirloom: v.optional(heirloomSchema),
  reboot: v.optional(rebootFields.reboot.wrapped, []),
  minor: rebootFields.minor,
  kernel: rebootFields.kernel,
});
export type Draft = v.InferOutput<typeof draftSchema>;

export interface Editing {
  draft: Draft;
  edit(change: Partial<Draft>): void;
}

/** The second class that was picked, or else the one after the first. */
export function minorOf(major: ClassId, minor: ClassId | undefined): ClassId {
  if (minor && minor !== major) return minor;
  return itemAt(CLASS_IDS, (CLASS_IDS.indexOf(major) + 1) % CLASS_IDS.length);
}

export function freshDice(): Random {
  return seedRandom(Math.floor(Math.random() * 2 ** 32));
}

export function randomHero(): Pick<Draft, 'name' | 'race' | 'class' | 'rolls'> {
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
  return read.success ? read.output : { ...randomHero(), stance: 'bold', reboot: [] };
}

/**
 * Play again. A story gets a new hero, with the heirloom that the last one left or else the one that they held.
 * It has the same nodes, and no kernel unless the last one died under it. A time attack or a Draft is another try on the same terms.
 */
export function nextHero({
  setup,
  record,
}: {
  setup: JsonObject;
  record: Pick<RunRecord, 'progress'>;
}): JsonObject {
  if (setup.mode !== 'story') return setup;
  const [heirloom] = heirloomsIn(record.progress.unlocks);
  const { kernel, ...terms } = setup;
  const unfinished = kernel !== undefined && !record.progress.counts.endings;
  return {
    ...terms,
    ...randomHero(),
    restored: false,
    ...(heirloom && { heirloom }),
    ...(unfinished && { kernel }),
  };
}

/** What was typed, as a name that the rules accept. */
export function cleanName(typed: string): string {
  return typed.replace(/\p{Cc}/gu, '').trim();
}
