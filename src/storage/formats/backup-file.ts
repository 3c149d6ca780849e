/** A backup holds all that is stored. A save file has the same layout, and holds one save. */
import * as v from 'valibot';
import { goldSchema, type Gold } from '../../engine/daily-schemas.ts';
import { wholeRunSchema, type WholeRun } from '../../engine/whole-run.ts';
import { between } from '../../sim/schemas.ts';
import type { FileKind } from './envelope.ts';

export const BACKUP_FILE: FileKind = {
  kind: 'holdout-backup',
  format: 2,
  subject: 'backup',
  mostBytes: 64e6,
};
export const SAVE_FILE: FileKind = { ...BACKUP_FILE, kind: 'holdout-save', subject: 'saveFile' };
export const MOST_UNPACKED_BYTES = 160e6;
export const MOST_ROWS = 200_000;
const LAST_DATE_MS = 8.64e15;

/** Every key that the app keeps in localStorage starts with this. */
export const PREFERENCE_PREFIX = 'holdout.';

/** One that this version cannot read is carried along all the same. */
export const recordRowSchema = v.looseObject({ id: v.string(), game: v.string() });

export const backupSchema = v.object({
  madeAt: between(0, LAST_DATE_MS),
  runs: v.array(wholeRunSchema),
  records: v.array(recordRowSchema),
  golds: v.optional(v.array(goldSchema)),
  preferences: v.record(v.pipe(v.string(), v.startsWith(PREFERENCE_PREFIX)), v.string()),
});

export type RecordRow = v.InferOutput<typeof recordRowSchema>;
export type Preferences = Record<string, string>;

/** All of a backup but its replays, which are too large to hold at once. */
export interface Backup {
  madeAt: number;
  /** Those in slots, and those in the bin. */
  saves: WholeRun[];
  records: RecordRow[];
  golds: Gold[];
  preferences: Preferences;
}

export function isSave({ slot, deletedAt }: Pick<WholeRun, 'slot' | 'deletedAt'>): boolean {
  return slot !== null || deletedAt !== undefined;
}
