// Browsers that lack something, refuse it or take it away.
import { button, expect, openGame, plugGamepad, savedRuns, stat, test } from './fixtures.ts';

test.use({ viewport: { width: 640, height: 480 } });

async function expectToPlay(page) {
  await openGame(page, 'zap/baby-q');
  for (const moves of ['1', '2', '3']) {
    await page.keyboard.press('Space');
    await expect(stat(page, 'Moves')).toHaveText(moves);
  }
}

const THROWING = [
  'navigator.getGamepads',
  'navigator.keyboard.getLayoutMap',
  'WebGL2RenderingContext.prototype.getParameter',
  'AudioContext.prototype.createBuffer',
];

for (const feature of THROWING) {
  test(`a game plays where ${feature} throws`, async ({ page }) => {
    await page.addInitScript(`${feature} = () => { throw new DOMException('Not allowed.', 'SecurityError'); }`);
    await page.addInitScript(() => localStorage.setItem('recade.renderer', '"webgl"'));
    await expectToPlay(page);
  });
}

test('where workers are forbidden the coach says so, and the game goes on', async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = undefined;
  });
  await expectToPlay(page);
  await page.keyboard.press('g');
  await expect(page.getByRole('alert')).toContainText(
    'The coach cannot help. The background worker could not be started.',
  );
  await page.keyboard.press('Space');
  await expect(stat(page, 'Moves')).toHaveText('4');
});

for (const feature of ['CanvasRenderingContext2D.prototype.roundRect', 'Array.prototype.toReversed']) {
  test(`a browser without ${feature} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(`delete ${feature}`);
    await page.goto('#/zap/baby-q');
    await expect(page.locator('body')).toHaveText(
      /^This browser is too old for Recade\s+Please update it\..*newer\.$/,
      { useInnerText: true },
    );
  });
}

test.describe('storage', () => {
  test('the browser is asked to keep it once a run has finished, and once a level is saved', async ({ page }) => {
    await page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => window.asked++ > 0;
    });
    const asked = () => page.evaluate(() => window.asked);
    await openGame(page, 'dash/level?builtin=soft-landing');
    await page.keyboard.type('33100');
    await expect.poll(() => savedRuns(page)).toMatchObject([{ inputCount: 5 }]);
    expect(await asked()).toBe(0);
    await page.keyboard.type('1');
    await expect.poll(asked).toBe(1);

    await page.goto('#/dash/designer');
    await page.reload();
    await button(page, 'Save').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Mine');
    expect(await asked()).toBe(0);
    await page.keyboard.press('Enter');
    await expect.poll(asked).toBe(1);
  });

  test('a connection that is dropped without a word is made again', async ({ page }) => {
    await page.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...parameters) {
        window.connection ??= this;
        return transaction.apply(this, parameters);
      };
    });
    await expectToPlay(page);
    await page.evaluate(() => window.connection.close());
    await page.keyboard.press('Space');
    await expect.poll(() => savedRuns(page)).toMatchObject([{ inputCount: 4 }]);
  });

  test('a failure to open it that passes is not final', async ({ page }) => {
    await page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException('Internal error.', 'UnknownError');
      };
    });
    await expectToPlay(page);
    await page.evaluate(() => delete indexedDB.open);
    await page.keyboard.press('Space');
    await page.goto('#/replays');
    await expect(page.locator('.replay-list li')).toHaveCount(1);
  });

  test('a game starts although it never answers', async ({ page }) => {
    await page.addInitScript(() => {
      // A request to delete a database that stays open holds up every later request to open it.
      indexedDB.open('recade').onsuccess = ({ target }) => {
        window.frozen = target.result;
      };
      indexedDB.deleteDatabase('recade');
    });
    await expectToPlay(page);
    await expect(page.getByRole('alert')).toContainText('does not answer');
    await page.evaluate(() => window.frozen.close());
    await expect(async () => {
      await page.keyboard.press('Space');
      expect(await savedRuns(page)).toHaveLength(1);
    }).toPass();
  });

  test('a page that Back restores takes up the settings changed meanwhile', async ({ page }) => {
    await page.goto('#/settings');
    await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('50');
    await page.evaluate(() => {
      localStorage.setItem('recade.music', '15');
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    });
    await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('15');
  });
});

test.describe('sound', () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
      window.setHidden = (value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      };
    }),
  );
  const state = (page) => expect.poll(() => page.evaluate(() => window.audio?.state));

  test('it stays silent in a tab that was hidden while it started', async ({ page }) => {
    await openGame(page, 'zap/baby-q');
    await page.evaluate(() => addEventListener('keydown', () => window.setHidden(true)));
    await page.keyboard.press('q');
    await state(page).toBe('suspended');
  });

  test('it is resumed when the tab returns before it has been suspended', async ({ page }) => {
    await openGame(page, 'zap/baby-q');
    await page.keyboard.press('q');
    await state(page).toBe('running');
    const calls = await page.evaluate(() => {
      // By the standard, the state changes only later.
      const made = [];
      for (const name of ['suspend', 'resume']) window.audio[name] = async () => made.push(name);
      window.setHidden(true);
      window.setHidden(false);
      return made;
    });
    expect(calls).toEqual(['suspend', 'resume']);
  });

  test('it starts for a player who uses only a gamepad', async ({ page }) => {
    const pad = await plugGamepad(page);
    await openGame(page, 'zap/baby-q');
    await pad.press(2);
    await state(page).toBeDefined();
  });
});
