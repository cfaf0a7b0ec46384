import { defineConfig } from '@playwright/test';
import { launchOptions, NAMES_FOR_TESTS } from './scripts/chromium.mjs';

export default defineConfig({
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // No test measures time; the limits only stop one that hangs.
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(NAMES_FOR_TESTS),
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    // Every new browser would fetch the whole arcade. The tests of offline play allow it.
    serviceWorkers: 'block',
  },
  projects: [
    { name: 'browser', testDir: 'test/browser', testMatch: '*.spec.ts' },
    { name: 'tour', testDir: 'test/tour', testMatch: '*.tour.ts' },
  ],
});
