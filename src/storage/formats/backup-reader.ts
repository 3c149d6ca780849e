import * as v from 'valibot';
import { goldSchema } from '../../engine/daily-schemas.ts';
import { wholeRunSchema, type WholeRun } from '../../engine/whole-run.ts';
import { parse, Refusal } from '../../sim/refusal.ts';
import { isObject } from '../../sim/schemas.ts';
import { upgradeBackupRun } from '../upgrades/backup.ts';
import {
  backupSchema,
  isSave,
  MOST_ROWS,
  MOST_UNPACKED_BYTES,
  recordRowSchema,
  type Backup,
} from './backup-file.ts';
import { fromBase64 } from './base64.ts';
import { inflate } from './deflate.ts';
import { MOST_VALUES, readRows, tooManyValues, type Row } from './json.ts';

export type OnProgress = (share: number) => void;

/** A file that has been read through once, and found whole. */
export interface ReadBackup extends Backup {
  /** The ids of the ended runs whose rows it holds. */
  replayIds: string[];
  /** Goes through the file again. */
  replays(onProgress: OnProgress): AsyncGenerator<WholeRun>;
}

const envelopeSchema = v.object({ format: v.number(), data: v.string() });

/** Works in place, since a copy would double the memory. */
function withBytes(value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new Refusal({ code: 'notFinite', subject: 'backup', found: String(value) });
  if (Array.isArray(value)) value.forEach((inner, index) => (value[index] = withBytes(inner)));
  if (!isObject(value)) return value;
  if (typeof value.$bytes === 'string') return fromBase64(value.$bytes);
  for (const key of Object.keys(value)) value[key] = withBytes(value[key]);
  return value;
}

function valueOf({ value }: Row): unknown {
  if (value === undefined) throw new Refusal({ code: 'dataCutShort' });
  return withBytes(value);
}

export async function readBackup(envelope: unknown, onProgress: OnProgress): Promise<ReadBackup> {
  const { format, data } = parse(envelopeSchema, envelope, 'backup');
  const packed = fromBase64(data);
  const rows = (tell: OnProgress): AsyncGenerator<Row> =>
    readRows(inflate(packed, MOST_UNPACKED_BYTES, tell), ['runs', 'records', 'golds']);
  const runIn = (row: Row): WholeRun =>
    upgradeBackupRun(parse(wholeRunSchema, valueOf(row), 'backupRun'), format);
  async function* replays(tell: OnProgress): AsyncGenerator<WholeRun> {
    for await (const row of rows(tell)) {
      const run = row.list === 'runs' ? runIn(row) : null;
      if (run && !isSave(run)) yield run;
    }
  }

  const found: Pick<ReadBackup, 'saves' | 'records' | 'golds' | 'replayIds'> = {
    saves: [],
    records: [],
    golds: [],
    replayIds: [],
  };
  let [count, heldValues] = [0, 0];
  let rest: unknown;
  for await (const row of rows(onProgress)) {
    if (row.list === null) {
      rest = valueOf(row);
      continue;
    }
    if (++count > MOST_ROWS) throw new Refusal({ code: 'tooManyRows', most: MOST_ROWS }, 'too-large');
    const run = row.list === 'runs' ? runIn(row) : null;
    if (run && !isSave(run)) {
      found.replayIds.push(run.id);
      continue;
    }
    if ((heldValues += row.values) > MOST_VALUES) throw tooManyValues();
    if (run) found.saves.push(run);
    else if (row.list === 'golds') found.golds.push(parse(goldSchema, valueOf(row), 'backup'));
    else found.records.push(parse(recordRowSchema, valueOf(row), 'backupRecord'));
  }
  const { madeAt, preferences } = parse(backupSchema, rest, 'backup');
  return { madeAt, preferences, ...found, replays };
}
