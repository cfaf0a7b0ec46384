import { button, gameReady, link, watchReplay } from './fixtures.ts';

/** Takes over an unfinished run at its end. */
export async function goOnFrom(page, replay) {
  await watchReplay(page, replay);
  await link(page, 'Back').click();
  await link(page, 'Go on').first().click();
  await button(page, 'Resume').click();
  await gameReady(page);
}
