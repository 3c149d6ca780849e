import type { SlotKey } from '../../engine/store.ts';
import { backupsText } from '../../locales/generated/shell/backups.ts';
import type { JsonObject } from '../../sim/game.ts';
import { Refusal } from '../../sim/refusal.ts';
import { SoloClient } from '../worker/solo-client.ts';
import { Explained } from './errand.tsx';

/** Opens a save, paused, for just long enough to give it a command. */
export async function sendToSave({ game, slot }: SlotKey, command: JsonObject): Promise<void> {
  const link = new SoloClient();
  try {
    const opened = await link.open({ kind: 'resume', game, slot, takeOver: false });
    if (!opened.ok && opened.failure === 'elsewhere') throw new Explained(backupsText().elsewhere);
    if (!opened.ok) throw new Refusal(opened.reason, opened.failure === 'newer' ? 'newer' : 'damaged');
    await link.frame([{ seat: opened.seats[0], command }], null);
    const saving = await link.pause();
    if (saving !== 'saved') throw new Error(`the write ended as "${saving}"`);
  } finally {
    link.end();
  }
}
