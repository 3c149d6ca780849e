/** Merges a backup into the database. It never destroys, and twice is the same as once. */
import * as v from 'valibot';
import { headSchema } from '../engine/store.ts';
import { copyHead, copyId, type WholeRun } from '../engine/whole-run.ts';
import { encode } from '../sim/encoding.ts';
import { hash } from '../sim/hash.ts';
import { isObject } from '../sim/schemas.ts';
import { fingerprintOf, leadsTo } from './ancestry.ts';
import { reading, writing, type Reading, type Writing } from './database.ts';
import { listRuns } from './export.ts';
import type { Backup } from './formats/backup-file.ts';
import { fillSlot, freeSlot, readRun, writeRun } from './whole-runs.ts';

type Records = Backup['records'];

export interface Plan {
  /** Saves and replays that are new here. */
  added: WholeRun[];
  /** Runs that the file has played further, each with the slot that it has here. */
  advanced: { run: WholeRun; slot: string }[];
  records: Records;
  /** Saves and records that are here already. */
  known: number;
}

export interface Import {
  kind: 'backup' | 'save';
  backup: Backup;
}

function asCopy(run: WholeRun): WholeRun {
  const id = copyId(run.id, fingerprintOf(run));
  return { ...run, id, head: v.is(headSchema, run.head) ? copyHead(run.head, id) : run.head };
}

class Planner {
  readonly plan: Plan = { added: [], advanced: [], records: [], known: 0 };

  constructor(
    private readonly transaction: Reading | Writing,
    private readonly runs: Map<string, Pick<WholeRun, 'id' | 'game' | 'slot'>>,
    private readonly records: Map<string, unknown>,
  ) {}

  async takeRecord(record: Records[number], replay: WholeRun | undefined): Promise<void> {
    const here = this.records.get(record.id);
    const save = await this.localRun(record.id);
    const endsTheSave = here === undefined && save?.slot && replay && leadsTo(save, replay);
    const clashes =
      here === undefined ? Boolean(save?.slot) && !endsTheSave : !isObject(here) || here.hash !== record.hash;
    const id = clashes ? copyId(record.id, hash(encode(record))) : record.id;
    if (this.records.has(id)) {
      this.plan.known++;
      return;
    }
    this.records.set(id, record);
    this.plan.records.push({ ...record, id });
    if (!replay) return;
    const run = { ...replay, id, head: isObject(replay.head) ? { ...replay.head, id } : replay.head };
    if (endsTheSave && save.slot) this.plan.advanced.push({ run, slot: save.slot });
    else this.plan.added.push(run);
  }

  async takeSave(run: WholeRun, mayCopy = true): Promise<void> {
    const here = await this.localRun(run.id);
    if (!here && !this.records.has(run.id)) this.plan.added.push(run);
    else if (here && leadsTo(run, here)) this.plan.known++;
    else if (here?.slot && run.slot && leadsTo(here, run))
      this.plan.advanced.push({ run: { ...run, slot: here.slot }, slot: here.slot });
    else if (mayCopy) await this.takeSave(asCopy(run), false);
    else this.plan.known++;
  }

  private async localRun(id: string): Promise<WholeRun | undefined> {
    const place = this.runs.get(id);
    return place && readRun(this.transaction, place);
  }
}

async function planWith(transaction: Reading | Writing, { kind, backup }: Import): Promise<Plan> {
  const store = transaction.objectStore('records');
  const [ids, rows] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const runs = new Map((await listRuns(transaction)).map((run) => [run.id, run]));
  const planner = new Planner(transaction, runs, new Map(ids.map((id, index) => [id, rows[index]])));
  const inFile = new Map(backup.runs.map((run) => [run.id, run]));
  for (const record of backup.records) {
    const run = inFile.get(record.id);
    await planner.takeRecord(record, run && { ...run, slot: null });
    inFile.delete(record.id);
  }
  // A save file can be loaded again after any mishap, so what comes out of one is always a marked copy.
  for (const run of inFile.values())
    await (kind === 'save' ? planner.takeSave(asCopy(run), false) : planner.takeSave(run));
  return planner.plan;
}

/** What importing would do. */
export function previewImport(file: Import): Promise<Plan> {
  return reading((transaction) => planWith(transaction, file));
}

/** All of it is stored, or none. `slotsOf` gives the slots of a game that a save may be put in. */
export function importBackup(file: Import, slotsOf: (game: string) => readonly string[]): Promise<Plan> {
  return writing('strict', async (transaction) => {
    const plan = await planWith(transaction, file);
    await Promise.all(
      plan.records.map((record) => transaction.objectStore('records').put(record, record.id)),
    );
    for (const { run, slot } of plan.advanced) {
      await fillSlot(transaction, run.game, slot, null);
      await writeRun(transaction, run);
    }
    for (const run of plan.added) {
      const wanted = [run.slot ?? '', ...slotsOf(run.game)];
      await writeRun(transaction, {
        ...run,
        slot: run.slot && (await freeSlot(transaction, run.game, wanted)),
      });
    }
    return plan;
  });
}
