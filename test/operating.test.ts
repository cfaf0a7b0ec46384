// What a host sets up once: variables, metrics, backups and the image's health check.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CLI, recade, scratchFolder } from './cli.ts';
import { clientAt } from './rankings/client.ts';
import { serve } from './serve.ts';

const folder = scratchFolder(afterAll);

async function started(args, variables) {
  const server = await serve(args, CLI, variables);
  onTestFinished(() => server.stop());
  return { ...server, api: clientAt(server.url) };
}

test('every option is a variable. A flag outranks it, and an empty one or "false" sets nothing', async () => {
  const { url, api } = await started(['--base', '/flag'], {
    RECADE_BASE: '/variable',
    RECADE_INVITE: 'sesame',
    RECADE_GENERATED_NAMES: 'true',
    RECADE_METRICS: 'false',
    RECADE_PUBLIC_URL: '',
  });
  expect(new URL(url).pathname).toBe('/flag/');
  expect((await api.call('GET', 'health')).body).toEqual({ status: 'ok', generatedNames: true, inviteOnly: true });
  expect((await fetch(`${url}metrics`)).status).toBe(404);
});

test.each([
  ['RECADE_LOG', 'loud', 'Allowed choices are silent'],
  ['RECADE_METRICS', 'maybe', 'It must be true, false, 1 or 0.'],
  ['RECADE_PUBLIC_URL', 'arcade', 'It must be a whole address'],
])('a bad %s is named', (variable, value, words) =>
  expect(serve([], CLI, { [variable]: value })).rejects.toThrow(`${variable} is not valid. ${words}`),
);

test('the metrics count requests by their route, and hold no code that was asked for', async () => {
  const { url, api } = await started(['--metrics']);
  for (const path of ['health', 'health', 'rooms/QWXYZ', 'no/such/QWXYZ']) await api.call('GET', path);
  const text = await (await fetch(`${url}metrics`)).text();
  expect(text).toContain('recade_request_duration_seconds_count{method="GET",route="/api/v1/health",status="200"} 2');
  expect(text).toContain('route="/api/v1/rooms/:code",status="404"} 1');
  expect(text).toContain('recade_room_connections 0');
  expect(text).toContain('process_resident_memory_bytes');
  expect(text).not.toContain('QWXYZ');
});

test('backups rotate once there is something to keep, leave other files alone, and restore', async () => {
  const [data, backups] = ['data', 'backups'].map((name) => join(folder.path, name));
  mkdirSync(backups);
  const old = Array.from({ length: 20 }, (_, day) => `recade-2020-01-${10 + day}.backup`);
  for (const name of [...old, 'notes.txt']) writeFileSync(join(backups, name), '');
  const flags = ['--data', data, '--backups', backups];
  const first = await started(flags);
  expect(readdirSync(backups)).toHaveLength(22);
  await first.api.join('Ann');
  await first.stop();
  await started(flags);
  const names = readdirSync(backups).sort();
  expect([names.length, names[0]]).toEqual([15, 'notes.txt']);
  expect(names).not.toContain(old[6]);
  expect(names).toContain(old[19]);
  const restoring = ['restore', join(backups, names.at(-1)), '--data', join(folder.path, 'restored'), '--json'];
  expect(recade(restoring).json.players).toBe(1);
});

test('a backup folder that cannot be made stops the start, with the remedy', () =>
  expect(serve(['--backups', join(folder.write('file', ''), 'below')])).rejects.toThrow(
    'Choose another with --backups.',
  ));

test("the image's health check passes just while the server runs", async () => {
  const [, ...words] = JSON.parse(/^HEALTHCHECK .* CMD (.*)$/m.exec(readFileSync('Dockerfile', 'utf8'))[1]);
  const { url, stop } = await started([]);
  const check = () => promisify(execFile)(process.execPath, words, { env: { RECADE_PORT: new URL(url).port } });
  await expect(check()).resolves.toMatchObject({ stderr: '' });
  await stop();
  await expect(check()).rejects.toMatchObject({ code: 1 });
});
