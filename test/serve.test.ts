import { afterAll, beforeAll, expect, test } from 'vitest';
import { recade } from './cli.ts';
import { serve } from './serve.ts';

let server = null;
beforeAll(async () => {
  server = await serve(['--base', 'arcade/']);
});
afterAll(async () => expect(await server.stop()).toBe(0));

test('it serves the page under its base, with or without the final slash, under a strict content policy', async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/arcade\/$/);
  const response = await fetch(server.url.slice(0, -1));
  expect(response.url).toBe(server.url);
  expect(await response.text()).toContain('<title>Recade</title>');
  expect(response.headers.get('content-security-policy')).toContain("default-src 'self'");
});

test('the page is checked on every visit, and hashed files are compressed and kept', async () => {
  const page = await fetch(server.url);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(server.url, { headers: { 'If-None-Match': page.headers.get('etag') } })).status).toBe(304);
  const script = await fetch(new URL(/src="([^"]+\.js)"/.exec(await page.text())[1], server.url));
  expect(Object.fromEntries(script.headers)).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
  });
});

test('a client that refuses gzip gets none', async () => {
  const page = await fetch(server.url, { headers: { 'Accept-Encoding': 'gzip;q=0, identity' } });
  expect(page.headers.get('content-encoding')).toBeNull();
});

test('nothing outside the arcade is served', async () => {
  for (const path of ['../cli.js', '..%2fcli.js', 'assets/', '%00'])
    expect((await fetch(server.url + path)).status).toBe(404);
});

test('the built server checks requests against its OpenAPI shapes, and names the fault', async () => {
  const answer = await fetch(`${server.url}api/v1/players`, { method: 'POST', body: '{"name":7}' });
  expect([answer.status, (await answer.json()).detail]).toEqual([400, 'request.name must be text, not 7.']);
  expect((await (await fetch(`${server.url}api/v1/openapi.json`)).json()).paths).toHaveProperty('/players');
});

test('a port in use gives one line with the remedy, also when serve is not named', () => {
  const { port } = new URL(server.url);
  const { status, stderr } = recade(['--port', port, '--data', server.data]);
  expect([status, stderr]).toEqual([
    2,
    `recade: Port ${port} is in use. Stop the program that has it, or choose another with --port.\n`,
  ]);
});
