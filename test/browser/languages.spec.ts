import { manifests } from '../../src/manifests.ts';
import { button, endScreen, expect, gameReady, holdTime, link, openGame, PHONE, test } from './fixtures.ts';
import { staticHost } from './hosts.ts';
import { openPage, overflowsOf, PAGES, servePseudoLanguage } from './languages.ts';

const language = (page) => page.locator('html');

function listCatalogues(context) {
  const fetched = new Set();
  context.on(
    'request',
    (request) => request.url().includes('/locales/') && fetched.add(request.url().split('/').at(-1)),
  );
  return fetched;
}

test('in English no translation is fetched. Settings changes the language at once, and for good', async ({
  page,
  context,
}) => {
  const fetched = listCatalogues(context);
  await page.goto('#/settings');
  await expect(language(page)).toHaveAttribute('lang', 'en');
  expect([...fetched]).toEqual([]);
  await page.getByRole('radio', { name: '한국어' }).check();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('설정');
  await page.goto('#/');
  await page.reload();
  await expect(link(page, '함께 놀기')).toBeVisible();
  await expect(language(page)).toHaveAttribute('lang', 'ko');
  expect([...fetched].sort()).toEqual(['ko.home.json', 'ko.rest.json']);
});

test.describe('a browser that speaks Spanish', () => {
  test.use({ locale: 'es-ES' });

  test("gets hints, plurals, dates and the server's refusals in Spanish", async ({ page }) => {
    await openGame(page, 'dash/level?builtin=soft-landing');
    await expect(language(page)).toHaveAttribute('lang', 'es');
    await page.keyboard.press('h');
    await expect(page.locator('[data-coach]')).toHaveText('Salta 3. La meta está a 6 movimientos, en el par.');
    for (const key of '331001') await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toContainText('Terminado en 6 movimientos. El par es 6.');
    await button(page, 'Analizar').click();
    await expect(page.getByText('6 de 6 decisiones a la altura del entrenador')).toBeVisible();
    await page.goto('#/replays');
    await expect(page.locator('.replay-row')).toContainText(/\d+ [a-z]+ \d{4}/);
    await page.goto('#/beat/designer');
    await expect(page.getByRole('radio', { name: '128,6' })).toBeChecked();
    await page.goto('#/class/2ABCDEFG');
    await expect(page.getByText('Ninguna clase tiene ese código.')).toBeVisible();
  });

  test("starts each game in Spanish without waiting for the other pages' messages", async ({ page }) => {
    await holdTime(page);
    const rest = [];
    await page.route('**/es.rest.json', (route) => rest.push(route));
    for (const { id, modes } of manifests) {
      await page.goto(`?${id}#/${id}/${modes[0].id}`);
      await gameReady(page);
      await expect.poll(() => rest.length).toBe(1);
      const before = await page.getByRole('main').ariaSnapshot();
      // Taking in messages sets the language again.
      await language(page).evaluate((html) => html.removeAttribute('lang'));
      await rest.pop().continue();
      await expect(language(page)).toHaveAttribute('lang', 'es');
      expect(await page.getByRole('main').ariaSnapshot()).toBe(before);
    }
  });

  test('gets English while the translation cannot be fetched', async ({ page }) => {
    await page.route('**/locales/*', (route) => route.abort());
    await openGame(page, 'dash/level?builtin=soft-landing');
    for (const key of '331001') await page.keyboard.press(key);
    await expect(endScreen(page)).toContainText('No play is shorter.');
    await expect(language(page)).toHaveAttribute('lang', 'en');
  });

  test.describe(() => {
    test.use({ serviceWorkers: 'allow' });

    test('keeps Spanish alone for playing offline, after one visit', async ({ page }) => {
      const host = await staticHost();
      await page.goto(host.url);
      const kept = () =>
        page.evaluate(async () => {
          const requests = await Promise.all(
            (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
          );
          return requests
            .flat()
            .flatMap(({ url }) => url.split('/locales/')[1] ?? [])
            .sort();
        });
      await expect.poll(kept, { timeout: 60_000 }).toEqual(['es.home.json', 'es.rest.json']);
      host.stop();
      await page.goto(`${host.url}?again#/zap`);
      await expect(page.getByRole('heading', { name: 'Cómo se juega' })).toBeVisible();
    });
  });
});

test.describe('in a pseudo-language that is a third longer', () => {
  test.use({
    ...PHONE,
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 1,
    locale: 'es',
    reducedMotion: 'reduce',
  });

  test('no text overflows at 360 px', async ({ page }) => {
    await servePseudoLanguage(page);
    const overflows = [];
    for (const address of PAGES) {
      await openPage(page, address);
      for (const text of await overflowsOf(page)) overflows.push(`#/${address}: ${text}`);
    }
    await expect(page).toHaveTitle(/Rooaam/);
    expect(overflows).toEqual([]);
  });
});
