/** What a player can do with a save beside playing it: copy it, go back to an earlier copy, move it. */
import * as v from 'valibot';
import { startAway } from '../engine/away.ts';
import { datedKeyframeSchema, headSchema, type DatedKeyframe, type SlotKey } from '../engine/store.ts';
import { copyHead, copyId, runFromKeyframe, type WholeRun } from '../engine/whole-run.ts';
import { parse, Refusal } from '../sim/refusal.ts';
import { reading, writing, type Reading, type Writing } from './database.ts';
import { fillSlot, freeSlot, readRun, runIdIn, writeRun } from './whole-runs.ts';

async function saveIn(transaction: Reading | Writing, { game, slot }: SlotKey): Promise<WholeRun> {
  const id = await runIdIn(transaction, game, slot);
  if (id === null) throw new Refusal('the slot is empty');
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

/** Makes an unranked copy in the first free slot of `slots`: of the save, or of an earlier moment of it. */
export function copySave(key: SlotKey, slots: readonly string[], moment?: DatedKeyframe): Promise<void> {
  return writing('strict', async (transaction) => {
    const save = await saveIn(transaction, key);
    const id = copyId(save.id, crypto.getRandomValues(new Uint32Array(2)).join('-'));
    const head = copyHead(parse(headSchema, save.head, 'save'), id);
    const now = Date.now();
    const copy = moment
      ? runFromKeyframe({ ...head, summary: moment.summary, away: startAway(now), savedAt: now }, moment)
      : { ...save, id, head };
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

/** Moves a save to the first free slot of `slots`. With none, it stays in the store, out of sight. */
export function moveSave(key: SlotKey, slots: readonly string[] | null): Promise<void> {
  return writing('strict', async (transaction) => {
    const save = await saveIn(transaction, key);
    await writeRun(transaction, { ...save, slot: slots && (await freeSlot(transaction, key.game, slots)) });
    await fillSlot(transaction, key.game, key.slot, null);
  });
}
