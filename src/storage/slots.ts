/** What a player can do with a save beside playing it: copy it, or go back to an earlier copy. */
import * as v from 'valibot';
import { startAway } from '../engine/away.ts';
import {
  datedKeyframeSchema,
  parseHead,
  type DatedKeyframe,
  type Head,
  type SlotKey,
} from '../engine/store.ts';
import { copyHead, runFromKeyframe, type WholeRun } from '../engine/whole-run.ts';
import { Refusal } from '../sim/refusal.ts';
import { reading, writing, type Reading, type Writing } from './database.ts';
import { freeSlot, newCopyId, readRun, runIdIn, writeRun } from './whole-runs.ts';

async function saveIn(transaction: Reading | Writing, { game, slot }: SlotKey): Promise<WholeRun> {
  const id = await runIdIn(transaction, game, slot);
  if (id === null) throw new Refusal({ code: 'emptySlot' });
  return readRun(transaction, { id, game, slot });
}

export function readSave(key: SlotKey): Promise<WholeRun> {
  return reading((transaction) => saveIn(transaction, key));
}

/** Newest first, without the save as it now stands. */
export function earlierCopies({ keyframes }: WholeRun): DatedKeyframe[] {
  const rows = keyframes.slice(0, -1).map(([, row]) => row);
  return rows.filter((row) => v.is(datedKeyframeSchema, row)).reverse();
}

/** The head as it stood at an earlier moment, owed no time for the wait since. */
function headAt(head: Head, { tick, summary }: DatedKeyframe): Head {
  const savedAt = Date.now();
  return {
    ...head,
    summary,
    seconds: (head.seconds * tick) / (head.tick || 1),
    away: startAway(savedAt),
    savedAt,
  };
}

/** Makes an unranked copy in the first free slot of `slots`: of the save, or of an earlier moment of it. */
export function copySave(key: SlotKey, slots: readonly string[], moment?: DatedKeyframe): Promise<void> {
  return writing('strict', async (transaction) => {
    const save = await saveIn(transaction, key);
    const id = newCopyId(save.id);
    const head = parseHead(save.head);
    const copy = moment
      ? runFromKeyframe(copyHead(headAt(head, moment), id), moment)
      : { ...save, id, head: copyHead(head, id) };
    await writeRun(transaction, { ...copy, slot: await freeSlot(transaction, key.game, slots) });
  });
}

/** Stores a run in a spare slot, which it names. */
export function keepSpare(run: WholeRun): Promise<string> {
  return writing('strict', async (transaction) => {
    const slot = await freeSlot(transaction, run.game, []);
    await writeRun(transaction, { ...run, slot });
    return slot;
  });
}
