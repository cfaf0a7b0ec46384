// One suite for a board's operations, on all three stores.
import 'fake-indexeddb/auto';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readBoard, writeBoard } from '../../src/app/device/boards.ts';
import { Random } from '../../src/core/random.ts';
import { findBoard } from '../../src/ranking/boards.ts';
import { importRows } from '../../src/ranking/import.ts';
import { formatRankFile, readRankFile } from '../../src/ranking/rank-file.ts';
import { leaderboardIn } from '../../src/server/storage/boards.ts';
import { openDatabase } from '../../src/server/storage/storage.ts';
import { databaseKinds } from './databases.ts';

const { all, sqlite } = databaseKinds();
const stores = [
  {
    name: 'IndexedDB',
    open: async () => ({ read: (board, work) => readBoard(board, null, work), write: writeBoard, close() {} }),
  },
  ...all.map(({ name, fresh }) => ({
    name,
    async open() {
      const database = await openDatabase((await fresh()).location);
      const using = (kind) => (board, work) => database[kind]((transaction) => work(leaderboardIn(transaction, board)));
      return { read: using('read'), write: using('write'), close: database.close };
    },
  })),
];

describe.each(stores)('$name', ({ open }) => {
  let store = null;
  let days = 0;
  beforeAll(async () => {
    store = await open();
  });
  afterAll(() => store.close());

  /** An empty board of its own for each test. */
  function freshBoard(name = 'zap.baby-zap') {
    const board = findBoard(`${name}@2026-01-${String(++days).padStart(2, '0')}`);
    const write = (work) => store.write(board, work);
    const list = (query = {}, options = {}) => store.read(board, (leaderboard) => leaderboard.list(query, options));
    return {
      write,
      list,
      lines: async (query, options) =>
        (await list(query, options)).entries.map(({ rank, name, value }) => `${rank} ${name} ${value}`),
      add: (...rows) =>
        write((leaderboard) =>
          leaderboard.add(rows.map(([name, value, owner = name]) => ({ name, value, owner, at: 0, imported: false }))),
        ),
      removeAt: (rank) => write(async (leaderboard) => leaderboard.remove(await leaderboard.entryAt(rank))),
      import: (text, options) => write((leaderboard) => importRows(leaderboard, readRankFile(text).rows, options)),
    };
  }

  test('the best ranks first, and among equals the earlier', async () => {
    const [high, low] = [freshBoard(), freshBoard('blocks.sprint')];
    for (const board of [high, low]) await board.add(['a', 5], ['b', 9], ['c', 5], ['d', 0]);
    expect(await high.lines()).toEqual(['1 b 9', '2 a 5', '3 c 5', '4 d 0']);
    expect(await low.lines()).toEqual(['1 d 0', '2 a 5', '3 c 5', '4 b 9']);
  });

  test('a range is cut short at the end, can be turned round, and cannot be backwards', async () => {
    const board = freshBoard();
    await board.add(['a', 4], ['b', 3], ['c', 2], ['d', 1]);
    expect(await board.lines({ from: 3, to: 99 })).toEqual(['3 c 2', '4 d 1']);
    expect(await board.list({ from: 5 })).toEqual({ total: 4, entries: [] });
    expect(await board.lines({ to: 2, reverse: true })).toEqual(['2 b 3', '1 a 4']);
    expect(await board.lines({ reverse: true }, { limit: 3 })).toEqual(['4 d 1', '3 c 2', '2 b 3']);
    await expect(board.list({ from: 3, to: 2 })).rejects.toThrow('backwards');
    await expect(board.list({ from: 0 })).rejects.toThrow('from 1');
  });

  test('names match in any case and Unicode form, with their ranks', async () => {
    const board = freshBoard();
    await board.add(
      ['Алёна', 9, 'one'],
      ['x', 8],
      ['алёна', 7, 'two'],
      ['Алёна', 6, 'one'],
      ["'; drop table entries; --", 5],
    );
    const name = 'АЛЁНА'.normalize('NFD');
    expect(await board.lines({ name })).toEqual(['1 Алёна 9', '3 алёна 7', '4 Алёна 6']);
    expect(await board.lines({ name, from: 2, reverse: true })).toEqual(['4 Алёна 6', '3 алёна 7']);
    expect(await board.lines({ name, best: true })).toEqual(['1 Алёна 9', '3 алёна 7']);
    expect((await board.list({ name: "'; drop table entries; --" })).total).toBe(1);
    for (const none of ['%', '\u0000']) expect(await board.list({ name: none })).toEqual({ total: 0, entries: [] });
  });

  test('a search finds any part of a name, on its own board alone', async () => {
    const [board, other] = [freshBoard(), freshBoard()];
    await other.add(['Annie', 99]);
    await board.add(
      ['Joanna', 9],
      ['Bob', 8],
      ['Ann B', 7],
      ['Joanna', 6],
      ['100%!', 5],
      ['Οδυσσέας', 4],
      ['李小龙', 3],
    );
    expect(await board.lines({ search: 'ANN' })).toEqual(['1 Joanna 9', '3 Ann B 7', '4 Joanna 6']);
    expect(await board.lines({ search: 'ann', reverse: true }, { limit: 2 })).toEqual(['4 Joanna 6', '3 Ann B 7']);
    expect(await board.list({ search: 'ann', from: 4 })).toMatchObject({ total: 3, entries: [{ rank: 4 }] });
    expect(await board.lines({ search: 'ann', best: true })).toEqual(['1 Joanna 9', '3 Ann B 7']);
    expect(await board.lines({ name: 'ann' })).toEqual([]);
    for (const search of ['%', '!']) expect(await board.lines({ search })).toEqual(['5 100%! 5']);
    expect(await board.lines({ search: 'οδυσ' })).toEqual(['6 Οδυσσέας 4']);
    expect(await board.lines({ search: '小' })).toEqual(['7 李小龙 3']);
  });

  test('a search that fits too many names says so, and still has the name that is the whole of it', async () => {
    const board = freshBoard();
    await board.add(...Array.from({ length: 1100 }, (_, index) => [`a${index} z`, 5]), ['z', 9]);
    const page = await board.list({ search: 'z' });
    expect([page.moreNames, page.total, page.entries[0].name]).toEqual([true, 100, 'z']);
    expect(await board.list({ search: '999 ' })).toEqual({
      total: 1,
      entries: [expect.objectContaining({ name: 'a999 z' })],
    });
  });

  test("deleting moves the rest up, and a player's next best takes their place", async () => {
    const board = freshBoard();
    await board.add(['a', 9], ['b', 7], ['a', 5]);
    expect(await board.lines({ best: true })).toEqual(['1 a 9', '2 b 7']);
    await board.removeAt(1);
    expect(await board.list({ best: true }, { me: 'a' })).toMatchObject({
      myRank: 2,
      entries: [{ name: 'b' }, { value: 5, mine: true }],
    });
    for (const rank of [0, 3]) await expect(board.removeAt(rank)).rejects.toThrow(`no rank ${rank}`);
  });

  test('random inserts and deletes agree with a sorted array', async () => {
    const [board, random] = [freshBoard(), Random.fromSeed('model')];
    let model = [];
    const asLines = (rows) => rows.map(([name, value], index) => `${index + 1} ${name} ${value}`);
    for (let step = 0; step < 150; step++) {
      if (model.length > 0 && random.below(2) === 0) {
        const rank = random.below(3) === 0 ? 1 : random.between(1, model.length);
        await board.removeAt(rank);
        model.splice(rank - 1, 1);
      } else {
        const rows = Array.from({ length: random.pick([1, 1, 1, 60]) }, () => [
          `p${random.below(260)}`,
          random.pick([7, random.below(50), random.bits()]),
        ]);
        await board.add(...rows);
        model = [...model, ...rows].sort((one, other) => other[1] - one[1]);
      }
      const from = random.between(1, model.length + 1);
      expect(await board.lines({ from, to: from + 20 })).toEqual(asLines(model).slice(from - 1, from + 20));
    }
    expect(model.length).toBeGreaterThan(600);
    expect(await board.lines()).toEqual(asLines(model));
    expect(await board.lines({ best: true })).toEqual(
      asLines(model.filter(([name], at) => model.findIndex(([other]) => other === name) === at)),
    );
    expect(await board.lines({ name: 'p7' })).toEqual(asLines(model).filter((line) => line.includes(' p7 ')));
  });

  test('an import keeps identical rows and their order, exports the same bytes, and adds nothing the second time', async () => {
    const board = freshBoard();
    const text = '5\nZed 170\nAnn_B 170\nZed 170\nZed 170\n李雷 0\n';
    expect([await board.import(text), await board.import(text.replaceAll('\n', '\r\n'))]).toEqual([5, 0]);
    const { entries } = await board.list();
    expect([formatRankFile(entries), entries.every(({ imported }) => imported)]).toEqual([text, true]);
    await board.removeAt(5);
    expect(await board.import(text)).toBe(0);
    expect(await board.import(formatRankFile((await board.list()).entries))).toBe(0);
    expect(await board.import('Zed 170\nNew 1')).toBe(2);
    expect(await board.import('Zed 170\nNew 1\nNew 1', { merge: true })).toBe(1);
  });

  test('a write that fails changes nothing', async () => {
    const board = freshBoard();
    const failing = board.write(async (leaderboard) => {
      await importRows(leaderboard, [{ name: 'a', value: 1 }]);
      await leaderboard.entryAt(2);
    });
    await expect(failing).rejects.toThrow('no rank 2');
    expect(await board.list()).toEqual({ total: 0, entries: [] });
  });
});

