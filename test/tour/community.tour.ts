import { itemsOf } from '../../src/classes/assignment.ts';
import { levelFile } from '../../src/formats/level-file.ts';
import { CAMPAIGN as BUBBLES } from '../../src/games/bubbles/levels/campaign.ts';
import { CAMPAIGN as DASH } from '../../src/games/dash/levels/campaign.ts';
import { ASSIGNMENTS } from '../../src/games/dash/screen/assignments.ts';
import { newRun } from '../../src/index.ts';
import { solveLevel } from '../../src/library/any-game.ts';
import { answer, box } from '../browser/community.ts';
import { button, fileOf, link } from '../browser/fixtures.ts';
import { community, play } from '../community/client.ts';
import { clientAt } from '../rankings/client.ts';
import { serve } from '../serve.ts';
import { tour } from './tour.ts';

const NAMES = ['Neon Otter', '李雷', 'Алёна', 'Swift Wren', 'محمد', 'Lucky Gecko'];
const PUPILS = ['Amara', 'Ben', 'Chloé', 'Dev', 'Eun-ji', 'Farid', 'Greta', 'Hugo'];
const filesOf = (game, campaign) =>
  campaign.flatMap(({ levels }) => levels).map(({ name, level, seed }) => levelFile(game, name.id, level, seed));

/** A run that takes the legal move at some place in the list, until it ends or has made `most`. */
function stumble({ game, level, seed }, place, most = 40) {
  const run = newRun(game, { mode: 'level', level }, seed);
  for (let turn = 0; turn < most && run.moves().length > 0; turn++) {
    run.apply(run.moves().at(-1 - (((turn + 1) * place) % run.moves().length)));
    run.tick(200);
  }
  return run.replay();
}

async function withServer(page, walk) {
  const server = await serve(['--public-url', 'http://arcade.example/']);
  const api = community(clientAt(server.url));
  const go = async (address, shown) => {
    await page.goto(`${server.url}#/${address}`);
    await page.locator(shown).first().waitFor();
    await page.waitForTimeout(400);
  };
  const me = async () => {
    await page.waitForFunction(() => localStorage.getItem('recade.players')?.includes('token'));
    return page.evaluate(() => JSON.parse(localStorage.getItem('recade.players'))[0].account);
  };
  await walk({ server, api, go, me }).finally(() => server.stop());
}

tour('gallery', ({ page, snap }) =>
  withServer(page, async ({ server, api, go, me }) => {
    await go('gallery', '.gallery-invitation');
    await snap('gallery-empty');
    const [maker, players] = [await me(), await Promise.all(NAMES.map(api.join))];
    const [dash, bubbles] = [filesOf('dash', DASH), filesOf('bubbles', BUBBLES)];
    const files = [6, 8, 10, 12, 14].flatMap((index) => [dash[index], bubbles[index - 3]]);
    const ids = [];
    for (const [index, file] of files.entries()) {
      const [{ replay }, id] = [solveLevel(file), await api.publish(index < 2 ? maker : players[index % 6], file)];
      for (const [place, player] of players.slice(0, 6 - (index % 4)).entries()) {
        await api.handIn(player, id, stumble(file, place));
        if (place % 2 === 0) await api.handIn(player, id, { ...replay, assists: [] });
        if (place < index % 5) await api.as(player, 'PUT', `gallery/${id}/like`);
      }
      ids.push(id);
    }
    await api.as(players[0], 'PUT', `gallery/${ids[3]}/report`, { reason: 'copy' });
    await go('gallery?sort=liked', '.gallery-card');
    await snap('gallery');
    for (const [index, name] of ['gallery-dash', 'gallery-bubbles'].entries()) {
      await go(`gallery/${ids[index]}`, 'figcaption');
      await snap(name, { fullPage: true });
    }
    await go('bubbles/levels', '.level-packs');
    await page.locator('input[type=file]').setInputFiles(
      fileOf({
        format: 'recade-pack',
        version: 1,
        game: 'bubbles',
        name: 'Rock pools',
        author: 'Swift Wren',
        levels: bubbles.slice(0, 9),
      }),
    );
    await page.locator('.level-card', { hasText: /^2\./ }).click();
    await snap('pack');
    await go('dash/designer', '.designer');
    await button(page, 'Publish').click();
    await box(page, 'Title').waitFor();
    await snap('publish');
    await go(`host?${server.hostLink.split('?')[1]}`, '.figures');
    await snap('console');
    for (const [tab, shown] of Object.entries({
      players: '.rows li',
      gallery: '.rows li',
      settings: 'textarea',
      entries: '.rank-foot',
      log: '.rows li',
    })) {
      await go(`host/${tab}`, shown);
      await snap(`console-${tab}`);
    }
  }),
);

tour('classes', ({ page, snap }) =>
  withServer(page, async ({ api, go, me }) => {
    await go('class', 'textarea');
    await box(page, 'Name of the class').fill('Computing 8b');
    await box(page, 'Pupils').fill(['Name', ...PUPILS].join('\n'));
    await snap('class-new', { fullPage: true });
    await button(page, 'Open the class').click();
    const code = await page.locator('.class-code').textContent();
    await link(page, 'Set work').click();
    await page.locator('.offer').first().waitFor();
    await snap('class-offers');
    await page.locator('.offer').first().click();
    await snap('class-terms');
    await answer(page, 'Set it');
    await page.locator('.work-grid').waitFor();
    const { task } = ASSIGNMENTS[0];
    const { id } = (await api.get(`classes/${code}/progress`, await me())).assignments[0];
    for (const [place, name] of PUPILS.slice(0, -1).entries()) {
      const pupil = (await api.as(undefined, 'POST', `classes/${code}/pupils`, { name })).body;
      const handIn = (item, replay, tryId) =>
        api.as(pupil, 'POST', `classes/${code}/assignments/${id}/items/${item}/tries`, { replay, id: tryId });
      const reached = Math.min([4, 2, 4, 7, 4, 5, 1][place], itemsOf(task).length - 1);
      for (const [item, file] of task.pack.levels.slice(0, reached).entries())
        await handIn(item, item === 0 && place % 2 ? play(file, '12222') : { ...solveLevel(file).replay, assists: [] });
      for (let again = 0; again <= (place % 4) + Number(reached === 4); again++)
        await handIn(reached, stumble(task.pack.levels[reached], 0, 1), `try-${again}`);
    }
    await page.getByRole('link', { name: /^Greta, level 2/ }).waitFor();
    await snap('class-grid', { fullPage: true });
    await go(`class/${code}/pupils`, '.rows li');
    await snap('class-pupils');
    await go('dash/marking', '.marking-drop');
    await page
      .locator('input[type=file]')
      .setInputFiles(
        fileOf(
          'pupil,task,level,energy,answer\nAmara,shortest,__^^__,3,1031\nAmara,count,__^^__,3,7\nBen,play,__^^__,9,131\nBen,count,__^^__,3,2.44E+16\n',
          'week-3.csv',
        ),
      );
    await page.locator('.marking-sheet').waitFor();
    await snap('marking');
    await api.as(await me(), 'DELETE', `classes/${code}/devices`);
    await page.evaluate(() => localStorage.removeItem('recade.players'));
    await page.reload();
    await go(`class/${code}`, '.class-names');
    await snap('class-join');
    await button(page, 'Amara').click();
    await answer(page, 'That is me');
    await page.locator('.assignment').waitFor();
    await go('', '.assignment');
    await snap('class-home');
  }),
);
