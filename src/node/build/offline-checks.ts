/** Gives the service worker what it needs to tell each file of this build from any other answer of a host. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetsNamedIn, type BuiltFile } from '../../../workers/offline/mend.ts';

export function withChecks<File extends { url: string }>(
  files: File[],
  folder: string,
): (File & Pick<BuiltFile, 'sha256' | 'names'>)[] {
  return files.map((file) => {
    const bytes = readFileSync(join(folder, file.url));
    const sha256 = createHash('sha256').update(bytes).digest('base64');
    return { ...file, sha256, ...(file.url === 'index.html' && { names: assetsNamedIn(bytes.toString()) }) };
  });
}
