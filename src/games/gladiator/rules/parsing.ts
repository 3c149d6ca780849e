/** The checks on setups and commands. */
import * as v from 'valibot';
import { idsOf, itemAt } from '../../../sim/ids.ts';
import { parse, Refusal } from '../../../sim/refusal.ts';
import { setupFields, twistsField } from '../../../sim/schemas.ts';
import { FIGHTER_IDS } from '../content/fighters.ts';
import { PERK_IDS } from '../content/perks.ts';
import { TWIST_IDS } from '../content/twists.ts';
import { VIEW_IDS } from '../protocol-floor.ts';
import { SIDES } from '../protocol-view.ts';
import { BUTTONS, COLOURS, LEVELS, LONGEST_NAME, MODES, type Command, type Setup } from '../protocol.ts';
import { stickSchema } from './state.ts';

const COLOUR_IDS = idsOf(COLOURS);
const fighter = v.picklist(FIGHTER_IDS);
const perk = v.picklist(PERK_IDS);

const seatSchema = v.strictObject({
  name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME)), ''),
  colour: v.optional(v.picklist(COLOUR_IDS)),
  fighter: v.optional(fighter),
});

const levelSchema = v.pipe(
  v.unknown(),
  v.transform((given) => LEVELS.find((level) => String(level) === given) ?? given),
  v.picklist(LEVELS),
);

const setupSchema = v.strictObject({
  ...setupFields(MODES, SIDES.length),
  view: v.optional(v.picklist(VIEW_IDS), 'bout'),
  fighter: v.optional(fighter, itemAt(FIGHTER_IDS, 0)),
  opponent: v.optional(fighter),
  level: v.optional(levelSchema, 2),
  seats: v.optional(v.array(seatSchema), []),
  twists: twistsField(TWIST_IDS),
  locked: v.optional(
    v.pipe(
      v.array(perk),
      v.transform((ids) => PERK_IDS.filter((id) => ids.includes(id))),
    ),
  ),
});

function refuseUnless(path: string, expected: string, found: string): never {
  throw new Refusal({ code: 'notExactly', subject: 'setup', path, expected, found });
}

export function parseSetup(input: unknown): Setup {
  const setup = parse(setupSchema, input, 'setup');
  const { mode, players, seats: given } = setup;
  const ownView = VIEW_IDS.find((view) => view === mode);
  if (given.length > players) {
    const found = String(given.length);
    throw new Refusal({ code: 'notShortList', subject: 'setup', path: 'seats', most: players, found });
  }
  if (players > 1 && !ownView) refuseUnless('players', '1', String(players));
  if (mode !== 'ladder' && (setup.twists?.length || setup.locked?.length))
    refuseUnless('mode', '"ladder"', `"${mode}"`);
  const free = COLOUR_IDS.filter((colour) => given.every((seat) => seat.colour !== colour));
  const seats = Array.from({ length: players }, (_, seat) => ({
    ...given[seat],
    name: given[seat]?.name ?? '',
    colour: given[seat]?.colour ?? free.shift() ?? 'teal',
  }));
  return { ...setup, view: ownView ?? setup.view, seats };
}

const commandSchema = v.variant('type', [
  v.object({ type: v.literal('steer'), forward: stickSchema, right: stickSchema }),
  v.object({ type: v.literal('guard'), held: v.boolean() }),
  v.object({ type: v.literal('press'), button: v.picklist(BUTTONS) }),
  v.object({ type: v.literal('perk'), perk }),
  v.object({ type: v.literal('skip-lesson') }),
]);

export function parseCommand(input: unknown): Command | null {
  const result = v.safeParse(commandSchema, input, { abortEarly: true });
  return result.success ? result.output : null;
}
