import { manifests } from '../../src/manifests.ts';
import { codeOf } from './bubbles.ts';
import { button, expect, gameReady, link, pauseMenu, savedRuns, stat, test } from './fixtures.ts';
import { staticHost } from './hosts.ts';

test.use({ serviceWorkers: 'allow', viewport: { width: 800, height: 600 } });

const offer = (page) => page.getByText('A new Recade is ready');

async function visitOnce(page, host) {
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

test('after one visit to the home page everything works, while the server hangs and once it is gone', async ({
  page,
}) => {
  const host = await staticHost('/arcade');
  await visitOnce(page, host);
  host.hangs = true;
  await page.goto(`${host.url}?from=a-friend`);
  for (const { title } of manifests) {
    await link(page, `Play ${title}`).click();
    await gameReady(page);
    await page.goBack();
  }

  host.stop();
  await page.goto(`${host.url}#/settings`);
  await expect(page.getByText('Ready offline')).toBeVisible();
  // Each of these answers comes from the worker, which loads the game's coach or solver.
  await page.goto(`${host.url}#/dash/designer`);
  await expect(page.getByRole('region', { name: 'Proof' })).toContainText('Winnable');
  await page.goto(`${host.url}#/bubbles/designer?code=${codeOf({ rows: ['......bb', '.......@'] })}`);
  await expect(page.getByText('This deal can be won.')).toBeVisible();
  await page.goto(`${host.url}#/ranks`);
  await expect(page.getByText('The first place is free')).toBeVisible();
  expect(await page.evaluate(async () => (await document.fonts.load('17px "Fredoka Variable"')).length)).toBe(1);
});

test('an update waits for the end of a run, keeps the saves, and reloads no other tab', async ({ page, context }) => {
  const host = await staticHost();
  await visitOnce(page, host);
  await link(page, 'Play Zap').click();
  await gameReady(page);
  await page.keyboard.press('Space');
  await expect.poll(() => savedRuns(page)).toMatchObject([{ inputCount: 1 }]);

  host.edit = (path, content) => {
    if (path === '/index.html') return String(content).replace('<body>', '<body data-release="next">');
    return path === '/sw.js' ? String(content).replace(/(index\.html",revision:")\w+/, '$1next') : content;
  };
  const other = await context.newPage();
  await other.goto(host.url);
  await expect(offer(other)).toBeVisible();
  await expect(other.locator('body')).not.toHaveAttribute('data-release');
  await expect(offer(page)).toBeHidden();
  // Fetches that come with the click, as a page's pictures may, keep waking the old worker.
  await other.evaluate(() => {
    addEventListener('click', () => {
      for (let count = 0; count < 12; count++) setTimeout(() => fetch('icon.svg'), 3 * count ** 2);
    });
  });
  await button(other, 'Update').click();
  await expect(other.locator('body')).toHaveAttribute('data-release', 'next');
  await expect(offer(other)).toBeHidden();

  await page.keyboard.press('Space');
  await expect(stat(page, 'Moves left')).toHaveText('18');
  await expect(page.locator('body')).not.toHaveAttribute('data-release');
  await page.goBack();
  await button(page, 'Update').click();
  await expect(page.locator('body')).toHaveAttribute('data-release', 'next');
  await link(page, 'Play Zap').click();
  await expect(pauseMenu(page)).toBeVisible();
  await expect(stat(page, 'Moves left')).toHaveText('18');
});

test('the app can be installed, with icons of the sizes that it states', async ({ page, context }) => {
  await page.goto('#/settings');
  await expect(page.getByText('Ready offline')).toBeVisible();
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')]).toEqual([]);
  const { icons } = JSON.parse(data);
  const sizeOf = async (src) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  };
  for (const { src, sizes } of icons) expect(await page.evaluate(sizeOf, src)).toBe(sizes);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
});

test('a copy that could not be fetched whole is not called ready, and is tried again', async ({ page }) => {
  const host = await staticHost();
  host.lacks = /worker-/;
  await page.goto(`${host.url}#/settings`);
  await expect(page.getByText('has not been able to keep a copy')).toBeVisible();
  host.lacks = undefined;
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect(page.getByText('Ready offline')).toBeVisible();
});

test('a tab that the copy does not serve is not called ready until it has been reloaded', async ({ page }) => {
  const host = await staticHost('/arcade');
  await page.goto(`${host.url.slice(0, -1)}#/settings`);
  await expect(page.getByText('Reload this tab once')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Ready offline')).toBeVisible();
});

test('a tab that was still loading when another took an update is offered it too', async ({ page, context }) => {
  const host = await staticHost();
  await visitOnce(page, host);
  const slow = await context.newPage();
  await slow.addInitScript(() => addEventListener('load', (event) => event.stopImmediatePropagation()));
  await slow.goto(host.url);
  host.edit = (path, content) => (path === '/sw.js' ? `${content}\n// next` : content);
  await page.reload();
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  await slow.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect(offer(slow)).toBeVisible();
});
