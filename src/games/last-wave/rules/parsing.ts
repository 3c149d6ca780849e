/** The checks on setups and commands. */
import * as v from 'valibot';
import { parse } from '../../../sim/refusal.ts';
import { setupFields, whole } from '../../../sim/schemas.ts';
import { HIGHEST_DANGER } from '../content/dangers.ts';
import { LOOKS } from '../content/heroes.ts';
import { HAZARD_IDS, HERO_IDS, WEAPON_IDS } from '../content/tables.ts';
import { FULL_STICK, MODES, type Command, type Setup } from '../protocol.ts';
import { MOST_CARDS } from './limits.ts';

const setupSchema = v.strictObject({
  ...setupFields(MODES, 1),
  hero: v.optional(v.picklist(HERO_IDS), 'knight'),
  danger: v.optional(whole(0, HIGHEST_DANGER), 0),
  weapon: v.optional(v.nullable(v.picklist(WEAPON_IDS)), null),
  hazard: v.optional(v.nullable(v.picklist(HAZARD_IDS)), null),
  look: v.optional(v.picklist(LOOKS), 'classic'),
});

const stick = whole(-FULL_STICK, FULL_STICK);
const commandSchema = v.variant('type', [
  v.object({ type: v.literal('steer'), x: stick, y: stick }),
  v.object({ type: v.literal('dodge') }),
  v.object({ type: v.picklist(['pick', 'lock', 'banish']), card: whole(0, MOST_CARDS - 1) }),
  v.object({ type: v.picklist(['reroll', 'heal']) }),
]);

export function parseSetup(input: unknown): Setup {
  return parse(setupSchema, input, 'setup');
}

export function parseCommand(input: unknown): Command | null {
  const result = v.safeParse(commandSchema, input, { abortEarly: true });
  return result.success ? result.output : null;
}
