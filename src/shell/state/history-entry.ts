/** What the app notes on the current history entry. A note outlasts a reload, Back, Forward and a restored tab. */
import * as v from 'valibot';

const notesSchema = v.object({
  /** The address of the entry before this one. */
  from: v.optional(v.string()),
  /** Set once the play page has acted on this entry's address. */
  played: v.optional(v.boolean()),
  /** The mode of the last run that was opened here. */
  mode: v.optional(v.string()),
  /** The friend for whom the runs opened here are a rematch. */
  rematchWith: v.optional(v.string()),
  /** Marks the second entry that lies over a run, for the back gesture. */
  guard: v.optional(v.boolean()),
});

type EntryNotes = v.InferOutput<typeof notesSchema>;

export function entryNotes(): EntryNotes {
  const state: unknown = history.state;
  // A tab that was open before an update still has the first release's guard, which was a word.
  if (typeof state === 'string') return { played: true, guard: true };
  return v.is(notesSchema, state) ? state : {};
}

export function noteOnEntry(notes: EntryNotes, address?: string): void {
  history.replaceState({ ...entryNotes(), ...notes }, '', address);
}
