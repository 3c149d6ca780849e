/** Compares a file with the database, life by life, and changes nothing. */
import * as v from 'valibot';
import { keyframeSchema } from '../engine/keyframe.ts';
import { readHead, readRecord, type Head } from '../engine/store.ts';
import { copyHead, copyId, type WholeRun } from '../engine/whole-run.ts';
import { encode } from '../sim/encoding.ts';
import { hash } from '../sim/hash.ts';
import { Refusal } from '../sim/refusal.ts';
import type { Version } from './ancestry.ts';
import type { Reading, Writing } from './database.ts';
import { isSave, type RecordRow } from './formats/backup-file.ts';
import type { ReadBackup } from './formats/backup-reader.ts';
import { mergeLife, type Step } from './merge.ts';
import { listRuns, readRun, type Place } from './whole-runs.ts';

/** Each is compared with each. A player would have to bring one run back by hand this many times. */
const MOST_VERSIONS_OF_A_LIFE = 200;

export interface Import {
  kind: 'backup' | 'save';
  backup: ReadBackup;
  /** The rows of the file's ended runs that may be the end of a save here, by id. */
  endings: Map<string, WholeRun>;
}

export interface Plan {
  steps: Step[];
  /** New here, and unreadable to this version: they are stored as they were found. */
  unreadableSaves: WholeRun[];
  unreadableRecords: RecordRow[];
  /** The runs that have rows here. */
  places: Map<string, Place>;
  /** The id of every run and record here. */
  ids: Set<string>;
}

export const lifeOf = ({ game, life }: Pick<Head, 'game' | 'life'>): string => `${game}/${life}`;

function saveVersion(run: WholeRun, facts: Head): Version {
  return { state: run.slot === null ? 'deleted' : 'live', facts: { ...facts, id: run.id }, run };
}

/** A save file can be loaded again after any mishap, and may be anyone's, so what comes out of one is a copy. */
function headIn(kind: Import['kind'], run: WholeRun): Head | null {
  const head = readHead(run.head);
  if (!head || kind === 'backup') return head;
  const moment = hash(encode([head.id, head.tick, head.history.stretches]));
  return { ...copyHead(head, copyId(head.id, moment)), history: head.history };
}

/** A save that cannot be opened must not keep out the sound one that a backup has. */
function isSound({ keyframes }: WholeRun): boolean {
  return (
    keyframes.findLast(([, row]) => v.is(keyframeSchema, row) && hash(row.bytes) === row.checksum) !==
    undefined
  );
}

function versionsIn({ kind, backup, endings }: Import): Map<string, Version[]> {
  const saves = backup.saves.flatMap((run) => {
    const head = headIn(kind, run);
    return head ? saveVersion({ ...run, id: kind === 'save' ? head.id : run.id }, head) : [];
  });
  const records = (kind === 'save' ? [] : backup.records).flatMap((row): Version | [] => {
    const facts = readRecord(row);
    return facts
      ? { state: facts.expired ? 'expired' : 'ended', facts, run: endings.get(facts.id) ?? null }
      : [];
  });
  const lives = new Map<string, Version[]>();
  for (const version of [...records, ...saves]) {
    const kin = [...(lives.get(lifeOf(version.facts)) ?? []), version];
    if (kin.length > MOST_VERSIONS_OF_A_LIFE)
      throw new Refusal({ code: 'tooManyCopies', most: MOST_VERSIONS_OF_A_LIFE }, 'too-large');
    lives.set(lifeOf(version.facts), kin);
  }
  return lives;
}

async function versionsHere(
  transaction: Reading | Writing,
  places: Plan['places'],
  inFile: Map<string, Version[]>,
): Promise<Map<string, Version[]>> {
  const lives = new Map([...inFile.keys()].map((life): [string, Version[]] => [life, []]));
  for (const facts of (await transaction.objectStore('records').getAll()).map(readRecord)) {
    if (!facts) continue;
    const place = places.get(facts.id);
    const needsLog = place && inFile.get(lifeOf(facts))?.some(({ state }) => state !== 'ended');
    const run = needsLog ? await readRun(transaction, place, { keyframes: false }) : null;
    lives.get(lifeOf(facts))?.push({ state: facts.expired ? 'expired' : 'ended', facts, run });
  }
  for (const place of [...places.values()].filter(isSave)) {
    const head = readHead(await transaction.objectStore('heads').get(place.id));
    const kin = head && lives.get(lifeOf(head));
    if (!kin) continue;
    const run = await readRun(transaction, place);
    const isWorseOff =
      !isSound(run) && inFile.get(lifeOf(head))?.some((theirs) => theirs.run && isSound(theirs.run));
    if (!isWorseOff) kin.push(saveVersion(run, head));
  }
  return lives;
}

export async function planImport(transaction: Reading | Writing, file: Import): Promise<Plan> {
  const places = await listRuns(transaction);
  const ids = new Set([...places.keys(), ...(await transaction.objectStore('records').getAllKeys())]);
  const inFile = versionsIn(file);
  const here = await versionsHere(transaction, places, inFile);
  return {
    steps: [...inFile].flatMap(([life, versions]) => mergeLife(versions, here.get(life) ?? [])),
    unreadableSaves: file.backup.saves.filter(({ id, head }) => !ids.has(id) && !readHead(head)),
    unreadableRecords: file.backup.records.filter((row) => !ids.has(row.id) && !readRecord(row)),
    places,
    ids,
  };
}
