/** Backups, made and taken in as the backup worker does. */
import { expect } from 'vitest';
import { exportBackup } from '../../src/storage/export.ts';
import { importFile, previewImport, readImport } from '../../src/storage/import.ts';
import { dumpDatabase } from '../engine/device.ts';

export const SLOTS = ['main', 'second', 'third'];
const ignore = () => undefined;
/** Far quicker to compare than the rows. */
const databaseText = async () =>
  JSON.stringify(await dumpDatabase(), (_, row) => (row?.bytes ? { ...row, bytes: row.bytes.length } : row));

export const backUp = async () => (await exportBackup({}, ignore)).text;
export const preview = async (text) => previewImport(await readImport(text));

/** Answers with what the player was shown. `takesTheirs` is their answer to every conflict. */
async function importText(text, { takesTheirs = false } = {}) {
  const file = await readImport(text);
  const shown = await previewImport(file);
  const slots = new Map(file.backup.saves.map(({ game }) => [game, SLOTS]));
  const takeTheirs = takesTheirs ? shown.conflicts.map(({ life }) => life) : [];
  await importFile(file, { slots, takeTheirs }, ignore);
  return shown;
}

export const changesIn = ({ changes }) =>
  Object.fromEntries(Object.entries(changes).filter(([, count]) => count > 0));

export async function importTwice(text, choice = {}) {
  const shown = await importText(text, choice);
  const once = await databaseText();
  const again = await importText(text, choice);
  expect([changesIn(again), again.conflicts]).toEqual([{}, []]);
  expect(await databaseText()).toBe(once);
  return shown;
}
