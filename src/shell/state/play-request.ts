/** What the player has asked to play, by a button or by an address. */
import type { OpenedRun } from '../../engine/session.ts';
import type { About } from '../../kit/about.ts';
import type { Json, JsonObject } from '../../sim/game.ts';
import { quote, Refusal } from '../../sim/refusal.ts';
import type { Challenge } from '../../storage/formats/challenge-link.ts';
import { CHALLENGE_SLOT, DAILY_SLOT, isSpareSlot } from '../../storage/slot-names.ts';

interface Wanted {
  slot: string;
  /** Null for any. */
  seed: number | null;
  setup: JsonObject;
  /** The run answers this, and is played under its rules. */
  challenge?: Challenge;
}

export type PlayRequest =
  /** Replaces the slot's save: the player has already agreed. */
  | ({ kind: 'new' } & Wanted)
  /** Resumes the slot's save if it is this run, and starts the run if the slot is empty. */
  | ({ kind: 'continue' } & Wanted)
  /** The same, but an empty slot starts nothing: the address was reached again, not asked for again. */
  | ({ kind: 'resume' } & Wanted)
  | { kind: 'watch'; bot: string; seed: number; fromSeconds: number; setup: JsonObject };

const SEEDS = 2 ** 32;
const NOT_SETUP = ['seed', 'bot', 'from', 'slot', 'profile'];

export function randomSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}

/** A run's whole setup, as the plain data that starts another like it. */
export function setupOf(opened: OpenedRun): JsonObject {
  return JSON.parse(JSON.stringify(opened.setup));
}

export function challengeRequest(challenge: Challenge): PlayRequest {
  return { kind: 'continue', slot: CHALLENGE_SLOT, seed: challenge.seed, setup: challenge.setup, challenge };
}

function readSeed(written: string | null): number | null {
  if (written === null) return null;
  if (!/^\d+$/.test(written) || Number(written) >= SEEDS)
    throw new Refusal({ code: 'badSeed', seed: quote(written) });
  return Number(written);
}

function readFromSeconds(written: string | null): number {
  if (written === null) return 0;
  if (!/^\d{1,9}(\.\d+)?$/.test(written)) throw new Refusal({ code: 'badFrom', from: quote(written) });
  return Number(written);
}

function readSetupValue(key: string, written: string): Json {
  if (key === 'twists') return written.split(',').filter(Boolean);
  if (written === 'true' || written === 'false') return written === 'true';
  return /^-?\d{1,15}(\.\d+)?$/.test(written) ? Number(written) : written;
}

function readSlot(game: About, query: URLSearchParams): string {
  const ownSlot = game.modes.find(({ id }) => id === query.get('mode'))?.slot;
  const slot = ownSlot ?? query.get('slot') ?? game.slots[0];
  const known =
    [...game.slots, DAILY_SLOT, CHALLENGE_SLOT].includes(slot) ||
    isSpareSlot(slot) ||
    game.modes.some((mode) => mode.slot === slot);
  if (!known) throw new Refusal({ code: 'unknownSlot', slot: quote(slot) });
  return slot;
}

/** Throws a `Refusal`. The rest of the setup is for the game's rules to judge. */
export function readRequest(game: About, query: URLSearchParams): PlayRequest {
  const mode = query.get('mode');
  const modes = game.modes.map(({ id }) => id);
  if (mode !== null && !modes.includes(mode))
    throw new Refusal({ code: 'unknownMode', mode: quote(mode), known: modes.join(', ') });
  const choices = [...query].filter(([key]) => !NOT_SETUP.includes(key));
  const setup = Object.fromEntries(choices.map(([key, written]) => [key, readSetupValue(key, written)]));
  const seed = readSeed(query.get('seed'));
  const bot = query.get('bot');
  if (bot === null) return { kind: 'continue', slot: readSlot(game, query), seed, setup };
  const fromSeconds = readFromSeconds(query.get('from'));
  return { kind: 'watch', bot, seed: seed ?? randomSeed(), fromSeconds, setup };
}
