/** Copies the manifest as it is. Left to Vite it would be hashed into assets/, away from its start_url and icons. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const FILE = 'manifest.webmanifest';

export function webManifest(root: string): Plugin {
  return {
    name: 'holdout:web-manifest',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: FILE, source: await readFile(join(root, FILE)) });
    },
  };
}
