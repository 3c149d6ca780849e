/** The files that a person names on the command line. Every fault is told with the file's name. */
import { createReadStream } from 'node:fs';
import { access, constants, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '../sim/refusal.ts';
import { causeOf, codeOf, CommandError, inEnglish } from './faults.ts';

const STANDARD_INPUT = '-';

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

function fileFault(verb: 'read' | 'write', path: string, error: unknown): CommandError {
  const cause = codeOf(error) === 'EISDIR' ? 'it is a folder' : causeOf(error);
  return new CommandError(`cannot ${verb} ${nameOf(path)}: ${cause}`);
}

/** Stops just past `mostBytes`, which is enough for a format to refuse a huge or endless file. */
export async function readInput(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > mostBytes) break;
    }
  } catch (error) {
    throw fileFault('read', path, error);
  }
  return Buffer.concat(chunks);
}

/** Puts the file's name before any refusal of what it holds. */
export async function blaming<Result>(path: string, use: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await use();
  } catch (error) {
    throw error instanceof Refusal ? new CommandError(`${nameOf(path)}: ${inEnglish(error.reason)}`) : error;
  }
}

/** Finds a bad path before the work that would fill it, and changes nothing. */
export async function checkOutput(path: string, input: string | undefined): Promise<void> {
  const existing = await stat(path).catch(() => null);
  const source = input === undefined ? null : await stat(input).catch(() => null);
  if (existing?.isDirectory()) throw new CommandError(`cannot write ${path}: it is a folder`);
  if (existing?.isFile() && existing.dev === source?.dev && existing.ino === source.ino) {
    throw new CommandError(`cannot write ${path}: it is also an input`);
  }
  try {
    await access(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw fileFault('write', path, error);
  }
}

export async function writeOutput(path: string, text: string): Promise<void> {
  try {
    await writeFile(path, text);
  } catch (error) {
    throw fileFault('write', path, error);
  }
}
