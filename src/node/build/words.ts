/** Compiles the catalogues before anything imports them, and again when one changes under the dev server. */
import { normalizePath, type Plugin } from 'vite';
import { reasonOf } from '../words/catalogues.ts';
import { compileCatalogues, LOCALES } from '../words/compile.ts';

export function words(): Plugin {
  return {
    name: 'holdout:words',
    config: () => compileCatalogues(),
    configureServer({ watcher, config }) {
      watcher.on('all', (_, file) => {
        if (!normalizePath(file).startsWith(normalizePath(LOCALES)) || !file.endsWith('.json')) return;
        try {
          compileCatalogues();
        } catch (error) {
          config.logger.error(reasonOf(error));
        }
      });
    },
  };
}
