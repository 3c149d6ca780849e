/** The checks on setups and commands. */
import * as v from 'valibot';
import { idsOf } from '../../../sim/ids.ts';
import { parse, Refusal } from '../../../sim/refusal.ts';
import { setupFields, twistsField } from '../../../sim/schemas.ts';
import { BOON_IDS } from '../content/boons.ts';
import { SLOT_BUILDING_IDS, TOWER_IDS } from '../content/buildings.ts';
import { HERO_IDS } from '../content/hero.ts';
import { SITE_IDS } from '../content/map.ts';
import { DIFFICULTY_IDS, MOST_PLAYERS } from '../content/tables.ts';
import { TWIST_IDS } from '../content/twists.ts';
import { PING_KINDS } from '../protocol-view.ts';
import { COLOURS } from '../protocol-colours.ts';
import { LONGEST_NAME, MODES, type Command, type Find, type Setup } from '../protocol.ts';
import { aimSchema, stickSchema } from './schemas.ts';

const COLOUR_IDS = idsOf(COLOURS);
const FINDS = [...BOON_IDS.map((id): Find => `boon:${id}`), ...TOWER_IDS.map((id): Find => `tower:${id}`)];
const hero = v.optional(v.picklist(HERO_IDS));

const seatSchema = v.strictObject({
  name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME)), ''),
  colour: v.optional(v.picklist(COLOUR_IDS)),
  hero,
});

const setupSchema = v.strictObject({
  ...setupFields(MODES, MOST_PLAYERS),
  difficulty: v.optional(v.picklist(DIFFICULTY_IDS), 'normal'),
  seats: v.optional(v.array(seatSchema), []),
  hero,
  twists: twistsField(TWIST_IDS),
  locked: v.optional(
    v.pipe(
      v.array(v.picklist(FINDS)),
      v.transform((ids) => FINDS.filter((id) => ids.includes(id))),
    ),
  ),
});
const EXPEDITION_FIELDS = ['hero', 'twists', 'locked'] as const;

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
  const stray = EXPEDITION_FIELDS.find((field) => setup[field]?.length);
  if (stray && setup.mode !== 'expedition') {
    throw new Refusal({
      code: 'notExactly',
      subject: 'setup',
      path: 'mode',
      expected: '"expedition"',
      found: `"${setup.mode}"`,
    });
  }
  const free = COLOUR_IDS.filter((colour) => given.every((seat) => seat.colour !== colour));
  const seats = Array.from({ length: players }, (_, seat) => ({
    ...given[seat],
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
  v.object({ type: v.literal('boon'), boon: v.nullable(v.picklist(BOON_IDS)) }),
  v.object({ type: v.literal('ping'), kind: v.picklist(PING_KINDS), site: v.nullable(site) }),
]);

export function parseCommand(input: unknown): Command | null {
  const result = v.safeParse(commandSchema, input, { abortEarly: true });
  return result.success ? result.output : null;
}
