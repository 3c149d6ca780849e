/**
 * Proves which of two moments of a run came first, after the commands themselves have been forgotten.
 * Wherever a stored run arrives, its next command starts a stretch that no other device can have.
 */
import * as v from 'valibot';
import { amount, count } from '../sim/schemas.ts';

const stretchSchema = v.object({
  id: v.string(),
  /** The game time of its first command. */
  seconds: amount,
  commands: count,
});

export const historySchema = v.object({
  stretches: v.array(stretchSchema),
  /** Set where another device may go on with the last stretch, so this one must not. */
  sealed: v.boolean(),
  /** For a run that plays on while away: how much time it can make up. */
  awaySeconds: v.optional(amount),
});

export type History = v.InferOutput<typeof historySchema>;
type Stretch = v.InferOutput<typeof stretchSchema>;

export interface Dated {
  history: History;
  seconds: number;
}

export const NO_HISTORY: History = { stretches: [], sealed: true };

/** `played` joins the last stretch, or follows it if that is sealed. */
export function extendHistory({ stretches, sealed }: History, played: Stretch): History {
  const last = stretches.at(-1);
  if (sealed || !last) return { stretches: [...stretches, played], sealed: false };
  const longer = { ...last, commands: last.commands + played.commands };
  return { stretches: [...stretches.slice(0, -1), longer], sealed: false };
}

/** How many stretches both have, whole. */
function sharedStretches(one: History, other: History): number {
  const apart = one.stretches.findIndex(
    ({ id, commands }, place) =>
      other.stretches[place]?.id !== id || other.stretches[place].commands !== commands,
  );
  return apart < 0 ? one.stretches.length : apart;
}

/** How `later` stands to the commands of `earlier`. `from` is where its first stretch of its own begins, if it has one. */
function compare(earlier: History, later: History): { has: 'other' | 'same' | 'more'; from?: number } {
  const shared = sharedStretches(earlier, later);
  const [own, ...beyond] = earlier.stretches.slice(shared);
  const next = later.stretches[shared];
  if (!own) return next ? { has: 'more', from: next.seconds } : { has: 'same' };
  return {
    has: beyond.length === 0 && next?.id === own.id && next.commands > own.commands ? 'more' : 'other',
  };
}

/** Whether `later` is `earlier`, or has all of its commands and went on from there. */
export function precedes(earlier: Dated, later: Dated): boolean {
  const { has, from = Infinity } = compare(earlier.history, later.history);
  const { awaySeconds, stretches } = earlier.history;
  // Time alone is no play: the run that was played makes it up when it is opened.
  if (has === 'more' && awaySeconds && stretches.length > 0)
    return earlier.seconds - later.seconds <= awaySeconds;
  return has !== 'other' && earlier.seconds <= Math.min(from, later.seconds);
}

/** The game time up to which two runs were one. Where that is not known, all of the shorter. */
export function sharedSeconds(one: Dated, other: Dated): number {
  const unshared = (from: History, to: History): number[] =>
    from.stretches
      .filter(({ id }) => !to.stretches.some((known) => known.id === id))
      .map(({ seconds }) => seconds);
  const apart = [...unshared(one.history, other.history), ...unshared(other.history, one.history)];
  return Math.min(one.seconds, other.seconds, ...apart.filter((seconds) => seconds > 0));
}
