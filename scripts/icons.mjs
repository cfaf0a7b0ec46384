// Draws the app's icons from icon.svg. Run it after changing that file.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.mjs';

const FOLDER = 'src/app/public';
// Phones cut their own shape out of the last two, which therefore fill the square and keep a margin.
const ICONS = [
  { name: '192', size: 192 },
  { name: '512', size: 512 },
  { name: 'maskable', size: 512, margin: 0.08 },
  { name: 'apple', size: 180, margin: 0.02 },
];

const drawing = readFileSync(`${FOLDER}/icon.svg`, 'utf8');
const browser = await chromium.launch(launchOptions());
for (const { name, size, margin } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const style = margin ? `margin: ${size * margin}px; background: #0d0f1f` : 'margin: 0';
  await page.setContent(`<body style="${style}">${drawing}</body>`);
  await page.screenshot({ path: `${FOLDER}/icons/${name}.png`, omitBackground: true });
}
await browser.close();
