import { defineConfig } from 'vitest/config';

export default defineConfig({
  // No test measures time; the limit only stops one that hangs.
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    globalSetup: 'test/missing-programs.ts',
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
