import { LAN_HOST } from '../../scripts/chromium.mjs';
import { serve } from '../serve.ts';
import { loseClassic } from './blocks.ts';
import { button, downloadFrom, expect, gameReady, link, stat, test } from './fixtures.ts';
import { proxyTo, staticHost } from './hosts.ts';
import { isScriptWith } from './scripts.ts';

test.use({ viewport: { width: 900, height: 640 } });

/** From the home page: a ranked run, its place on the server, its replay from there, and the worker. */
async function useEverything(page) {
  await page.waitForFunction(() => localStorage.getItem('recade.tickets')?.includes('blocks.classic'));
  const go = (hash) => page.evaluate((to) => location.assign(to), hash);
  await go('#/blocks/classic');
  await gameReady(page);
  const score = await loseClassic(page);
  await page.getByRole('link', { name: /on the server/ }).click();
  await page
    .getByRole('row')
    .filter({ hasText: 'You' })
    .getByRole('link', { name: /^Watch/ })
    .click();
  await gameReady(page);
  await page.keyboard.press('End');
  await expect(stat(page, 'Score')).toHaveText(score);
  await go('#/dash/designer');
  await expect(page.getByRole('region', { name: 'Proof' })).toContainText('Winnable');
  await button(page, 'Share').click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.heldTime = 0;
  }),
);

test('everything works over plain http on a LAN, and nothing is claimed falsely', async ({ page, server }) => {
  await page.goto(server.url.replace('127.0.0.1', LAN_HOST));
  const features = () => [crypto.subtle, crypto.randomUUID, navigator.clipboard, navigator.serviceWorker];
  expect(await page.evaluate(features)).toEqual([undefined, undefined, undefined, undefined]);
  const address = await useEverything(page);

  await button(page, 'Copy link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  await page.evaluate(() => {
    document.execCommand = () => false;
  });
  await button(page, 'Copy link').click();
  await expect(page.getByText('copy it by hand')).toBeVisible();
  await button(page, 'Close').click();
  const field = page.getByRole('textbox', { name: 'Check a play' });
  await field.press('ControlOrMeta+v');
  await expect(field).toHaveValue(address);

  await page.evaluate(() => location.assign('#/settings'));
  await expect(page.getByText('offline play only over https')).toBeVisible();
  expect(JSON.parse((await downloadFrom(button(page, 'Export everything'))).text).runs).toHaveLength(1);
});

test('everything works at /arcade, behind a proxy that takes the path off', async ({ page, server }) => {
  const proxy = await proxyTo(server.url, '/arcade');
  await page.goto(proxy.url.slice(0, -1));
  expect(await useEverything(page)).toContain(`${proxy.url}#/dash/level?code=`);
  await page.reload();
  await expect(button(page, 'Share')).toBeVisible();
});

test('everything works at /arcade, behind a proxy that leaves the path on', async ({ page }) => {
  const server = await serve(['--base', '/arcade']);
  try {
    const proxy = await proxyTo(server.url, '');
    await page.goto(`${proxy.url}arcade`);
    expect(await useEverything(page)).toContain(`${proxy.url}arcade/#/dash/level?code=`);
  } finally {
    await server.stop();
  }
});

test('a page whose script does not arrive says so, and a reload mends it', async ({ page }) => {
  const host = await staticHost();
  host.lacks = { test: (path) => isScriptWith(/Export everything/, path) };
  await page.goto(host.url);
  await link(page, 'Settings').click();
  await expect(page.getByRole('alert')).toContainText('The connection is lost');
  host.lacks = undefined;
  await button(page, 'Reload').click();
  await expect(page.getByRole('heading', { name: 'Sound' })).toBeVisible();
});
