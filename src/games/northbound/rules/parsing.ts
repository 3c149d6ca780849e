/** The checks on setups and commands. */
import * as v from 'valibot';
import { idsOf } from '../../../sim/ids.ts';
import { parse, Refusal } from '../../../sim/refusal.ts';
import { setupFields } from '../../../sim/schemas.ts';
import { SLOT_BUILDING_IDS } from '../content/buildings.ts';
import { SITE_IDS } from '../content/map.ts';
import { DIFFICULTY_IDS, MOST_PLAYERS } from '../content/tables.ts';
import { PING_KINDS } from '../protocol-view.ts';
import { COLOURS, LONGEST_NAME, MODES, type Command, type Setup } from '../protocol.ts';
import { aimSchema, stickSchema } from './state.ts';

const COLOUR_IDS = idsOf(COLOURS);

const seatSchema = v.strictObject({
  name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME)), ''),
  colour: v.optional(v.picklist(COLOUR_IDS)),
});

const setupSchema = v.strictObject({
  ...setupFields(MODES, MOST_PLAYERS),
  difficulty: v.optional(v.picklist(DIFFICULTY_IDS), 'normal'),
  seats: v.optional(v.array(seatSchema), []),
});

export function parseSetup(input: unknown): Setup {
  const setup = parse(setupSchema, input, 'setup');
  const { players, seats: given } = setup;
  if (given.length > players) {
    throw new Refusal({
      code: 'notShortList',
      subject: 'setup',
      path: 'seats',
      most: players,
      found: String(given.length),
    });
  }
  const free = COLOUR_IDS.filter((colour) => given.every((seat) => seat.colour !== colour));
  const seats = Array.from({ length: players }, (_, seat) => ({
    name: given[seat]?.name ?? '',
    colour: given[seat]?.colour ?? free.shift() ?? 'azure',
  }));
  return { ...setup, seats };
}

const site = v.picklist(SITE_IDS);
const commandSchema = v.variant('type', [
  v.object({ type: v.literal('steer'), x: stickSchema, y: stickSchema }),
  v.object({ type: v.literal('attack'), held: v.boolean(), aim: aimSchema }),
  v.object({ type: v.literal('special'), aim: aimSchema }),
  v.object({
    type: v.literal('build'),
    site,
    building: v.picklist(['portal', 'outpost', ...SLOT_BUILDING_IDS]),
  }),
  v.object({ type: v.literal('ping'), kind: v.picklist(PING_KINDS), site: v.nullable(site) }),
]);

export function parseCommand(input: unknown): Command | null {
  const result = v.safeParse(commandSchema, input, { abortEarly: true });
  return result.success ? result.output : null;
}
