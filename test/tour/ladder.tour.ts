import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bots } from '../bots.ts';
import { recade } from '../cli.ts';
import { serve } from '../serve.ts';
import { tour } from './tour.ts';

/** How much energy each pupil's bot keeps in hand for the jump. */
const RESERVES = { Amara: 2000, 李雷: 30_000, Chloé: 90_000, Farid: 200_000 };

function writeClass(folder) {
  const example = readFileSync('examples/bot.py', 'utf8');
  mkdirSync(folder);
  for (const [name, reserve] of Object.entries(RESERVES))
    writeFileSync(join(folder, `${name}.py`), example.replace('price + 2000', `price + ${reserve}`));
  writeFileSync(join(folder, 'Hugo.py'), example.replace('"energy"', '"fuel_left"'));
  return folder;
}

tour('ladder', async ({ page, snap }) => {
  const server = await serve();
  const publish = (name, ...words) => recade(['arena', ...words, '--publish', name, '--data', server.data]);
  const show = async (address, shown, picture) => {
    await page.goto(`${server.url}#/${address}`);
    await page.locator(shown).first().waitFor();
    await snap(picture, { fullPage: true });
  };
  try {
    await show('ladder', '.state-icon', 'ladders-empty');
    publish('Week 1', 'zap', '--mode', 'baby-zap', '--bots', writeClass(join(server.data, 'class')));
    publish('Coaches', 'blocks', '--mode', 'versus', '--games', '3', ...bots('coach:1', 'coach:2', 'coach:3'));
    await show('ladder/Week 1?bot=Amara.py', '.standing', 'ladder');
    await show('ladder/Coaches?bot=coach:2', 'text=Share of wins', 'ladder-matches');
    await show('ladder', '.bot-ladders', 'ladders');
  } finally {
    await server.stop();
  }
});
