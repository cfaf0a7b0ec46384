// What a first visit has to fetch. Service workers are blocked, which leaves the background precaching out.
import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { busiestModes, withArcade } from './browser.ts';
import { report } from './measure.ts';

/** Whatever is still on its way at the goal counts too. */
const SETTLING_MS = 1000;
const CARDS = '.card[data-game=pepse]';

/** A language's messages count as script. */
const isScript = (url: string): boolean => /\.js$|\/locales\//.test(url);

interface Visit {
  steps(page: Page): Promise<void>;
  /** What is on the page once the visit has reached its end. */
  goal: string;
}

/** Runs in the page. What it asks for after that moment, such as a room's games, holds up nobody. */
function markGoal(goal: string): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(goal)) return;
    performance.mark('goal');
    observer.disconnect();
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

function askedForAfterGoal(): string[] {
  const [{ startTime: reached }] = performance.getEntriesByName('goal');
  const entries = performance.getEntriesByType('resource');
  const early = new Set(entries.filter(({ startTime }) => startTime < reached).map(({ name }) => name));
  return entries.map(({ name }) => name).filter((name) => !early.has(name));
}

/** The gzipped kilobytes of what a visit asks for in a new browser, where only the files that `admits` allows arrive. */
async function fetchedBy(
  opener: Page,
  { steps, goal }: Visit,
  locale: string,
  admits: (url: string) => boolean = () => true,
): Promise<Map<string, number>> {
  const browser = opener.context().browser();
  if (!browser) throw new Error('The page has no browser.');
  const context = await browser.newContext({ baseURL: opener.url(), serviceWorkers: 'block', locale });
  const sizes: Promise<[string, number]>[] = [];
  const sizeOf = async (response: Response): Promise<[string, number]> => [
    response.url(),
    gzipSync(response.status() === 204 ? '' : await response.body()).length / 1000,
  ];
  context.on('response', (response) => sizes.push(sizeOf(response)));
  await context.route(
    (url) => !admits(url.href),
    (route) => route.abort(),
  );
  const page = await context.newPage();
  await page.addInitScript(markGoal, goal);
  await steps(page);
  await page.locator(goal).waitFor();
  await page.waitForTimeout(SETTLING_MS);
  context.removeAllListeners('response');
  const fetched = new Map(await Promise.all(sizes));
  for (const url of await page.evaluate(askedForAfterGoal)) fetched.delete(url);
  await context.close();
  return fetched;
}

function total(sizes: Map<string, number>, counts: (url: string) => boolean = () => true): number {
  return [...sizes].reduce((sum, [url, size]) => sum + (counts(url) ? size : 0), 0);
}

async function openHome(page: Page): Promise<void> {
  await page.goto('');
  await page.locator(CARDS).waitFor();
}

await withArcade(async (opener) => {
  const html = (await (await opener.goto(''))?.text()) ?? '';
  const isNamedByPage = (url: string): boolean => html.includes(new URL(url).pathname.slice(1));
  const isNeeded = (url: string): boolean => !isScript(url) || isNamedByPage(url) || url.endsWith('.home.json');
  for (const locale of ['en', 'es', 'ko']) {
    const needed = await fetchedBy(opener, { steps: openHome, goal: CARDS }, locale, isNeeded);
    report(
      `${locale}: script that the home page needs, with all other script withheld`,
      total(needed, isScript),
      ' kB',
      {
        atMost: 45,
      },
    );
    for (const { game } of busiestModes) {
      const play = async (page: Page): Promise<void> => {
        await openHome(page);
        await page.waitForLoadState('networkidle');
        await page.locator(`.card-play[href^="#/${game}/"], .card-partner[href^="#/${game}/"]`).dispatchEvent('click');
      };
      const loaded = await fetchedBy(
        opener,
        { steps: play, goal: '.fullscreen .game-display[data-ready="true"]' },
        locale,
      );
      report(`${locale}: all that is loaded from the home page until ${game} is playable`, total(loaded), ' kB', {
        atMost: 350,
      });
    }
    const join = async (page: Page): Promise<void> => {
      await openHome(page);
      await page.waitForLoadState('networkidle');
      const { code } = await (await page.request.post('api/v1/rooms', { data: {} })).json();
      await page.locator('.code-form input').fill(code);
      await page.locator('.cards').waitFor({ state: 'detached' });
      await page.getByRole('textbox').fill('Ann');
      await page.keyboard.press('Enter');
    };
    const joined = await fetchedBy(opener, { steps: join, goal: '.room[data-phase=lobby]' }, locale);
    report(`${locale}: the same until a room is joined`, total(joined), ' kB', {
      atMost: 400,
    });
  }
});
