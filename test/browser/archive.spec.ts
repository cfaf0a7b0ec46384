import { runInThisContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { probeScript, REPLAYS } from '../engines/archived.ts';

test('Chromium sees every archived replay as Node does', async ({ page }) => {
  const script = await probeScript();
  const findings = JSON.parse(await page.evaluate(script));
  expect(findings).toMatchObject(REPLAYS.map(({ status, view }) => ({ status, view })));
  expect(findings).toEqual(JSON.parse(runInThisContext(script)));
});
