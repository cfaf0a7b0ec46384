// A board's operations on both databases, against the indexed OFFSET and COUNT that the rank tree replaces.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { findBoard } from '../src/ranking/boards.ts';
import { importRows } from '../src/ranking/import.ts';
import { formatRankFile, readRankFile } from '../src/ranking/rank-file.ts';
import { findEntry, leaderboardIn } from '../src/server/storage/boards.ts';
import type { Database, Location } from '../src/server/storage/database.ts';
import { openDatabase } from '../src/server/storage/storage.ts';
import { postgresFolder, startPostgres } from '../test/postgres.ts';
import { flag, mean, median, report } from './measure.ts';
import { rowsOf } from './rankings-rows.ts';
import { withRedisBoard } from './redis.ts';

const LARGE = Number(flag('entries') ?? 1_000_000);
const SMALL = LARGE / 10;
const DEPTHS = 20;
const ROUNDS = 9;
const IMPORT_ROUNDS = 3;
const board = findBoard('blocks.classic');

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

interface Filled {
  database: Database;
  size: number;
  importMs: number;
}

async function fill(location: Location, size: number): Promise<Filled> {
  const database = await openDatabase(location);
  const text = formatRankFile(rowsOf(size));
  globalThis.gc?.();
  const importMs = await timed(() =>
    database.write((transaction) => importRows(leaderboardIn(transaction, board), readRankFile(text).rows)),
  );
  return { database, size, importMs };
}

/** The operations at one depth of a board, each as the server makes it: in a transaction of its own. */
async function operationsAt({ database, size }: Filled, depth: number) {
  const from = 1 + Math.floor(depth * (size - 50));
  const { id, merit } = await database.read((transaction) => leaderboardIn(transaction, board).entryAt(from));
  const newcomer = { owner: 'bench', name: 'bench', value: -merit, at: 0, imported: false };
  let added = 0;
  return {
    page: () => database.read((transaction) => leaderboardIn(transaction, board).list({ from, to: from + 49 })),
    rank: () =>
      database.read((transaction) =>
        findEntry(transaction, id).then((found) => found?.leaderboard.rankOf(found.entry)),
      ),
    async insert() {
      [{ id: added }] = await database.write((transaction) => leaderboardIn(transaction, board).add([newcomer]));
    },
    delete: () =>
      database.write((transaction) =>
        findEntry(transaction, added).then((found) => found?.leaderboard.remove(found.entry)),
      ),
    offset: () =>
      database.read((transaction) =>
        sql`select * from entries where board = ${board.name} order by merit, id limit 50 offset ${sql.lit(from - 1)}`.execute(
          transaction.sql,
        ),
      ),
    count: () =>
      database.read((transaction) =>
        sql`select count(*) from entries where board = ${board.name} and (merit, id) < (${merit}, ${id})`.execute(
          transaction.sql,
        ),
      ),
  };
}

type Operation = keyof Awaited<ReturnType<typeof operationsAt>>;

/** For each board, each operation's mean over the depths of its median time there. The boards take turns. */
async function measure(boards: Filled[], names: Operation[], rounds: number): Promise<Record<Operation, number>[]> {
  const times = boards.map(() => names.map((): number[] => []));
  for (let step = 0; step < DEPTHS; step++) {
    for (const [which, filled] of boards.entries()) {
      const operations = await operationsAt(filled, (step + 0.5) / DEPTHS);
      const here = names.map((): number[] => []);
      for (let round = 0; round < rounds; round++) {
        for (const [index, name] of names.entries()) here[index].push(await timed(operations[name]));
      }
      for (const index of names.keys()) times[which][index].push(median(here[index]));
    }
  }
  return times.map(
    (lists) => Object.fromEntries(names.map((name, index) => [name, mean(lists[index])])) as Record<Operation, number>,
  );
}

async function benchmark(engine: string, locate: (name: string) => Promise<Location>): Promise<void> {
  // One import of a second or two is too short to time well, so the sizes take turns.
  const rounds: Filled[][] = [];
  for (let round = 0; round < IMPORT_ROUNDS; round++) {
    for (const { database } of rounds.at(-1) ?? []) await database.close();
    rounds.push([await fill(await locate(`small-${round}`), SMALL), await fill(await locate(`large-${round}`), LARGE)]);
  }
  const boards = rounds[rounds.length - 1];
  const large = boards[1];
  const [smallMs, largeMs] = [0, 1].map((which) => median(rounds.map((pair) => pair[which].importMs)));
  const settle = async (): Promise<void> => {
    for (const { database } of boards) await database.write((transaction) => sql`analyze`.execute(transaction.sql));
    globalThis.gc?.();
  };
  report(`${engine}: importing ten times the rows (${Math.round(largeMs / 1000)} s)`, largeMs / smallMs, '×', {
    atMost: 13,
  });
  await settle();
  const names: Operation[] = ['page', 'rank', 'insert', 'delete'];
  await measure(boards, names, ROUNDS);
  const [onSmall, onLarge] = await measure(boards, names, ROUNDS);
  for (const name of names) {
    report(
      `${engine}: ${name} on ten times the entries (${onLarge[name].toFixed(2)} ms)`,
      onLarge[name] / onSmall[name],
      '×',
      { atMost: 2 },
    );
  }

  // A part that few names have is looked for in all of them. One that many have is found at once, and listed in full.
  for (const [kind, search] of [
    ['rare', 'yer4321'],
    ['common', 'yer'],
  ]) {
    const find = (): Promise<unknown> =>
      large.database.read((transaction) => leaderboardIn(transaction, board).list({ search }, { limit: 200 }));
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await timed(find));
    report(`${engine}: finding a ${kind} part of a name`, median(times), ' ms');
  }

  await large.database.write((transaction) =>
    sql`create index plain_order on entries (board, merit, id)`.execute(transaction.sql),
  );
  await settle();
  const [plain] = await measure([large], ['offset', 'count'], 3);
  report(`${engine}: 50 ranks, against OFFSET (${plain.offset.toFixed(1)} ms)`, plain.offset / onLarge.page, '×', {
    atLeast: 30,
  });
  report(`${engine}: an entry's rank, against COUNT (${plain.count.toFixed(1)} ms)`, plain.count / onLarge.rank, '×', {
    atLeast: 30,
  });
  for (const { database } of boards) await database.close();
}

const only = flag('only');
const folder = mkdtempSync(join(tmpdir(), 'recade-bench-'));
try {
  if (!only || only === 'sqlite') await benchmark('SQLite', async (name) => ({ data: join(folder, name) }));
} finally {
  rmSync(folder, { recursive: true });
}

if (!postgresFolder) console.log('  PostgreSQL is not installed, so it was not measured.');
else if (!only || only === 'postgres') {
  const postgres = await startPostgres();
  await benchmark('PostgreSQL', async () => ({ data: '', database: await postgres.newDatabase() })).finally(() =>
    postgres.remove(),
  );
}

if (!only || only === 'redis') {
  await withRedisBoard(
    () => rowsOf(LARGE),
    async (ask) => {
      const times = { '50 ranks': [] as number[], "an entry's rank": [] as number[] };
      for (let at = 0; at < LARGE - 50; at += LARGE / 500) {
        times['50 ranks'].push(await timed(() => ask('ZREVRANGE', 'board', at, at + 49, 'WITHSCORES')));
        times["an entry's rank"].push(await timed(() => ask('ZREVRANK', 'board', at)));
      }
      for (const [name, list] of Object.entries(times)) report(`Redis, for comparison: ${name}`, median(list), ' ms');
    },
  );
}