test('a large import into SQLite leaves the indexes as they were, whether it fails or not', async () => {
  const database = await openDatabase((await sqlite.fresh()).location);
  const board = findBoard('blocks.classic');
  const rows = Array.from({ length: 12_000 }, (_, index) => ({ name: `p${index % 700}`, value: (index * 7919) % 501 }));
  const importAll = (options) =>
    database.write((transaction) => importRows(leaderboardIn(transaction, board), rows, options));
  const list = async (query) =>
    (await database.read((transaction) => leaderboardIn(transaction, board).list(query))).entries;
  const schemaIn = async (transaction) =>
    (await sql`select sql from sqlite_schema order by name`.execute(transaction.sql)).rows;
  const before = await database.read(schemaIn);

  await expect(importAll({ onProgress: () => Promise.reject(new Error('stopped')) })).rejects.toThrow('stopped');
  expect([await database.read(schemaIn), await list({})]).toEqual([before, []]);
  await importAll();
  expect(await database.read(schemaIn)).toEqual(before);
  const sorted = rows.toSorted((one, other) => other.value - one.value);
  expect(formatRankFile(await list({}))).toBe(formatRankFile(sorted));
  expect(await list({ name: 'P7' })).toMatchObject(sorted.filter(({ name }) => name === 'p7'));
  expect((await list({ best: true })).map(({ name }) => name)).toEqual([...new Set(sorted.map(({ name }) => name))]);
  await database.close();
});
