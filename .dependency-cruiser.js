const GAME = '^src/games/([^/]+)/';
const SIMULATION = '^src/games/[^/]+/(rules|bots|migrations)/';

/** The shell's layers, lowest first: see docs/architecture.md. */
const SHELL_LAYERS = ['state|worker', 'ui', 'features', 'screen', 'run', 'pages'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

const shellLayerRules = SHELL_LAYERS.map((layer, level) =>
  forbid(
    `shell-${layer.replace('|', '-and-')}-import-only-lower-layers`,
    { path: `^src/shell/(${layer})/` },
    { path: '^src/shell/', pathNot: `^src/shell/(${[...SHELL_LAYERS.slice(0, level), '$1'].join('|')})/` },
  ),
);

export default {
  forbidden: [
    forbid(
      'no-cycles',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
    forbid('no-cycles-of-any-kind-in-the-shell', { path: '^src/shell/' }, { circular: true }),
    {
      ...forbid(
        'no-folder-cycles',
        { path: '^src/(sim|engine|storage|net|shell|node)(/|$)' },
        { circular: true },
      ),
      scope: 'folder',
    },
    ...shellLayerRules,
    forbid(
      'shell-pages-and-features-stay-apart',
      { path: '^src/shell/(pages|features)/([^/]+)/' },
      { path: '^src/shell/$1/', pathNot: '^src/shell/$1/$2/' },
    ),
    forbid(
      'every-shell-file-has-a-layer',
      {},
      { path: '^src/shell/', pathNot: `^src/shell/((${SHELL_LAYERS.join('|')})/|(app|launch)\\.tsx$)` },
    ),
    forbid('sim-stands-alone', { path: '^src/sim/' }, { path: '^src/', pathNot: '^src/sim/' }),
    forbid(
      'engine-needs-only-sim',
      { path: '^src/engine/' },
      { path: '^src/', pathNot: '^src/(sim|engine)/' },
    ),
    forbid(
      'rules-need-only-sim-and-their-content',
      { path: `${GAME}(rules|content)/` },
      { path: '^src/', pathNot: '^src/(sim/|games/$1/(rules/|content/|migrations/|protocol))' },
    ),
    forbid(
      'bots-see-only-the-view',
      { path: `${GAME}bots/` },
      { path: '^src/', pathNot: '^src/(sim/|games/$1/(bots/|content/|protocol))' },
    ),
    forbid(
      'migrations-import-nothing-live',
      { path: `${GAME}migrations/` },
      { path: '^src/', pathNot: '^src/games/$1/migrations/', dependencyTypesNot: ['type-only'] },
    ),
    forbid('games-stay-apart', { path: GAME }, { path: '^src/games/', pathNot: '^src/games/$1/' }),
    forbid(
      'shared-code-names-no-game',
      { path: '^(src/(shell|kit|storage|net|node)|workers)/' },
      { path: GAME },
    ),
    forbid(
      'a-game-reads-its-own-words',
      { path: GAME },
      { path: '^src/locales/generated/[^/]+/', pathNot: '^src/locales/generated/$1/' },
    ),
    forbid(
      'the-colosseum-needs-only-the-kit',
      { path: '^src/colosseum/' },
      { path: '^src/', pathNot: '^src/(sim|kit|colosseum)/' },
    ),
    forbid(
      'only-games-use-the-colosseum',
      { path: '^src/', pathNot: '^src/(games|colosseum)/' },
      { path: '^src/colosseum/' },
    ),
    forbid('kit-is-below-the-shell', { path: '^src/(kit|games|storage)/' }, { path: '^src/shell/' }),
    forbid('the-page-holds-no-rules', { path: '^src/main\\.ts' }, { path: SIMULATION, reachable: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // A type is a dependency too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
