import { advise, newRun } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { clickPads, pressKeys } from '../browser/blocks.ts';
import { button, endScreen, gameReady, link, openHeldGame, runFrames, watchReplay } from '../browser/fixtures.ts';
import { tour } from './tour.ts';

/** The coach's run, up to the first piece after `pieces` that it plays for the given reason. */
function coached(mode, pieces, reason = /./) {
  const run = newRun('blocks', { mode }, 'tour');
  playByCoach(run, pieces);
  while (!reason.test(advise(run.view()).reason)) playByCoach(run, 1);
  return run;
}

async function join(page, run) {
  await watchReplay(page, run.replay());
  await link(page, 'Back').click();
  await link(page, 'Go on').first().click();
  await button(page, 'Resume').click();
  await gameReady(page);
}

tour('Blocks', async ({ page, snap, touch }) => {
  const play = (inputs) => (touch ? clickPads : pressKeys)(page, inputs);
  await openHeldGame(page, 'blocks/sprint?seed=tour');
  await snap('blocks-start');

  const marathon = coached('marathon', 60, /T-spin double, back/);
  await join(page, marathon);
  await button(page, 'Hint').click();
  await page.getByText(/T-spin double/).waitFor();
  await runFrames(page, 2);
  await snap('blocks-marathon');
  await button(page, 'Hint').click();
  await play(advise(marathon.view()).inputs);
  await runFrames(page, 11);
  await snap('blocks-spin');

  await join(page, coached('classic', 90, /ready for four/));
  await play(['drop', 'drop', 'drop', 'cw', 'drop', 'left', 'drop']);
  await runFrames(page, 5);
  await snap('blocks-classic');
  await play(['drop']);
  await runFrames(page, 4, 10);
  await snap('blocks-danger');

  const sprint = coached('sprint', 95, /wins/);
  await join(page, sprint);
  await play(advise(sprint.view()).inputs);
  await runFrames(page, 8, 10);
  await endScreen(page).waitFor();
  await snap('blocks-end');
  await page.goto('#/blocks');
  await page.getByText('T-spin triple').waitFor();
  await snap('blocks-page', { fullPage: true });
});
