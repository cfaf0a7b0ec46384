import { recade } from '../cli.ts';
import { community } from '../community/client.ts';
import { drawSparingly } from '../draw-sparingly.ts';
import { clientAt } from '../rankings/client.ts';
import { serve } from '../serve.ts';
import { test as base, button, endScreen, expect, gameReady } from './fixtures.ts';

/** Each test has a server of its own, since it changes what all players see. `device()` is another person's browser. */
export const test = base.extend({
  invite: ['', { option: true }],
  arcade: async ({ invite }, use) => {
    const server = await serve(invite ? ['--invite', invite] : []);
    const hostLink = () => recade(['host-link', '--json', '--data', server.data]).json.link;
    await use({ ...server, hostLink, api: community(clientAt(server.url)) });
    await server.stop();
  },
  baseURL: ({ arcade }, use) => use(arcade.url),
  device: async ({ browser, arcade }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: arcade.url, serviceWorkers: 'block', ...options });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().stack));
      await context.addInitScript(drawSparingly);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export const answer = (page, name) => button(page.getByRole('dialog'), name).click();
export const box = (page, name) => page.getByRole('textbox', { name });

/** Plays a Dash level to its end screen. */
export async function hop(page, moves) {
  await expect(endScreen(page)).toBeHidden();
  await gameReady(page);
  for (const move of moves) await page.keyboard.press(move);
  await expect(endScreen(page)).toBeVisible();
}

export async function pickName(page, code, name) {
  await page.goto(`#/class/${code}`);
  await button(page, name).click();
  await answer(page, 'That is me');
  await expect(page.getByRole('region', { name: 'Your assignments' })).toContainText(name);
}
