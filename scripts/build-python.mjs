import { build } from 'tsdown';

const FOLDER = 'python/recade_gym/built';
const BUNDLED = [
  'zod',
  'intl-messageformat',
  '@formatjs/fast-memoize',
  '@formatjs/icu-messageformat-parser',
  '@formatjs/icu-skeleton-parser',
];

/** The Python package carries the games and all that they import, so it works wherever pip puts it. */
export function buildPython(options) {
  return build({
    ...options,
    config: false,
    entry: 'src/bots/gym/main.ts',
    outDir: FOLDER,
    platform: 'node',
    target: 'node20.20',
    dts: false,
    deps: { alwaysBundle: [/./], onlyBundle: BUNDLED },
    copy: BUNDLED.map((name) => ({ from: `node_modules/${name}/LICENSE*`, to: `${FOLDER}/licences/${name}` })),
    checks: { pluginTimings: false },
  });
}
