/** The command line as a user gets it: bundled, in a folder with only its dependencies, beside a small stand-in app. */
import { spawn, type ChildProcess } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { ending, type Ending } from './ending.ts';

export { ending };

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
    // The default database must not be the user's own.
    const env = {
      ...process.env,
      HOME: folder,
      XDG_DATA_HOME: folder,
      LOCALAPPDATA: folder,
      HOLDOUT_DATABASE: undefined,
    };
    const child = spawn(process.execPath, [join(folder, manifest.bin.holdout), ...args], {
      cwd: folder,
      env,
    });
    children.push(child);
    return child;
  }

  beforeAll(async () => {
    write('package.json', JSON.stringify(manifest));
    write('dist/index.html', '<title>Holdout</title>');
    mkdirSync(join(folder, 'node_modules'));
    for (const name of Object.keys(manifest.dependencies))
      symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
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
