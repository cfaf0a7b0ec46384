// The first release's server is replaced by today's, while one of its pages is in the middle of a ranked run.
import { LAN_HOST } from '../../scripts/chromium.mjs';
import { scratchFolder } from '../cli.ts';
import { buildCommit, hasCommit } from '../earlier-build.ts';
import { serve } from '../serve.ts';
import { loseClassic } from './blocks.ts';
import { button, expect, holdTime, link, test } from './fixtures.ts';

const FIRST_RELEASE = '0a16279';

test.use({ serviceWorkers: 'allow' });
test.describe.configure({ mode: 'serial' });
test.skip(!hasCommit(FIRST_RELEASE), 'This copy lacks the history from which the first release is built.');

const folder = scratchFolder(test.afterAll);
let firstRelease = '';
test.beforeAll(() => {
  firstRelease = buildCommit(FIRST_RELEASE, folder.path);
});

const servers = [];
test.afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));

const WAYS_TO_UPDATE = {
  '127.0.0.1': async (page) => {
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await button(page, 'Update').click();
  },
  // Over plain http there is no offline copy, and so no offer.
  [LAN_HOST]: (page) => page.reload(),
};

for (const [host, update] of Object.entries(WAYS_TO_UPDATE)) {
  test(`at ${host}, an old page hands its run to the upgraded server, and keeps it as the new arcade`, async ({
    page,
  }) => {
    const data = ['--data', `${folder.path}/${host}`];
    const old = await serve(data, firstRelease);
    servers.push(old);
    const url = old.url.replace('127.0.0.1', host);
    await holdTime(page);
    await page.goto(url);
    await page.waitForFunction(() => localStorage.getItem('recade.tickets')?.includes('blocks.classic'));
    await page.waitForFunction(() => !isSecureContext || navigator.serviceWorker.controller?.state === 'activated');
    await page.goto(`${url}#/blocks/classic`);
    await page.locator('.theatre[data-ready="true"]').waitFor();
    await page.keyboard.press('Space');

    await old.stop();
    servers.push(await serve([...data, '--port', new URL(url).port]));
    const score = await loseClassic(page);
    await expect(link(page, '#1 on the server')).toBeVisible();
    await page.goto(`${url}#/`);
    await update(page);
    await expect(link(page, 'Play together')).toBeVisible();
    await page.goto(`${url}#/ranks/blocks.classic`);
    await expect(page.locator('.rank-table tbody tr')).toHaveText([new RegExp(`You.*replay verified.*${score}$`)]);
    await page.goto(`${url}#/replays`);
    await expect(page.locator('.replay-row')).toHaveCount(1);
  });
}
