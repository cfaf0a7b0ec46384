// What a first visit has to fetch. Service workers are blocked, which leaves the background precaching out.
import { gzipSync } from 'node:zlib';
import type { Page, Route } from '@playwright/test';
import { busiestModes, withArcade } from './browser.ts';
import { report } from './measure.ts';

/** A language's messages count as script. */
const isScript = (url: string): boolean => /\.js$|\/locales\//.test(url);

/** The gzipped kilobytes of what `visit` fetches in a new browser, where only the files that `admits` allows arrive. */
async function fetchedBy(
  opener: Page,
  visit: (page: Page) => Promise<void>,
  locale: string,
  admits: (url: string) => boolean = () => true,
): Promise<Map<string, number>> {
  const browser = opener.context().browser();
  if (!browser) throw new Error('The page has no browser.');
  const context = await browser.newContext({ baseURL: opener.url(), serviceWorkers: 'block', locale });
  const sizes = new Map<string, number>();
  await context.route('**', async (route: Route) => {
    const url = route.request().url();
    if (!admits(url)) return route.abort();
    const response = await route.fetch();
    sizes.set(url, gzipSync(await response.body()).length / 1000);
    await route.fulfill({ response });
  });
  await visit(await context.newPage());
  const fetched = new Map(sizes);
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await context.close();
  return fetched;
}

function total(sizes: Map<string, number>, counts: (url: string) => boolean = () => true): number {
  return [...sizes].reduce((sum, [url, size]) => sum + (counts(url) ? size : 0), 0);
}

async function openHome(page: Page): Promise<void> {
  await page.goto('');
  await page.locator('.card[data-game=pepse]').waitFor();
}

await withArcade(async (opener) => {
  const html = (await (await opener.goto(''))?.text()) ?? '';
  const isNamedByPage = (url: string): boolean => html.includes(new URL(url).pathname.slice(1));
  const isNeeded = (url: string): boolean => !isScript(url) || isNamedByPage(url) || url.endsWith('.home.json');
  for (const locale of ['en', 'es', 'ko']) {
    const needed = await fetchedBy(opener, openHome, locale, isNeeded);
    report(`${locale}: script that the home page needs, with all other script withheld`, total(needed, isScript), ' kB', {
      atMost: 45,
    });
    for (const { game } of busiestModes) {
      const play = async (page: Page): Promise<void> => {
        await openHome(page);
        await page.waitForLoadState('networkidle');
        await page.locator(`.card-play[href^="#/${game}/"], .card-partner[href^="#/${game}/"]`).dispatchEvent('click');
        await page.locator('.fullscreen .game-display[data-ready="true"]').waitFor();
      };
      const loaded = await fetchedBy(opener, play, locale);
      report(`${locale}: all that is loaded from the home page until ${game} is playable`, total(loaded), ' kB', { atMost: 350 });
    }
    const join = async (page: Page): Promise<void> => {
      await openHome(page);
      await page.locator('.code-form a').click();
      await page.locator('.button-primary').first().click();
      await page.locator('.room[data-phase=lobby], dialog input, .door input').first().waitFor();
    };
    report(`${locale}: the same until a room is joined`, total(await fetchedBy(opener, join, locale)), ' kB', { atMost: 400 });
  }
});
