const core = '^src/core/';
const catalog = '^src/(catalog|manifests)\\.ts$';
const formats = '^src/formats/';
const runs = '^src/runs/';
const matches = '^src/matches/';
const ranking = '^src/ranking/';
const rooms = '^src/rooms/';
const classes = '^src/classes/';
const library = '^src/library/';
const engine = '^src/engine/';
const ui = '^src/ui/';
const editor = '^src/editor/';
const app = '^src/app/';
const server = '^src/server/';
const bots = '^src/bots/';
const cli = '^src/cli/';
const routes = '^src/server/http/routes\\.ts$';
const everyManifest = '^src/games/[^/]+/manifest\\.ts$';
const everyLogic = '^src/games/[^/]+/logic\\.ts$';

const game = (parts) => `^src/games/([^/]+)/(?:${parts})`;
const own = (parts) => `^src/games/$1/(?:${parts})`;
const base = [core, catalog, formats, runs, matches];

/** A game's own commands and entry point, with the one game that each may use. */
const OWN_COMMANDS = { dash: '^src/(dash\\.ts$|cli/dash)', blocks: '^src/cli/(research|tbp)' };

/** Each layer may import from those listed beside it, and from nothing else in the source. */
const LAYERS = [
  ['core', core, [core]],
  ['rules', game('rules/'), [core, own('rules/')]],
  ['coach', game('coach/|formats/|levels/'), [core, own('rules/|coach/|formats/|levels/')]],
  ['logic', game('logic\\.ts$'), [core, own('rules/|coach/|formats/')]],
  ['environment', game('environment\\.ts$'), [core, own('rules/')]],
  ['manifest', game('manifest\\.ts$'), [core, own('rules/|logic\\.ts$')]],
  ['catalog', catalog, [core, catalog, everyManifest]],
  ['formats', formats, [core, catalog, formats]],
  ['runs', runs, [core, catalog, formats, runs]],
  ['matches', matches, base],
  ['ranking', ranking, [...base, ranking]],
  ['rooms', rooms, [...base, ranking, rooms]],
  ['classes', classes, [...base, ranking, classes]],
  ['exercise', game('exercise/'), [...base, own('rules/|coach/|exercise/')]],
  ['library', `${library}|^src/index\\.ts$`, [...base, library, everyLogic]],
  ['engine', engine, [...base, engine]],
  ['ui', ui, [...base, engine, ui]],
  ['editor', editor, [...base, engine, ui, editor]],
  ['screen', game('screen/'), [...base, classes, engine, ui, editor, own('')]],
  ['app', app, [...base, ranking, rooms, classes, engine, ui, editor, app, routes]],
  ['server', server, [...base, ranking, rooms, classes, library, server]],
  ['bots', bots, [...base, rooms, library, bots]],
  [
    'cli',
    `${cli}|^src/dash\\.ts$`,
    [...base, ranking, rooms, library, server, bots, cli, '^src/dash\\.ts$', '^src/games/'],
  ],
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.map(([name, path, allowed]) => forbid(`${name}-imports`, { path }, { path: '^src/', pathNot: allowed })),
    forbid('imports-from-no-layer', { path: '^src/', pathNot: LAYERS.map(([, path]) => path) }, {}),
    forbid('is-in-no-layer', {}, { path: '^src/', pathNot: LAYERS.map(([, path]) => path) }),
    forbid('commands-name-no-game', { path: cli, pathNot: Object.values(OWN_COMMANDS) }, { path: '^src/games/' }),
    ...Object.entries(OWN_COMMANDS).map(([id, path]) =>
      forbid(`${id}-commands`, { path }, { path: '^src/games/', pathNot: `^src/games/${id}/(rules|coach|exercise)/` }),
    ),
    forbid(
      'manifests-stay-light',
      { path: everyManifest },
      { path: '^src/games/', dependencyTypesNot: ['type-only', 'dynamic-import'] },
    ),
    forbid('page-takes-only-types-of-routes', { path: app }, { path: server, dependencyTypesNot: ['type-only'] }),
    forbid('runs-in-browsers', { path: '^src/', pathNot: [cli, server, bots] }, { dependencyTypes: ['core'] }),
    forbid(
      'draws-nothing',
      { path: '^src/', pathNot: [engine, ui, editor, app, game('screen/')] },
      { path: 'node_modules/(pixi\\.js|preact|@preact)/' },
    ),
    forbid('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
  },
};
