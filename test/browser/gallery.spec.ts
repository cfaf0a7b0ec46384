import { dashLevel, packTask } from '../community/client.ts';
import { expectAccessible } from './access.ts';
import { answer, box, hop, test } from './community.ts';
import { button, downloadFrom, endScreen, expect, fileOf, gameReady, link, switchToNewPlayer } from './fixtures.ts';

const TITLE = '<b>100%_とげ</b>';
const card = (page, name) => page.locator('.level-card').filter({ hasText: name });
const accountOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('recade.players'))?.at(-1).account);

async function publish(page, title) {
  await button(page, 'Publish').click();
  await box(page, 'Title').fill(title);
  await answer(page, 'Publish');
}

test('a maker publishes, a second player wins and likes, a third reports, and the host hides it', async ({
  page: maker,
  device,
  arcade,
}) => {
  await maker.goto('#/gallery');
  await expect(maker.getByText('The first level could be yours')).toBeVisible();
  await expectAccessible(maker);
  await link(maker, 'Design for Dash').click();
  await box(maker, 'Level string').fill('_^^^_');
  await publish(maker, TITLE);
  await expect(maker.getByRole('dialog').getByRole('alert')).toContainText('has not been won');
  await answer(maker, 'Cancel');
  await expect(box(maker, 'Level string')).toHaveValue('_^^^_');
  await box(maker, 'Level string').fill('__^____');
  await publish(maker, TITLE);
  await expect(maker.getByRole('heading', { level: 1 })).toHaveText(TITLE);

  const player = await device();
  await player.goto('#/gallery');
  await player.getByRole('searchbox').fill('%_と');
  await expect(player).toHaveURL(/q=/);
  await card(player, TITLE).click();
  await link(player, 'Play').click();
  await hop(player, '2');
  await button(player, 'Retry').click();
  await hop(player, '33');
  await button(endScreen(player), 'Like').click();
  await expect(button(player, 'Like')).toHaveAttribute('aria-pressed', 'true');
  await link(player, '#1 on this level').click();
  await expect(player.locator('.figures dd')).toHaveText(['2 moves', '1', '100%', '1']);
  await expectAccessible(player);

  await maker.reload();
  await expect(maker.locator('.strip-failure')).toHaveText(['100%']);
  await expect(maker.getByText(/^2 tries/)).toBeVisible();

  const third = await device();
  await third.goto(maker.url());
  await expect(third.getByText('The replays open once you have won it')).toBeVisible();
  await button(third, 'Report').click();
  await answer(third, 'Report');
  await expect(button(third, 'Reported')).toBeVisible();

  const [host, hostLink] = [await device(), arcade.hostLink()];
  await host.goto(hostLink);
  await link(host, 'Answer 1 report').click();
  await expectAccessible(host);
  await button(host, `Hide ${TITLE}`).click();
  await expect(host.getByText('No report is waiting')).toBeVisible();
  await link(host, 'Log').click();
  await expect(host.getByRole('listitem').first()).toContainText(`Hid ${TITLE}`);
  await third.goto(hostLink);
  await expect(third.getByRole('alert')).toContainText('has been used');

  await player.reload();
  await expect(player.getByText('The host has hidden this')).toBeVisible();
  await link(player, 'Watch rank 1').click();
  await expect(player.getByText('Finished in 2 moves')).toBeVisible();
});

