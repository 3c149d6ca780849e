import type { SlotKey } from '../../../engine/store.ts';
import { backupsText } from '../../../locales/generated/shell/backups.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { Refusal } from '../../../sim/refusal.ts';
import { ExplainedError } from '../../ui/use-task.tsx';
import { SoloClient } from '../../worker/solo-client.ts';

/** Opens a save, paused, for just long enough to give it a command. */
export async function sendToSave({ game, slot }: SlotKey, command: JsonObject): Promise<void> {
  const client = new SoloClient();
  try {
    const opened = await client.open({ kind: 'resume', game, slot, takeOver: false });
    if (!opened.ok && opened.failure === 'elsewhere') throw new ExplainedError(backupsText().elsewhere);
    if (!opened.ok) throw new Refusal(opened.reason, opened.failure === 'newer' ? 'newer' : 'damaged');
    await client.frame([{ seat: opened.seats[0], command }], null);
    const saving = await client.pause();
    if (saving !== 'saved') throw new Error(`the write ended as "${saving}"`);
  } finally {
    client.end();
  }
}
