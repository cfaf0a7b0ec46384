import { button, gameReady, openHeldGame, runFrames, watchReplay } from '../browser/fixtures.ts';
import { bot, matchEnd, passCountdown, person, playedMatch, setLineup } from '../browser/versus.ts';
import { tour } from './tour.ts';

/** Shows a match's replay `after` ticks past a moment. */
async function showMoment(page, tick, after) {
  await page.getByRole('slider', { name: 'Position' }).fill(String(tick - 3));
  await runFrames(page, 1);
  await runFrames(page, 2 + after);
}

function heaviestAttack({ log }) {
  const attacks = log.filter(
    ({ type, tick }) =>
      type === 'attack' && tick > 600 && tick < log.find((entry) => entry.type === 'knockout').tick - 60,
  );
  return attacks.reduce((one, other) => (other.amount > one.amount ? other : one));
}

for (const game of ['blocks', 'bubbles']) {
  tour(`Versus in ${game}`, async ({ page, snap, touch }) => {
    await setLineup(page, game, [person('Ada'), bot(3), bot(6), bot(10)], { firstTo: 2 });
    await openHeldGame(page, `${game}/versus?bot=1&seed=tour`);
    await runFrames(page, 2);
    await snap(`versus-${game}-countdown`);

    const duel = playedMatch(game, [7, 6], 'tour');
    await watchReplay(page, duel);
    await showMoment(page, heaviestAttack(duel).tick, 16);
    await snap(`versus-${game}-two`);

    const four = playedMatch(game, [7, 4, 5, 6], 'tour');
    await watchReplay(page, four);
    await showMoment(page, heaviestAttack(four).tick, 16);
    await snap(`versus-${game}-four`);
    await showMoment(page, four.log.find(({ type }) => type === 'knockout').tick, 14);
    await snap(`versus-${game}-knockout`);

    await page.goto(`#/${game}/versus`);
    await button(page, 'Start').waitFor();
    await snap(`versus-${game}-lobby`, { fullPage: true });
    await button(page, 'Start').click();
    await gameReady(page);
    await passCountdown(page);
    await runFrames(page, 30, 10);
    await snap(`versus-${game}-start`);
    while (!(await button(page, 'Skip to the end').isVisible())) {
      if (touch && game === 'blocks') await button(page, 'Drop').tap();
      else await page.keyboard.press('Space');
      await runFrames(page, 5, 10);
    }
    await button(page, 'Skip to the end').click();
    while (!(await page.getByText('Winner!').isVisible())) await runFrames(page, 1, 10);
    await matchEnd(page).waitFor();
    await snap(`versus-${game}-end`);
    await page.goto(`#/${game}`);
    await page.getByRole('link', { name: 'Play Pip' }).waitFor();
    await snap(`versus-${game}-ladder`);
  });
}