test('a pack is made, ordered, played, shared as a file and published', async ({ page, device }) => {
  await page.goto('#/dash/levels');
  await button(page, 'Put levels together in a pack').click();
  await box(page, 'Name').fill('Two hops');
  await answer(page, 'Save');
  await button(page, 'Add levels').click();
  for (const name of ['Full Charge', 'First Steps']) await card(page.getByRole('dialog'), name).click();
  await answer(page, 'Add 2 levels');
  await card(page, '2. First Steps').click();
  await button(page, 'Move earlier').click();
  await expect(card(page, '1. First Steps')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Play').click();
  await hop(page, '33');
  await link(page, 'Next level').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('2. Full Charge');
  await link(page, 'Back').click();
  await expect(page.locator('.campaign-total')).toContainText('3 / 6');
  const { text } = await downloadFrom(button(page, 'Export'));

  const friend = await device();
  for (const _ of [1, 2]) {
    await friend.goto('#/dash/levels');
    await friend.locator('input[type=file]').setInputFiles(fileOf(text));
    await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Two hops');
  }

  await publish(page, 'Two hops');
  await expect(page).toHaveURL(/#\/gallery\//);
  await card(page, '2. Full Charge').click();
  await expect(page.getByText('When players fail, you will see here where.')).toBeVisible();
  await link(page, 'Back to the pack').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Two hops');
  await friend.goto('#/gallery');
  await card(friend, 'Two hops').click();
  await link(friend, 'Play').click();
  await hop(friend, '33');
  await link(friend, 'Next level').click();
  await expect(friend.getByRole('heading', { level: 1 })).toContainText('2. Full Charge');
});

test('an added level can take the place of its namesake in a pack', async ({ page }) => {
  const [namesake, other] = [dashLevel(1, 'First Steps'), dashLevel(2)];
  await page.goto('#/dash/levels');
  await page.locator('input[type=file]').setInputFiles(fileOf({ ...packTask().pack, levels: [namesake, other] }));
  await button(page, 'Add levels').click();
  await card(page.getByRole('dialog'), 'First Steps').click();
  await answer(page, 'Add 1 level');
  await answer(page, 'Replace');
  await expect
    .poll(async () => JSON.parse((await downloadFrom(button(page, 'Export'))).text).levels)
    .toMatchObject([{ name: 'First Steps', level: expect.not.objectContaining(namesake.level) }, other]);
});

test('a win made while the server is away arrives later, and a remix credits its source', async ({
  page,
  arcade: { api },
}) => {
  const id = await api.publish(await api.join('Ann'), dashLevel(1, 'Source'));
  await page.goto(`#/gallery/${id}`);
  await link(page, 'Play').click();
  await gameReady(page);
  await page.route('**/api/**', (route) => route.abort());
  await page.reload();
  await hop(page, '33');
  await expect(page.getByText('It will be sent later')).toBeVisible();
  await page.unroute('**/api/**');
  await page.goto(`#/gallery/${id}`);
  await page.reload();
  await expect(link(page, 'Watch rank 1')).toBeVisible();

  await button(page, 'Remix').click();
  await expect(box(page, 'Level string')).toHaveValue('__^____');
  await box(page, 'Level string').fill('__^__^__');
  await publish(page, 'Mine');
  await expect(page.getByText('A remix of Source by Ann')).toBeVisible();
});

test("a rename, a ban and a removal reach the player's device and links", async ({ page, device, arcade }) => {
  await switchToNewPlayer(page, 'Sam');
  await expect.poll(async () => (await accountOf(page))?.id).toBeTruthy();
  await page.getByRole('button', { name: /^Playing as/ }).click();
  await button(page, 'Rename Sam').click();
  await box(page.getByRole('dialog'), 'Name').fill('shit');
  await answer(page, 'Save');
  await expect(page.getByRole('alert')).toContainText('Please choose another');
  await page.goto('#/dash/level?builtin=first-steps');
  await hop(page, '33');
  await button(page, 'Share').click();
  const shared = await box(page, 'Link').inputValue();

  const host = await device();
  await host.goto(arcade.hostLink());
  await link(host, 'Players').click();
  await button(host, 'Rename Sam').click();
  await box(host.getByRole('dialog'), 'Name').fill('Sam B');
  await answer(host, 'Save');
  await expect(button(host, 'Ban Sam B')).toBeVisible();
  await expectAccessible(host);
  await page.goto(shared);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Against Sam B');
  await page.goto('#/ranks');
  await page.reload();
  await expect(button(page, 'Playing as Sam B')).toBeVisible();

  for (const [act, notice] of [
    ['Ban', 'has banned Sam B'],
    ['Remove', 'has removed Sam B'],
  ]) {
    await button(host, `${act} Sam B`).click();
    await answer(host, act);
    await expect(button(host, `${act} Sam B`)).toBeHidden();
    await page.reload();
    await expect(page.getByText(notice)).toBeVisible();
  }
  await page.reload();
  await button(page, 'Join again').click();
  await box(page, 'A new name').fill('sam b');
  await answer(page, 'Join');
  await expect(page.getByRole('alert')).toContainText('Choose another name');
  expect(await accountOf(page)).toBeNull();
  await box(page, 'A new name').fill('Kim');
  await answer(page, 'Join');
  await expect(button(page, 'Playing as Kim')).toBeVisible();
  await expect(page.getByText('has removed')).toBeHidden();
});

test('the console closes a live room, imports a board and downloads a backup', async ({ page, device, arcade }) => {
  const guest = await device();
  await guest.goto('#/room');
  await button(guest, 'Make this the big screen').click();
  await expect(guest.locator('.invitation-code')).toBeVisible();
  await page.goto(arcade.hostLink());
  await page.getByRole('button', { name: /^Close room/ }).click();
  await answer(page, 'Close the room');
  await expect(guest.getByText('That room has closed.')).toBeVisible();
  expect((await downloadFrom(button(page, 'Download a backup'))).name).toMatch(/^recade-.*\.backup$/);
  await link(page, 'Entries').click();
  await page.locator('input[type=file]').setInputFiles(fileOf('2\nAnn 9\nBob 5\n', 'rank.txt'));
  await button(page, 'Delete rank 1').click();
  await answer(page, 'Delete');
  await expect(page.locator('.rank-name bdi')).toHaveText(['Bob']);
  await link(page, 'Rules').click();
  await expectAccessible(page);
  await button(page, 'Sign out everywhere').click();
  await expect(page.getByText('This is for the host')).toBeVisible();
});

test.describe('with an invite code', () => {
  test.use({ invite: 'open sesame' });

  test('the games play without it, and publishing asks for it', async ({ page }) => {
    await page.goto('#/dash/level?builtin=first-steps');
    await hop(page, '33');
    await page.goto('#/dash/levels');
    await page.locator('input[type=file]').setInputFiles(fileOf(packTask(1).pack));
    await button(page, 'Publish').click();
    for (const code of ['sesame', 'Open Sesame']) {
      await expect(page.getByRole('dialog')).toContainText(
        code === 'sesame' ? 'needs an invite code' : 'That is not the invite code',
      );
      await box(page, 'Invite code').fill(code);
      await answer(page, 'Join');
    }
    await answer(page, 'Publish');
    await expect(page).toHaveURL(/#\/gallery\//);
  });
});

test("every game's picture fills its card before that game has been opened", async ({ page }) => {
  await page.goto('#/gallery');
  const frames = page.locator('.level-thumbnail');
  await expect(frames).toHaveCount(3);
  for (const frame of await frames.all()) {
    const { width } = await frame.boundingBox();
    await expect.poll(async () => (await frame.locator('> *').boundingBox()).width).toBeGreaterThan(0.7 * width);
  }
});
