/** The command line as a user gets it: bundled, in a folder with no node_modules, beside a small stand-in app. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

export interface Ending {
  status: number | null;
  out: string;
  err: string;
}

export async function ending(child: ChildProcess): Promise<Ending> {
  const heard = { out: '', err: '' };
  child.stdout?.setEncoding('utf8').on('data', (text) => (heard.out += text));
  child.stderr?.setEncoding('utf8').on('data', (text) => (heard.err += text));
  const [status] = await once(child, 'close');
  return { status, ...heard };
}

export function expectRefusal({ status, out, err }: Ending, cause: RegExp, exitCode = 1) {
  expect(err).toMatch(/^holdout: [^\n]+\n$/);
  expect(err).toMatch(cause);
  expect({ status, out }).toEqual({ status: exitCode, out: '' });
}

/** Call it once, at the top of a test file. Commands run in the installed folder. */
export function installHoldout() {
  const folder = mkdtempSync(join(tmpdir(), 'holdout cli '));
  const children: ChildProcess[] = [];

  function write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    return name;
  }

  function start(...args: string[]) {
    const child = spawn(process.execPath, [join(folder, manifest.bin.holdout), ...args], { cwd: folder });
    children.push(child);
    return child;
  }

  beforeAll(async () => {
    write('package.json', JSON.stringify(manifest));
    write('dist/index.html', '<title>Holdout</title>');
    const outDir = join(folder, dirname(manifest.bin.holdout));
    await build({ configFile: 'vite.cli.config.ts', logLevel: 'error', build: { outDir } });
  });

  afterAll(() => {
    for (const child of children) child.kill();
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  });

  return {
    folder,
    write,
    read: (name: string) => readFileSync(join(folder, name), 'utf8'),
    start,
    run: (...args: string[]) => ending(start(...args)),
  };
}
