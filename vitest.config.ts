import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

// These fill the one IndexedDB that a process has.
const ON_A_DEVICE = ['src/app/**/*.test.ts', 'test/device-export.test.ts', 'test/rankings/stores.test.ts'];

// Vitest reads every imported name through a getter, which slows rules and coaches by a third. So Node loads them.
const RULES_AND_COACHES = /src\/(core|games\/\w+\/(rules|coach))\/(?!.*\.test\.ts)/;

const LONGEST = /(smoke|faults|servers?|hosting|package|conformance|commands)\.test\.ts$/;

/** A long file that started late would end alone, with a core idle. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isLong(other) - isLong(one));
  }
}

export default defineConfig({
  test: {
    globalSetup: 'test/missing-programs.ts',
    // More than CI has cores, since many tests wait for a server or for npm.
    maxWorkers: 4,
    sequence: { sequencer: LongestFirst },
    // No test measures time; the limit only stops one that hangs.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        // Files that share a process load the games, and warm up the coaches, only once.
        test: {
          name: 'shared',
          include: ['{src,test}/**/*.test.ts'],
          exclude: ON_A_DEVICE,
          isolate: false,
          execArgv: ['--import=tsx/esm'],
          server: { deps: { external: [RULES_AND_COACHES] } },
        },
      },
      { extends: true, test: { name: 'isolated', include: ON_A_DEVICE } },
    ],
  },
});
