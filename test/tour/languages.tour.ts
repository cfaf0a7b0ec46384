import { PHONE, test } from '../browser/fixtures.ts';
import { openPage, PAGES, servePseudoLanguage } from '../browser/languages.ts';

for (const [name, locale] of Object.entries({ es: 'es', ko: 'ko', pseudo: 'es' })) {
  test.describe(name, () => {
    test.use({ ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1, locale });
    test('languages', async ({ page }) => {
      if (name === 'pseudo') await servePseudoLanguage(page);
      for (const address of PAGES) {
        await openPage(page, address);
        const stem = address.split('?')[0].replace('/', '-') || 'home';
        await page.screenshot({ path: `tour/${name}/${stem}.png`, animations: 'disabled' });
      }
    });
  });
}
