/** The things done to a save that need its game's rules, and so a worker. */
import type { SlotKey } from '../../engine/store.ts';
import type { JsonObject } from '../../sim/game.ts';
import { Refusal } from '../../sim/refusal.ts';
import { deletedSave } from '../../storage/library.ts';
import { BIN_SLOT } from '../../storage/slot-names.ts';
import { moveSave } from '../../storage/slots.ts';
import { WorkerLink } from '../play/worker-link.ts';
import { Explained } from './errand.tsx';
import { text } from './text.ts';

/** Opens a save, paused, for as long as `work` takes. `work` answers how the last write went. */
async function withSave(key: SlotKey, work: (link: WorkerLink) => Promise<string>): Promise<void> {
  const link = new WorkerLink();
  try {
    const opened = await link.open({ kind: 'resume', game: key.game, slot: key.slot, takeOver: false });
    if (!opened.ok && opened.failure === 'elsewhere') throw new Explained(text().elsewhere);
    if (!opened.ok) throw new Refusal(opened.detail, opened.failure === 'newer' ? 'newer' : 'damaged');
    const saving = await work(link);
    if (saving !== 'saved') throw new Error(`the write ended as "${saving}"`);
  } finally {
    link.end();
  }
}

export function sendToSave(key: SlotKey, command: JsonObject): Promise<void> {
  return withSave(key, async (link) => {
    await link.frame([command], null);
    return link.pause();
  });
}

/** The save that was deleted before this one is given up for good, and leaves its record. */
export async function deleteSave(key: SlotKey): Promise<void> {
  const bin = { game: key.game, slot: BIN_SLOT };
  if (await deletedSave(key.game)) {
    await withSave(bin, async (link) => (await link.finish()).saving).catch((error: unknown) => {
      if (error instanceof Refusal) return moveSave(bin, null);
      throw error;
    });
  }
  await moveSave(key, [BIN_SLOT]);
}
