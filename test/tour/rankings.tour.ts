import { setTimeout as sleep } from 'node:timers/promises';
import { button, endScreen, link, openGame } from '../browser/fixtures.ts';
import { clientAt, coachedRun } from '../rankings/client.ts';
import { tour } from './tour.ts';

const NAMES = ['Neon Otter', '李雷', 'Алёна', 'Swift Wren', 'محمد', 'Lucky Gecko'];

tour('rankings', async ({ page, snap }) => {
  await page.goto('#/ranks/blocks.ultra');
  await page.getByText('The first place is free').waitFor();
  await snap('ranks-empty');

  const api = clientAt(page.url().split('#')[0]);
  if ((await api.board('blocks.classic')).total === 0) {
    const players = await Promise.all(NAMES.map(api.join));
    const tickets = await Promise.all(players.map((player) => api.ticket(player, 'blocks.classic')));
    await sleep(5000);
    for (const [index, ticket] of tickets.entries())
      await api.submit(players[index], ticket, coachedRun(ticket, 10 + index * 8, 4));
  }
  await openGame(page, 'blocks/classic');
  while (await button(page, 'Pause').isEnabled()) await page.keyboard.press('Space', { delay: 100 });
  await endScreen(page)
    .getByRole('link', { name: /on the server/ })
    .waitFor();
  await snap('ranks-end');
  await page.goto('#/ranks/blocks.classic');
  await link(page, 'Watch rank 1').waitFor();
  await snap('ranks', { fullPage: true });
});
