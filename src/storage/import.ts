/** Merges a backup or a save file into the database. It never destroys, and twice is the same as once. */
import { identityOf } from '../engine/record.ts';
import { readHead, type Identity } from '../engine/store.ts';
import type { WholeRun } from '../engine/whole-run.ts';
import { Refusal } from '../sim/refusal.ts';
import type { Version } from './ancestry.ts';
import { reading, writing, type Writing } from './database.ts';
import { readAnyFile } from './formats/any-file.ts';
import { isSave } from './formats/backup-file.ts';
import type { OnProgress, ReadBackup } from './formats/backup-reader.ts';
import { mergeGolds } from './golds.ts';
import { lifeOf, planImport, type Import, type Plan } from './import-plan.ts';
import { previewOf, type Preview } from './import-preview.ts';
import { asCopy, type Step } from './merge.ts';
import { deleteRun } from './retention.ts';
import { fillSlot, freeSlot, listRuns, newCopyId, readRun, runIdIn, writeRun } from './whole-runs.ts';

export interface Choices {
  /** By game, the slots that a save may be put in. */
  slots: ReadonlyMap<string, readonly string[]>;
  /** The lives in conflict in which the file's run is to be the ranked one. */
  takeTheirs: readonly string[];
}

/** The commands of an ended run may be all that shows it to be the end of a save here. */
async function readEndings(backup: ReadBackup): Promise<Import['endings']> {
  const places = await reading(listRuns);
  const saved = new Set([...places.values()].filter(isSave).map(({ id }) => id));
  const endings = new Map<string, WholeRun>();
  if (!backup.replayIds.some((id) => saved.has(id))) return endings;
  for await (const run of backup.replays(() => undefined)) if (saved.has(run.id)) endings.set(run.id, run);
  return endings;
}

/** Throws a `Refusal` for anything but a whole backup or save file. */
export async function readImport(file: Uint8Array | string, onProgress?: OnProgress): Promise<Import> {
  const contents = await readAnyFile(file, onProgress);
  if (contents.kind === 'replay') throw new Refusal({ code: 'isReplay' }, 'foreign');
  return { ...contents, endings: await readEndings(contents.backup) };
}

export function previewImport(file: Import): Promise<Preview> {
  return reading(async (transaction) => previewOf(file, await planImport(transaction, file)));
}

/** A run under another identity. It has come from elsewhere, so its history is sealed. */
function renamed(run: WholeRun, identity: Identity): WholeRun {
  const head = readHead(run.head);
  const history = { ...identity.history, sealed: true };
  return { ...run, id: identity.id, head: head ? { ...head, ...identity, history } : run.head };
}

class Importer {
  /** By its id in the file, the identity that each ended run has here. */
  readonly ended = new Map<string, Identity>();

  /** Saves whose slot is taken. They get another once all the rest have had their own. */
  private readonly displaced: WholeRun[] = [];

  constructor(
    private readonly transaction: Writing,
    private readonly plan: Plan,
    private readonly choices: Choices,
  ) {}

  async run(): Promise<void> {
    const { transaction, plan } = this;
    // Replacements go first, since they may free slots.
    for (const step of plan.steps) if (step.kind === 'replace') await this.replace(step);
    for (const step of plan.steps) {
      if (step.kind === 'add') await this.add(step.theirs, step.identity);
      else if (step.kind === 'conflict') await this.settle(step);
      else if (step.kind === 'known' && step.theirs.state === 'ended')
        this.ended.set(step.theirs.facts.id, identityOf(step.ours.facts));
    }
    for (const run of plan.unreadableSaves) await this.place(run);
    for (const run of this.displaced) await this.placeElsewhere(run);
    for (const row of plan.unreadableRecords) await transaction.objectStore('records').put(row, row.id);
  }

