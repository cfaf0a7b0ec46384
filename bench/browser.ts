import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.mjs';
import type { GameId } from '../src/index.ts';
import { serve } from '../test/serve.ts';
import { flag } from './measure.ts';

/** The mode of each game in which most is on screen. */
const BUSIEST: Record<GameId, string> = {
  dash: 'random',
  zap: 'gauntlet',
  blocks: 'marathon',
  bubbles: 'random',
  pepse: 'harvest',
  beat: 'level?builtin=lift-off',
};

/** Each game with the address of its busiest mode, or only those named by `--games=dash,zap`. */
export const busiestModes = Object.entries(BUSIEST)
  .filter(([game]) => flag('games')?.split(',').includes(game) ?? true)
  .map(([game, mode]) => ({ game, address: `#/${game}/${mode}` }));

/** Serves the built arcade and opens a 1280 × 720 page on it, in Chromium without a GPU. */
export async function withArcade(measure: (page: Page) => Promise<void>): Promise<void> {
  const server = await serve();
  const browser = await chromium.launch(launchOptions());
  try {
    await measure(await browser.newPage({ baseURL: server.url, viewport: { width: 1280, height: 720 } }));
  } finally {
    await browser.close();
    await server.stop();
  }
}

export function withSeed(address: string, seed: string): string {
  return `${address}${address.includes('?') ? '&' : '?'}seed=${seed}`;
}

export async function openGame(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.locator('.fullscreen .game-display[data-ready="true"]').waitFor();
}

/** Hands the game to the coach, and waits for its first advice. */
export async function startCoach(page: Page): Promise<void> {
  await page.keyboard.press('g');
  await page.waitForFunction(() => /^(?!Thinking)./.test(document.querySelector('[data-coach]')?.textContent ?? ''));
}

/** The frames a second that the page manages over some seconds. */
export function frameRate(page: Page, seconds = 5): Promise<number> {
  return page.evaluate(async (duration) => {
    const started = await new Promise(requestAnimationFrame);
    let [frames, now] = [0, started];
    for (; now - started < duration; frames++) now = await new Promise(requestAnimationFrame);
    return (frames * 1000) / (now - started);
  }, seconds * 1000);
}

export async function emptyFrameRate(page: Page): Promise<number> {
  await page.goto('about:blank');
  return frameRate(page, 2);
}

/** Reads Chromium's counters by name. Times are the main thread's own, which other programs do not inflate. */
export async function metricsOf(page: Page): Promise<(name: string) => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async (wanted) => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
  };
}
