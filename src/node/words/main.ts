/** `npm run words` compiles the catalogues. With `--unused`, it also fails on a message that no code reads. */
import { join } from 'node:path';
import { reasonOf } from './catalogues.ts';
import { compileCatalogues, LOCALES } from './compile.ts';

try {
  compileCatalogues();
  if (process.argv.includes('--unused')) {
    const { unusedMessages } = await import('./unused.ts');
    const unused = unusedMessages(join(LOCALES, '../../tsconfig.json'), LOCALES);
    if (unused.length > 0) throw new Error(['No code reads these messages:', ...unused].join('\n'));
  }
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
