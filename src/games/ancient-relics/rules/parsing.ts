/** The checks on setups and commands. */
import * as v from 'valibot';
import { idsOf, itemAt } from '../../../sim/ids.ts';
import { parse, Refusal } from '../../../sim/refusal.ts';
import { setupFields, twistsField, whole } from '../../../sim/schemas.ts';
import { career } from '../content/career.ts';
import { CHAMBER_COUNT } from '../content/chambers.ts';
import { CHARM_IDS } from '../content/charms.ts';
import { HERO_IDS } from '../content/heroes.ts';
import { MOST_PLAYERS } from '../content/tables.ts';
import { MOST_CHOICES, WARE_IDS } from '../content/tomb.ts';
import { TWIST_IDS } from '../content/twists.ts';
import { COLOURS, CONTESTS, LONGEST_NAME, MODES, PARTNERS, type Command, type Setup } from '../protocol.ts';
import { moveSchemas } from './state.ts';

const COLOUR_IDS = idsOf(COLOURS);
const hero = v.picklist(HERO_IDS);
const charm = v.picklist(CHARM_IDS);

const seatSchema = v.strictObject({
  name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME)), ''),
  colour: v.optional(v.picklist(COLOUR_IDS)),
  hero: v.optional(hero),
});

const setupSchema = v.strictObject({
  ...setupFields(MODES, MOST_PLAYERS),
  hero: v.optional(hero, itemAt(HERO_IDS, 0)),
  chamber: v.optional(whole(1, CHAMBER_COUNT)),
  contest: v.optional(v.picklist(CONTESTS)),
  partner: v.optional(v.picklist(PARTNERS)),
  seats: v.optional(v.pipe(v.array(seatSchema), v.maxLength(MOST_PLAYERS))),
  twists: twistsField(TWIST_IDS),
  locked: v.optional(
    v.pipe(
      v.array(charm),
      v.transform((ids) => CHARM_IDS.filter((id) => ids.includes(id))),
    ),
  ),
});
type Given = v.InferOutput<typeof setupSchema>;

/** The modes that each of these fields is for. */
const MODES_OF = {
  chamber: ['dig'],
  contest: ['duo'],
  partner: ['duo'],
  seats: ['duo'],
  twists: career.twistModes,
};

function refuseMode(found: string, modes: readonly string[]): never {
  const place = { subject: 'setup', path: 'mode', found: `"${found}"` } as const;
  const expected = modes.map((mode) => `"${mode}"`).join(', ');
  throw new Refusal(
    modes.length > 1
      ? { code: 'notOneOf', ...place, choices: expected }
      : { code: 'notExactly', ...place, expected },
  );
}

function duoOf({ seats: given = [], contest = 'versus', partner = 'friend', ...setup }: Given): Setup {
  const free = COLOUR_IDS.filter((colour) => given.every((seat) => seat.colour !== colour));
  const first = given[0]?.hero ?? setup.hero;
  const heroes = [first, ...HERO_IDS.filter((id) => id !== first)];
  const seats = Array.from({ length: MOST_PLAYERS }, (_, seat) => ({
    name: given[seat]?.name ?? '',
    colour: given[seat]?.colour ?? free.shift() ?? itemAt(COLOUR_IDS, seat),
    hero: given[seat]?.hero ?? itemAt(heroes, seat),
  }));
  return { ...setup, players: MOST_PLAYERS, contest, partner, seats };
}

export function parseSetup(input: unknown): Setup {
  const given = parse(setupSchema, input, 'setup');
  for (const field of idsOf(MODES_OF)) {
    const value = given[field];
    const isGiven = Array.isArray(value) ? value.length > 0 : value !== undefined;
    if (isGiven && !MODES_OF[field].includes(given.mode)) refuseMode(given.mode, MODES_OF[field]);
  }
  if (given.mode === 'duo') return duoOf(given);
  if (given.players > 1) refuseMode(given.mode, MODES_OF.seats);
  const { seats, ...setup } = given;
  return {
    ...setup,
    ...(seats && { seats: [] }),
    ...(setup.mode === 'dig' && { chamber: setup.chamber ?? 1 }),
  };
}

const commandSchema = v.variant('type', [
  ...moveSchemas,
  v.object({ type: v.literal('charm'), charm: v.nullable(charm), drop: v.nullable(charm) }),
  v.object({ type: v.literal('door'), door: whole(0, MOST_CHOICES - 1) }),
  v.object({ type: v.literal('buy'), ware: v.picklist(WARE_IDS) }),
]);

export function parseCommand(input: unknown): Command | null {
  const result = v.safeParse(commandSchema, input, { abortEarly: true });
  return result.success ? result.output : null;
}