  private async replace({ theirs, ours }: Extract<Step, { kind: 'known' | 'replace' }>): Promise<void> {
    const slot = ours.run?.slot ?? null;
    if (slot !== null) await fillSlot(this.transaction, ours.facts.game, slot, null);
    await this.remove(ours);
    const { history, challenge } = theirs.facts;
    const identity = { ...identityOf(ours.facts), history, challenge };
    // A page reads each record once, so an id that has had a record is never used again.
    const id = ours.state === 'expired' ? this.freeId(identity.id) : identity.id;
    await this.store(theirs, { ...identity, id }, slot);
  }

  private add(theirs: Version, identity: Identity): Promise<void> {
    return this.store(theirs, { ...identity, id: this.freeId(identity.id) }, null);
  }

  private async settle({ theirs, ours }: Extract<Step, { kind: 'conflict' }>): Promise<void> {
    if (!this.choices.takeTheirs.includes(lifeOf(theirs.facts)))
      return this.add(theirs, asCopy(theirs, [ours]));
    const identity = { ...asCopy(ours, [theirs]), id: this.freeId(ours.facts.id) };
    const place = this.plan.places.get(ours.facts.id);
    const run = place && (await readRun(this.transaction, place));
    await this.remove(ours);
    if (run) await writeRun(this.transaction, renamed(run, identity));
    if (ours.facts.kind === 'holdout-record')
      await this.transaction.objectStore('records').put({ ...ours.facts, ...identity }, identity.id);
    await this.add(theirs, identityOf(theirs.facts));
  }

  private async remove({ facts }: Version): Promise<void> {
    await deleteRun(this.transaction, facts.id);
    await this.transaction.objectStore('records').delete(facts.id);
  }

  /** `slot` is where the save that it replaces was. */
  private async store(theirs: Version, identity: Identity, slot: string | null): Promise<void> {
    if (theirs.state === 'live' || theirs.state === 'deleted') {
      const run = renamed(theirs.run, identity);
      if (slot !== null) return writeRun(this.transaction, { ...run, slot, deletedAt: undefined });
      return this.place(run);
    }
    this.ended.set(theirs.facts.id, identity);
    await this.transaction.objectStore('records').put({ ...theirs.facts, ...identity }, identity.id);
  }

  private async place(run: WholeRun): Promise<void> {
    if (run.slot !== null && (await runIdIn(this.transaction, run.game, run.slot)) !== null)
      this.displaced.push(run);
    else await writeRun(this.transaction, run);
  }

  private async placeElsewhere(run: WholeRun): Promise<void> {
    const slot = await freeSlot(this.transaction, run.game, this.choices.slots.get(run.game) ?? []);
    await writeRun(this.transaction, { ...run, slot });
  }

  private freeId(wanted: string): string {
    let id = wanted;
    while (this.plan.ids.has(id)) id = newCopyId(wanted);
    this.plan.ids.add(id);
    return id;
  }
}

function storeReplay(run: WholeRun): Promise<void> {
  return writing('relaxed', async (transaction) => {
    if ((await transaction.objectStore('heads').count(run.id)) === 0) await writeRun(transaction, run);
  });
}

/**
 * Saves and records are stored in one transaction: all of them, or none. Replays follow one by one, and the answer
 * is how many of them storage had no room for.
 */
export async function importFile(file: Import, choices: Choices, onProgress: OnProgress): Promise<number> {
  const { ended } = await writing('strict', async (transaction) => {
    const importer = new Importer(transaction, await planImport(transaction, file), choices);
    await importer.run();
    await mergeGolds(transaction, file.backup.golds);
    return importer;
  });
  const recorded = new Set(file.backup.records.map(({ id }) => id));
  let leftOut = 0;
  for await (const run of file.backup.replays(onProgress)) {
    const identity = ended.get(run.id);
    // A run with no record is a save that could not be read when it was replaced. It travels on as it is.
    if (identity || !recorded.has(run.id) || !readHead(run.head))
      await storeReplay(identity ? renamed(run, identity) : run).catch(() => leftOut++);
  }
  return leftOut;
}
