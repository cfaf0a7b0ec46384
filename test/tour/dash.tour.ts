import { button, endScreen, gameReady, openHeldGame, runFrames } from '../browser/fixtures.ts';
import { tour } from './tour.ts';

async function press(page, moves) {
  for (const move of moves) {
    await page.getByRole('button', { name: move === '0' ? /^Rest:/ : new RegExp(`^Hop ${move}:`) }).click();
    await runFrames(page, 10, 10);
  }
}

tour('Dash', async ({ page, snap }) => {
  await openHeldGame(page, 'dash/level?builtin=soft-landing');
  await press(page, '3');
  await snap('dash-lesson');
  await press(page, '31001');
  await endScreen(page).waitFor();
  await snap('dash-end');

  await page.goto('#/dash/level?builtin=switchyard');
  await page.getByText('Switchyard').waitFor();
  await gameReady(page);
  await press(page, '3');
  await snap('dash-choices');
  await page.keyboard.press('3');
  await runFrames(page, 12);
  await snap('dash-hop');
  await runFrames(page, 10, 10);
  await page.keyboard.press('2');
  await runFrames(page, 27);
  await snap('dash-teleport');
  await runFrames(page, 10, 10);
  await button(page, 'Automatic play').click();
  while (!(await page.getByText(/moves away/).isVisible())) await runFrames(page, 1, 100);
  await snap('dash-auto');
  await page.keyboard.press('3');
  await runFrames(page, 31);
  await snap('dash-crash');
});

tour('Dash pages', async ({ page, snap }) => {
  await page.goto('#/dash');
  await page.getByRole('heading', { name: 'Finale' }).waitFor();
  await snap('dash-menu', { fullPage: true });
  await page.goto('#/dash/levels');
  await page.getByRole('button', { name: /Picket Fence/ }).click();
  await snap('dash-levels');
  await page.goto('#/dash/designer?builtin=switchyard');
  await page.getByText('Par 16').waitFor();
  await gameReady(page);
  await snap('dash-designer', { fullPage: true });
  await page.getByRole('textbox', { name: 'Level string' }).fill('__^_*^^_^_^^^__*_');
  await page.getByRole('textbox', { name: 'Check a play' }).fill('312');
  await page.getByText('Cannot be won').waitFor();
  await snap('dash-designer-blocked', { fullPage: true });
});
