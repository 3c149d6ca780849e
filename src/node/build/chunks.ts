/**
 * Builds the page and the worker as one graph, so that they share a game's tables and the libraries, and cuts
 * it into a few large chunks, which gzip far better than a hundred small ones.
 */
import { join } from 'node:path';
import { normalizePath, type Plugin, type Rollup } from 'vite';

const WORKER = 'workers/sim.worker.ts';
const WORKER_ADDRESS = /new URL\('[./]+workers\/sim\.worker\.ts', import\.meta\.url\)/;
const GAME = /\/src\/games\/([^/]+)\//;

type Graph = Pick<Rollup.PluginContext, 'getModuleIds' | 'getModuleInfo'>;

function reachedFrom(graph: Graph, roots: string[], withLazy = false): Set<string> {
  const reached = new Set(roots);
  for (const id of reached) {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {};
    for (const next of withLazy ? [...importedIds, ...dynamicallyImportedIds] : importedIds)
      reached.add(next);
  }
  return reached;
}

/** A chunk needs only those named before it here, so chunks never import each other in a ring. */
function planChunks(graph: Graph): (id: string) => string | null {
  const ids = [...graph.getModuleIds()];
  const named = (pattern: RegExp): string[] => ids.filter((id) => pattern.test(id));
  const page = reachedFrom(graph, named(/\/index\.html$/), true);
  const home = reachedFrom(graph, named(/\/index\.html$/));
  const worker = reachedFrom(graph, named(/\/sim\.worker\.ts$/), true);
  const covers = reachedFrom(graph, named(/\/covers\.ts$/));
  const menus = reachedFrom(graph, named(/\/src\/shell\/(?!lobby\/)/));
  const screens = reachedFrom(graph, named(/\/src\/games\/.+\/(screen\/index|honours)\.ts$/));
  const lobby = reachedFrom(graph, named(/\/src\/shell\/lobby\//));

  return (id) => {
    const game = GAME.exec(id)?.[1];
    if (home.has(id)) return worker.has(id) ? 'base' : 'home';
    if (worker.has(id) && page.has(id)) return game ? `${game}-content` : 'common';
    if (worker.has(id)) return game ? `${game}-rules` : 'engine';
    if (covers.has(id)) return game ? `${game}-cover` : 'art';
    if (game) return `${game}-screen`;
    if (/\/three\//.test(id)) return 'three';
    if (menus.has(id) || screens.has(id) || id.includes('jsonc-parser') || id.includes('/src/storage/'))
      return 'shell';
    return lobby.has(id) ? 'lobby' : null;
  };
}

export function chunks(root: string): Plugin {
  let chunkOf: ReturnType<typeof planChunks> = () => null;
  let worker = '';
  return {
    name: 'holdout:chunks',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        // The worker runs this loader too, and it has no document to put a preload link in.
        modulePreload: {
          polyfill: false,
          resolveDependencies: (_, needs, { hostType }) => (hostType === 'html' ? needs : []),
        },
        rolldownOptions: {
          preserveEntrySignatures: 'allow-extension',
          output: {
            codeSplitting: {
              includeDependenciesRecursively: false,
              groups: [
                {
                  debugName: 'by reach',
                  name: (id) => (id.endsWith(WORKER) || id.endsWith('.html') ? null : chunkOf(id)),
                },
              ],
            },
          },
        },
      },
    }),
    buildStart() {
      worker = this.emitFile({ type: 'chunk', id: normalizePath(join(root, WORKER)), name: 'sim.worker' });
    },
    transform: {
      filter: { code: WORKER_ADDRESS },
      handler: (code) => code.replace(WORKER_ADDRESS, `import.meta.ROLLUP_FILE_URL_${worker}`),
    },
    buildEnd() {
      chunkOf = planChunks(this);
    },
  };
}
