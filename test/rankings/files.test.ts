// The files that a host keeps beside the database: backups and the rank file.
import { appendFileSync, lstatSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { expect, test } from 'vitest';
import { recade } from '../cli.ts';
import { serve } from '../serve.ts';
import { clientAt, quickRun } from './client.ts';
import { databaseKinds } from './databases.ts';

const { sqlite, folder } = databaseKinds();
const BOARD = 'blocks.classic';
const HEADER = gzipSync('{"format":"recade-backup","version":1,"lastEntry":0}\n');
const korean = (text) => Buffer.from(createMultibyteEncoder('euc-kr')(text));
const exported = (flags) => recade(['rank', 'export', BOARD, ...flags]).stdout;

async function filled(rows) {
  const place = await sqlite.fresh();
  recade(['rank', 'import', BOARD, '-', ...place.flags], rows);
  return place;
}

/** Starts and stops a server, which brings the file and the board into step. Returns the log. */
async function mirror(flags, file, ...options) {
  const server = await serve([...flags, '--rank-file', file, ...options]);
  await server.stop();
  return server.log();
}

test('a backup leaves alone a gzip file that is no backup, and the log of the database', async () => {
  const { flags, location } = await filled('Ann 5');
  for (const bytes of [
    gzipSync('My thesis\n'),
    gzipSync('{"format":"other"}\n'),
    gzipSync(''),
    HEADER.subarray(0, 9),
  ]) {
    const file = folder.write('other.gz', bytes);
    expect([recade(['backup', file, ...flags]).status, readFileSync(file)]).toEqual([2, bytes]);
  }
  expect(recade(['backup', join(location.data, 'recade.sqlite-wal'), ...flags]).status).toBe(2);
});

test('a backup goes through a symbolic link', async () => {
  const { flags } = await filled('Ann 5');
  const [file, link] = [folder.write('linked.backup', ''), join(folder.path, 'latest')];
  symlinkSync(file, link);
  recade(['backup', link, ...flags]);
  expect([lstatSync(link).isSymbolicLink(), recade(['restore', file, '--replace', ...flags]).status]).toEqual([
    true,
    0,
  ]);
});

test('a restore refuses lines that would not fit in memory, and changes nothing', async () => {
  const { flags } = await filled('Ann 5');
  const longLine = new Array(600).fill(gzipSync('x'.repeat(1 << 20)));
  for (const [parts, cause] of [
    [longLine, /not a Recade backup/],
    [[HEADER, ...longLine], /Line 2 .* limit of 128 MiB/],
    [[HEADER, gzipSync(`{"table":"notes","rows":[${'[],'.repeat(1e6)}[]]}\n`)], /Line 2 .* 100,000 values/],
  ]) {
    const { status, stderr } = recade(['restore', '-', '--replace', ...flags], Buffer.concat(parts));
    expect([status, stderr, exported(flags)]).toEqual([2, expect.stringMatching(cause), '1\nAnn 5\n']);
  }
});

test.each(['with', 'without'])('a row renamed after a backup %s a rank file is not doubled', async (when) => {
  const [from, to] = [await sqlite.fresh(), await sqlite.fresh()];
  const [file, backup] = [folder.write(`${when}.txt`, ''), join(folder.path, `${when}.backup`)];
  const server = await serve([...from.flags, ...(when === 'with' ? ['--rank-file', file] : [])]);
  const api = clientAt(server.url);
  const player = await api.join('Rude');
  const ticket = await api.ticket(player, BOARD);
  await sleep(1000);
  const { value } = (await api.submit(player, ticket, quickRun(ticket))).body;
  await server.stop();
  recade(['backup', backup, ...from.flags]);
  recade(['player', 'rename', 'Rude', 'Polite', ...from.flags]);
  await mirror(from.flags, file);
  appendFileSync(file, 'Later 9000\n');
  const before = readFileSync(file);

  recade(['restore', backup, ...to.flags]);
  expect(await mirror(to.flags, file)).toContain(`Polite ${value}`);
  expect([exported(to.flags), readFileSync(`${file}.before-1`)]).toEqual([`2\nLater 9000\nRude ${value}\n`, before]);
  appendFileSync(file, `Tied ${value}\n`);
  await mirror(to.flags, file);
  expect(exported(to.flags)).toBe(`3\nLater 9000\nRude ${value}\nTied ${value}\n`);
});

test("a restore knows the lines of the backup's rank file as well as its own", async () => {
  const [from, to] = [await sqlite.fresh(), await sqlite.fresh()];
  const [file, backup] = [folder.write('theirs.txt', 'Spam 9\nAnn 5\n'), join(folder.path, 'theirs.backup')];
  await mirror(from.flags, file);
  await mirror(to.flags, folder.write('ours.txt', 'Bob 1\n'));
  recade(['rank', 'delete', BOARD, '1', ...from.flags]);
  recade(['backup', backup, ...from.flags]);
  recade(['restore', backup, '--replace', ...to.flags]);
  await mirror(to.flags, file);
  expect(exported(to.flags)).toBe('1\nAnn 5\n');
});

test('a rank file stays in its named encoding, and a name that it cannot spell is not doubled', async () => {
  const { flags } = await filled('A🙂 7');
  const file = folder.write('korean.txt', korean('똠방 9\n'));
  for (const _ of [1, 2]) await mirror(flags, file, '--encoding', 'euc-kr');
  expect([readFileSync(file), exported(flags)]).toEqual([korean('2\n똠방 9\nA? 7\n'), '2\n똠방 9\nA🙂 7\n']);
});

test('a rank file in an unnamed code page gets a warning, and is kept as it was', async () => {
  const file = folder.write('unnamed.txt', korean('하늘 9\n'));
  expect(await mirror((await sqlite.fresh()).flags, file)).toContain('--encoding');
  expect(readFileSync(`${file}.before-1`)).toEqual(korean('하늘 9\n'));
});
