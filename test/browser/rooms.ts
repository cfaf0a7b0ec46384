import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../cli.ts';
import { drawSparingly } from '../draw-sparingly.ts';
import { button, expect, PHONE } from './fixtures.ts';

export const phaseOf = (page, phase) => page.locator(`.room[data-phase="${phase}"]`);
export const player = (page, name) => page.getByRole('list', { name: 'Players' }).getByText(name, { exact: true });

/** A page in a browser of its own. An error in it is added to `errors`. */
export async function newDevice(browser, baseURL, errors, options = PHONE) {
  const context = await browser.newContext({ ...options, deviceScaleFactor: 1, baseURL, serviceWorkers: 'block' });
  context.on('weberror', (error) => errors.push(error.error().stack));
  context.on('console', (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  await context.addInitScript(drawSparingly);
  return context.newPage();
}

export async function giveName(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.keyboard.press('Enter');
}

export async function joinAs(page, code, name) {
  await page.goto(`#/room/${code}`);
  await giveName(page, name);
  await expect(button(page, 'Room menu')).toBeVisible();
}

/** Opens a room with these rounds, whose host is the page's browser. Returns its code. */
export async function openRoom(page, rounds) {
  await page.goto('#/');
  return page.evaluate(async (wanted) => {
    const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
    localStorage.setItem('recade-room-key', key);
    const response = await fetch('api/v1/rooms', { method: 'POST', body: JSON.stringify({ rounds: wanted, key }) });
    return (await response.json()).code;
  }, rounds);
}

/** Runs `recade join` until the returned function is called. */
export function fillSeats(link, ...args) {
  const child = spawn(process.execPath, [CLI, 'join', link, ...args], { stdio: 'ignore' });
  const exited = once(child, 'exit');
  return () => {
    child.kill();
    return exited;
  };
}
