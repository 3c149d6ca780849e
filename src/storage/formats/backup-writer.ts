import type { WholeRun } from '../../engine/whole-run.ts';
import { Refusal } from '../../sim/refusal.ts';
import { MOST_ROWS, MOST_UNPACKED_BYTES, type Backup } from './backup-file.ts';
import { toBase64 } from './base64.ts';
import { Deflater } from './deflate.ts';
import { writeEnvelope, type FileKind } from './envelope.ts';
import { countValues, MOST_VALUES } from './json.ts';

/** Covers the envelope, and what the compressor still holds back. */
const MARGIN_BYTES = 1e6;

export interface WrittenBackup {
  text: string;
  /** The replays that the file's limits had no room for. */
  leftOut: number;
}

function toJson(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    inner instanceof Uint8Array ? { $bytes: toBase64(inner) } : inner,
  );
}

/** Infinite for JSON that no reader would take. */
function valuesIn(json: string): number {
  try {
    return countValues(json);
  } catch (error) {
    if (error instanceof Refusal) return Infinity;
    throw error;
  }
}

/** Records, golds and saves go first. Replays follow in the order given, each if there is still room for it. */
export async function writeBackupFile(
  file: FileKind,
  { madeAt, preferences, golds, records, saves }: Backup,
  replays: AsyncIterable<WholeRun> | Iterable<WholeRun> = [],
): Promise<WrittenBackup> {
  const out = new Deflater();
  const hasRoomFor = (json: string): boolean =>
    out.unpackedBytes + json.length + MARGIN_BYTES <= MOST_UNPACKED_BYTES &&
    ((out.packedBytes + json.length) * 4) / 3 + MARGIN_BYTES <= file.mostBytes;
  let [rows, values, leftOut] = [0, 0, 0];
  let comma = '';
  const writeRow = async (json: string): Promise<void> => {
    await out.write(comma + json);
    comma = ',';
    rows++;
  };

  await out.write(toJson({ madeAt, preferences }).slice(0, -1));
  for (const [opening, list] of [
    [',"records":[', records],
    ['],"golds":[', golds],
    ['],"runs":[', saves],
  ] as const) {
    await out.write(opening);
    comma = '';
    for (const row of list) {
      const json = toJson(row);
      values += valuesIn(json) + 1;
      if (!hasRoomFor(json) || values > MOST_VALUES || rows >= MOST_ROWS)
        throw new Refusal({ code: 'noRoomForRuns', subject: file.subject }, 'too-large');
      await writeRow(json);
    }
  }
  for await (const replay of replays) {
    const json = toJson(replay);
    if (hasRoomFor(json) && valuesIn(json) < MOST_VALUES && rows < MOST_ROWS) await writeRow(json);
    else leftOut++;
  }
  await out.write(']}');
  return { text: writeEnvelope(file, { data: toBase64(await out.end()) }), leftOut };
}
