import { defineConfig } from 'vitest/config';

// These fill the one IndexedDB that a process has.
const ON_A_DEVICE = ['test/device-export.test.ts', 'test/rankings/stores.test.ts'];

export default defineConfig({
  test: {
    globalSetup: 'test/missing-programs.ts',
    // One more than CI has cores, since many tests wait for a server or for npm.
    maxWorkers: 3,
    // No test measures time; the limit only stops one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        // Files that share a process load the games, and warm up the coaches, only once.
        test: { name: 'shared', include: ['{src,test}/**/*.test.ts'], exclude: ON_A_DEVICE, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: ON_A_DEVICE } },
    ],
  },
});
