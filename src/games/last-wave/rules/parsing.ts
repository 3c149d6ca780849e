/** The checks on setups and commands. */
import * as v from 'valibot';
import { parse, Refusal } from '../../../sim/refusal.ts';
import { setupFields, twistsField, whole } from '../../../sim/schemas.ts';
import { FINDS } from '../content/career.ts';
import { HIGHEST_DANGER } from '../content/dangers.ts';
import { LOOKS } from '../content/heroes.ts';
import {
  ARENA_IDS,
  BOSS_IDS,
  HAZARD_IDS,
  HERO_IDS,
  RELIC_IDS,
  TWIST_IDS,
  WEAPON_IDS,
} from '../content/tables.ts';
import { FULL_STICK, MODES, type Command, type Setup } from '../protocol.ts';
import { MOST_CARDS } from './limits.ts';

const setupSchema = v.strictObject({
  ...setupFields(MODES, 1),
  hero: v.optional(v.picklist(HERO_IDS), 'knight'),
  danger: v.optional(whole(0, HIGHEST_DANGER), 0),
  weapon: v.optional(v.nullable(v.picklist(WEAPON_IDS)), null),
  hazard: v.optional(v.nullable(v.picklist(HAZARD_IDS)), null),
  look: v.optional(v.picklist(LOOKS), 'classic'),
  arena: v.optional(v.picklist(ARENA_IDS)),
  boss: v.optional(v.picklist(BOSS_IDS)),
  twists: twistsField(TWIST_IDS),
  locked: v.optional(v.pipe(v.array(v.picklist(FINDS)), v.maxLength(FINDS.length))),
});

const TOUR_FIELDS = ['arena', 'boss', 'twists', 'locked'] as const;

const stick = whole(-FULL_STICK, FULL_STICK);
const commandSchema = v.variant('type', [
  v.object({ type: v.literal('steer'), x: stick, y: stick }),
  v.object({ type: v.literal('dodge') }),
  v.object({ type: v.picklist(['pick', 'lock', 'banish']), card: whole(0, MOST_CARDS - 1) }),
  v.object({ type: v.picklist(['reroll', 'heal']) }),
  v.object({ type: v.literal('gate'), gate: whole(0, 1) }),
  v.object({ type: v.picklist(['buy', 'sell']), relic: v.picklist(RELIC_IDS) }),
]);

export function parseSetup(input: unknown): Setup {
  const setup = parse(setupSchema, input, 'setup');
  const stray = TOUR_FIELDS.find((field) => setup[field]?.length);
  if (stray && setup.mode !== 'tour')
    throw new Refusal({
      code: 'notExactly',
      subject: 'setup',
      path: 'mode',
      expected: '"tour"',
      found: `"${setup.mode}"`,
    });
  return setup;
}

export function parseCommand(input: unknown): Command | null {
  const result = v.safeParse(commandSchema, input, { abortEarly: true });
  return result.success ? result.output : null;
}
