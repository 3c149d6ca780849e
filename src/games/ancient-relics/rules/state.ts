/** The state, which is stored just as it is held. */
import * as v from 'valibot';
import type { World } from '../../../sim/game.ts';
import { randomSchema } from '../../../sim/random.ts';
import { parse } from '../../../sim/refusal.ts';
import { amount, count, real, whole } from '../../../sim/schemas.ts';
import { CHARM_IDS } from '../content/charms.ts';
import { ACT_IDS, GUARDIAN_IDS, MOST_GUARDIANS, MOST_STEPS } from '../content/guardians.ts';
import { HERO_IDS } from '../content/heroes.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { MOST_PLAYERS } from '../content/tables.ts';
import { DOOR_IDS, WARE_IDS } from '../content/tomb.ts';
import { HOLE, SUN_DISC } from '../protocol-board.ts';
import { CELLS, COLUMNS } from '../protocol-cells.ts';
import { TALLY_IDS } from '../protocol-haul.ts';
import type { Beat } from '../protocol-script.ts';
import type { AncientRelics } from '../protocol.ts';

const cell = whole(0, CELLS - 1);
export const moveSchemas = [
  v.object({ type: v.literal('swap'), from: cell, to: cell }),
  v.object({ type: v.literal('power'), cell }),
] as const;

const bytes = (most: number): v.GenericSchema<Uint8Array> =>
  v.custom(
    (input) => input instanceof Uint8Array && input.length === CELLS && input.every((byte) => byte <= most),
  );
const words = (length: number): v.GenericSchema<Int32Array> =>
  v.custom((input) => input instanceof Int32Array && input.length === length);

const relic = v.nullable(v.picklist(RELIC_IDS));
const charms = v.array(v.picklist(CHARM_IDS));
const guardianId = v.picklist(GUARDIAN_IDS);
const seat = whole(0, MOST_PLAYERS - 1);

const guardianSchema = v.object({
  id: count,
  kind: guardianId,
  lane: whole(0, MOST_GUARDIANS - 1),
  hp: amount,
  mostHp: amount,
  steps: whole(0, MOST_STEPS),
  act: v.picklist(ACT_IDS),
  amount,
  poison: amount,
  riddle: relic,
});

const tombSchema = v.object({
  room: count,
  door: v.picklist(DOOR_IDS),
  calmMoves: real,
  hp: amount,
  mostHp: amount,
  shield: amount,
  mostShield: amount,
  gold: amount,
  charms,
  sharpness: amount,
  guardians: v.array(guardianSchema),
});

/** What the tomb keeps that its view does not show, or shows only between rooms. */
const raidSchema = v.object({
  /** Deals doors and offers, and nothing else, so that one seed's tombs stay alike however the board goes. */
  random: randomSchema,
  nextId: count,
  extraHp: amount,
  /** The gold that thieves hold. */
  loot: amount,
  /** The guardians stood still after the last move. */
  stilled: v.boolean(),
  /** The health that had been lost when this room was entered. */
  hurtBefore: amount,
  /** The charms that this tomb holds. */
  stock: charms,
  offer: charms,
  doors: v.array(v.object({ door: v.picklist(DOOR_IDS), guardians: v.array(guardianId) })),
  bought: v.array(v.picklist(WARE_IDS)),
  cause: v.nullable(v.picklist([...GUARDIAN_IDS, 'curse'])),
});

const stateSchema = v.object({
  phase: v.picklist(['move', 'charm', 'door', 'won', 'lost']),
  held: v.nullable(v.variant('type', moveSchemas)),
  board: v.object({
    kinds: bytes(HOLE),
    specials: bytes(SUN_DISC),
    counts: bytes(255),
    sand: bytes(2),
    chains: bytes(1),
    ids: words(CELLS),
    nextId: count,
  }),
  /** One for each column's refills. */
  streams: v.pipe(v.array(randomSchema), v.length(COLUMNS)),
  /** For all else that happens on the board. */
  random: randomSchema,
  moves: count,
  movesLeft: v.nullable(count),
  turn: seat,
  /** The moves made so far in this turn. */
  turnMoves: count,
  players: v.pipe(
    v.array(v.object({ hero: v.picklist(HERO_IDS), charge: amount, score: amount })),
    v.minLength(1),
    v.maxLength(MOST_PLAYERS),
  ),
  /** For each seat, whether a bot holds it. */
  bots: v.array(v.boolean()),
  favoured: relic,
  lastMatched: relic,
  tomb: v.nullable(tombSchema),
  raid: raidSchema,
  /** The sum of all the hauls. */
  tally: words(TALLY_IDS.length),
  counts: v.record(v.string(), amount),
  bests: v.record(v.string(), amount),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Run = World<AncientRelics, State>;
export type Terms = Pick<Run, 'state' | 'setup' | 'tables'>;

/** A run, and the script of the move or the choice that is being played. */
export interface Play extends Terms {
  readonly script: Beat[];
}

export const parseState = (input: unknown): State => parse(stateSchema, input, 'state');

export function note({ counts }: State, counter: string, added = 1): void {
  if (added > 0) counts[counter] = (counts[counter] ?? 0) + added;
}

export function noteBest({ bests }: State, counter: string, reached: number): void {
  if (reached > (bests[counter] ?? 0)) bests[counter] = reached;
}
