import { runInThisContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { kernelBytes } from '../../src/cli/research-kernel.ts';
import { probeScript, REPLAYS, researchScript } from '../engines/archived.ts';

test('Chromium sees every archived replay as Node does', async ({ page }) => {
  const script = await probeScript();
  const findings = JSON.parse(await page.evaluate(script));
  expect(findings).toMatchObject(REPLAYS.map(({ status, view }) => ({ status, view })));
  expect(findings).toEqual(JSON.parse(runInThisContext(script)));
});

test('the vector path in Chromium plays the research games of the plain path in Node', async ({ page }) => {
  const { games } = JSON.parse(runInThisContext(await researchScript([])));
  expect(JSON.parse(await page.evaluate(await researchScript(kernelBytes())))).toEqual({ hasVectors: true, games });
});
