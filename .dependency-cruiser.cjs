const core = '^src/core/';
const ownRules = '^src/games/$1/rules/';
const ownCoach = '^src/games/$1/coach/';
const rulesAndCoaches = '^src/games/[^/]+/(rules|coach)/';
const catalog = '^src/catalog\\.ts$';
const runs = '^src/runs/';
const ranking = '^src/ranking/';
const stage = '^src/stage/';
const library = [core, rulesAndCoaches, catalog, runs];

/** A layer may import from itself and from the layers listed, and from nothing else in the source. */
const layer = (name, path, allowed) => ({
  name: `${name}-imports`,
  severity: 'error',
  from: { path },
  to: { path: '^src/', pathNot: allowed },
});

module.exports = {
  forbidden: [
    layer('core', core, [core]),
    layer('rules', '^src/games/([^/]+)/rules/', [core, ownRules]),
    layer('coach', '^src/games/([^/]+)/coach/', [core, ownRules, ownCoach]),
    layer('screen', '^src/games/([^/]+)/screen/', [core, '^src/games/$1/', runs, stage]),
    layer('catalog', catalog, [core, rulesAndCoaches]),
    layer('runs', runs, [core, catalog, runs]),
    layer('ranking', ranking, [core, catalog, runs, ranking]),
    layer('stage', stage, [core, runs, stage]),
    layer('library', '^src/[^/]+\\.ts$', library),
    layer('app', '^src/app/', [core, catalog, runs, ranking, stage, '^src/games/', '^src/app/']),
    layer('server', '^src/server/', [core, catalog, runs, ranking, '^src/server/']),
    layer('arena', '^src/arena/', [core, catalog, runs, '^src/arena/']),
    layer('cli', '^src/cli/', [...library, ranking, '^src/(server|arena|cli)/']),
    {
      name: 'runs-in-browsers',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/(cli|server|arena)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'draws-nothing',
      severity: 'error',
      from: { path: [...library, ranking] },
      to: { path: 'node_modules/(pixi\\.js|preact|@preact)/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
