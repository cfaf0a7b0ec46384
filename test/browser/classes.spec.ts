import { packTask } from '../community/client.ts';
import { expectAccessible } from './access.ts';
import { answer, box, hop, pickName, test } from './community.ts';
import { button, downloadFrom, expect, fileOf, gameReady, link } from './fixtures.ts';

const cell = (page, text) => page.getByRole('link', { name: text });

/** All that a browser has stored, as text. */
const storedIn = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const found = [{ ...localStorage }, { ...sessionStorage }];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        found.push(await done(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(found);
  });

test('a teacher sets a pack without hints, watches two pupils work, and ends the lesson', async ({
  page: teacher,
  device,
}) => {
  await teacher.goto('#/dash/levels');
  await teacher.locator('input[type=file]').setInputFiles(fileOf(packTask(1, 2).pack));
  await expect(teacher.getByRole('heading', { level: 1 })).toHaveText('Pack');
  await teacher.goto('#/');
  await link(teacher, 'Classes').click();
  await box(teacher, 'Name of the class').fill('7b');
  await box(teacher, 'Pupils').fill('Name\nQuimby\n\n=1+1\nQuimby\n');
  await expect(teacher.locator('.name-preview bdi')).toHaveText(['Quimby', '=1+1', 'Quimby 2']);
  await expectAccessible(teacher);
  await button(teacher, 'Open the class').click();
  const code = await teacher.locator('.class-code').textContent();
  await link(teacher, 'Set work').click();
  await teacher.getByRole('button', { name: 'Dash Pack 2 levels' }).click();
  await teacher.getByRole('checkbox', { name: 'Allow hints' }).uncheck();
  await answer(teacher, 'Set it');

  const [quimby, other] = [await device(), await device()];
  await quimby.goto('#/dash/designer');
  await box(quimby, 'Level string').fill('_^_^_^_');
  await pickName(quimby, code, 'Quimby');
  await other.goto('#/');
  await box(other, 'Room code').fill(code.toLowerCase());
  await expect(other.locator('.class-names .button')).toHaveText(['=1+1', 'Quimby 2']);
  await pickName(other, code, '=1+1');

  await quimby.goto('#/');
  await expectAccessible(quimby);
  await link(quimby, 'Play Pack').click();
  await gameReady(quimby);
  await expect(quimby.locator('.top-bar').getByRole('button', { name: /Hint|Automatic/ })).toHaveCount(0);
  await hop(quimby, 'hg33');
  await expect(cell(teacher, 'Quimby, level 1: won, 2/2, 1 try')).toBeVisible();
  await link(quimby, 'Next level').click();
  await hop(quimby, '2');
  await button(quimby, 'Retry').click();
  await hop(quimby, '11');

  await expect(link(other, 'Play Pack')).toBeVisible();
  await other.route('**/api/**', (route) => route.abort());
  await other.reload();
  await link(other, 'Play Pack').click();
  await hop(other, '12111');
  await expect(other.getByText('will be handed in later')).toBeVisible();
  await expect(cell(teacher, '=1+1, level 1')).toBeHidden();
  await other.unroute('**/api/**');
  await expect(cell(teacher, '=1+1, level 1: won, 5/2')).toBeVisible();

  await expect(teacher.getByText('1 pupil is stuck on level 2')).toBeVisible();
  await expectAccessible(teacher);
  await cell(teacher, 'Quimby, level 2: trying, 2 tries').click();
  await expect(teacher.getByText('Move 2 lands on the spike at tile 2')).toBeVisible();
  await link(teacher, 'Review').click();
  await expect(teacher.getByRole('heading', { level: 1 })).toHaveText('Review Quimby');
  await link(teacher, 'Back to the game').click();
  expect((await downloadFrom(button(teacher, 'Export'))).text.trimEnd().split('\n').slice(1)).toEqual([
    'Quimby,1,won,1,2,2,trying,2,,2',
    `"'=1+1",1,won,1,5,2,not begun,0,,2`,
    'Quimby 2,0,not begun,0,,2,not begun,0,,2',
  ]);

  await quimby.goto('#/dash/designer');
  await box(quimby, 'Level string').fill('_*^^^_*^^^_');
  await expect.poll(() => storedIn(quimby)).toContain('_*^^^_*^^^_');
  await button(teacher, 'End the lesson').click();
  await answer(teacher, 'End the lesson');
  await expect(quimby.getByRole('heading', { name: 'Who are you?' })).toBeVisible();
  await expect(quimby.getByText('You are signed out of the class.')).toBeVisible();
  await expect.poll(() => storedIn(quimby)).not.toMatch(/Quimby|_\*\^\^\^_|"outcome"|recade-pupil/);
  await quimby.goto('#/dash/designer');
  await expect(box(quimby, 'Level string')).toHaveValue('_^_^_^_');

  await expect(other.getByRole('heading', { name: 'Who are you?' })).toBeVisible();
  await pickName(other, code, 'Quimby');
  await expect(link(other, '1. Level 1, won')).toBeVisible();
  await other.goto('#/dash/designer');
  await expect(box(other, 'Level string')).toHaveValue('_*^^^_*^^^_');
});

test('a class opens a room with its names in one tap, and is deleted after its export', async ({
  page: teacher,
  device,
}) => {
  await teacher.goto('#/class');
  await box(teacher, 'Pupils').fill('Ann\tBob');
  await button(teacher, 'Open the class').click();
  const [code, ann] = [await teacher.locator('.class-code').textContent(), await device()];
  await pickName(ann, code, 'Ann');
  await button(teacher, 'Open a room').click();
  await link(ann, "Join the class's room").click();
  await expect(teacher.getByText('Ann', { exact: true })).toBeVisible();

  await teacher.goto(`#/class/${code}/pupils`);
  await button(teacher, 'Rename Ann').click();
  await box(teacher, 'Name').fill('Anna');
  await answer(teacher, 'Save');
  await expect(ann.getByText('Your teacher has changed your name to Anna')).toBeVisible();
  await expectAccessible(teacher);
  await button(teacher, 'Delete the class').click();
  expect((await downloadFrom(button(teacher, 'Export first'))).text).toContain('Anna\nBob');
  await answer(teacher, 'Delete');
  await expect(ann.getByText('No class has that code')).toBeVisible();
});

test('a sheet that is dropped on the marking page is marked and added up', async ({ page }) => {
  await page.goto('#/dash/marking');
  await page.getByText('Drop a CSV file here').evaluate((target) => {
    const dataTransfer = new DataTransfer();
    const sheet =
      'Pupil;Task;Level;Energy;Answer\n<b>Ann</b>;count;____;9;4\n<b>Ann</b>;shortest;____;9;12\nBob;count;____;9;4E+20\n';
    dataTransfer.items.add(new File([sheet], 'week 1.csv'));
    target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expect(page.locator('.figures dd')).toHaveText(['1', '1', '1']);
  await expectAccessible(page);
  await page.getByRole('combobox').selectOption('Pupil');
  await expect(page.getByRole('row').nth(1)).toHaveText('<b>Ann</b>2110');
  expect(await downloadFrom(button(page, 'Download'))).toMatchObject({
    name: 'week 1-totals.csv',
    text: expect.stringContaining('Bob,1,0,0,1'),
  });
});
