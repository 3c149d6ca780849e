/** A backup holds all that is stored. A save file has the same layout, and holds one save. */
import * as v from 'valibot';
import { wholeRunSchema } from '../../engine/whole-run.ts';
import { parse, Refusal } from '../../sim/refusal.ts';
import { between, isObject } from '../../sim/schemas.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { parseJson, writeEnvelope, type FileKind } from './envelope.ts';
import { squeeze, unsqueeze } from './squeeze.ts';

export const BACKUP_FILE: FileKind = { kind: 'holdout-backup', format: 1, name: 'backup', mostBytes: 64e6 };
export const SAVE_FILE: FileKind = { ...BACKUP_FILE, kind: 'holdout-save', name: 'save file' };
const MOST_UNPACKED_BYTES = 160e6;
const LAST_DATE_MS = 8.64e15;

/** Every key that the app keeps in localStorage starts with this. */
export const PREFERENCE_PREFIX = 'holdout.';

const backupSchema = v.object({
  madeAt: between(0, LAST_DATE_MS),
  runs: v.array(wholeRunSchema),
  /** One that this version cannot read is carried along all the same. */
  records: v.array(v.looseObject({ id: v.string(), game: v.string() })),
  preferences: v.record(v.pipe(v.string(), v.startsWith(PREFERENCE_PREFIX)), v.string()),
});

export type Backup = v.InferOutput<typeof backupSchema>;

function packBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? { $bytes: toBase64(value) } : value;
}

function unpackBytes(value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) throw new Refusal(`the data holds ${value}`);
  if (Array.isArray(value)) return value.map(unpackBytes);
  if (!isObject(value)) return value;
  if (typeof value.$bytes === 'string') return fromBase64(value.$bytes);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, unpackBytes(inner)]));
}

export async function writeBackupFile(file: FileKind, backup: Backup): Promise<string> {
  const json = JSON.stringify(backup, packBytes);
  if (new Blob([json]).size > MOST_UNPACKED_BYTES) {
    throw new Refusal(
      `the ${file.name} would unpack to more than ${MOST_UNPACKED_BYTES / 1e6} MB`,
      'too-large',
    );
  }
  return writeEnvelope(file, { data: await squeeze(json) });
}

export async function backupIn(envelope: unknown): Promise<Backup> {
  const { data } = parse(v.object({ data: v.string() }), envelope, 'backup');
  const json = parseJson(await unsqueeze(data, MOST_UNPACKED_BYTES));
  return parse(backupSchema, unpackBytes(json), 'backup');
}
