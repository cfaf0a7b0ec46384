import { button, gameReady, link, watchReplay } from './fixtures.ts';

/** Takes over an unfinished run at its end. */
export async function goOnFrom(page, replay) {
  await watchReplay(page, replay);
  await link(page, 'Back').click();
  await link(page, 'Go on').first().click();
  await page.getByText('Second try').waitFor();
  await gameReady(page);
  if (await button(page, 'Resume').isVisible()) await button(page, 'Resume').click();
}
