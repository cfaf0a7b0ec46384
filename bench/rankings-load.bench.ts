// How long reading a board takes while a server on this machine verifies and stores ten-minute runs.
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../src/core/random.ts';
import { findBoard } from '../src/ranking/boards.ts';
import { importRows } from '../src/ranking/import.ts';
import { leaderboardIn } from '../src/server/storage/boards.ts';
import { openDatabase } from '../src/server/storage/storage.ts';
import { clientAt, coachedRun } from '../test/rankings/client.ts';
import { type NewServer, onBothDatabases } from './databases.ts';
import { flag } from './measure.ts';
import { rowsOf } from './rankings-rows.ts';
import { reportReadsUnderLoad } from './under-load.ts';

const ENTRIES = Number(flag('entries') ?? 1_000_000);
const CLIENTS = 50;
const RUNS_EACH = 16;
const ROUNDS = 4;
const board = findBoard('blocks.classic');

async function measure(engine: string, newServer: NewServer): Promise<void> {
  const server = await newServer();
  const api = clientAt(server.url);
  const players = await Promise.all(Array.from({ length: CLIENTS }, (_, index) => api.join(`Client ${index}`)));
  const tickets = await Promise.all(
    players.map((player) => Promise.all(Array.from({ length: RUNS_EACH }, () => api.ticket(player, board.name)))),
  );

  // Playing 800 runs would take an hour, so every ticket is given one seed and made old enough for its run.
  const replay = JSON.stringify(coachedRun(tickets[0][0], 600, 60));
  const random = Random.fromSeed('load');
  const database = await openDatabase(server.location);
  await database.write(async (transaction) => {
    await transaction.sql
      .updateTable('tickets')
      .set({ seed: tickets[0][0].seed, issued_at: Date.now() - 3_600_000 })
      .execute();
    await importRows(leaderboardIn(transaction, board), rowsOf(ENTRIES));
  });
  await database.close();
  globalThis.gc?.();

  async function read(): Promise<void> {
    const from = random.between(1, ENTRIES - 50);
    const { entries } = await api.board(board.name, `from=${from}&to=${from + 49}`);
    if (entries.length !== 50) throw new Error('The board did not answer with 50 entries.');
  }

  async function submitSome(client: number): Promise<void> {
    // The clients start over a second, and then each sends its next run as soon as the last is answered.
    await sleep((client * 1000) / CLIENTS);
    for (const { ticket } of tickets[client].splice(0, RUNS_EACH / ROUNDS)) {
      const { status } = await api.call('POST', 'runs', {
        token: players[client].token,
        body: `{"ticket":"${ticket}","replay":${replay}}`,
      });
      if (status !== 201) throw new Error(`A run was answered with ${status}.`);
    }
  }

  for (let warmUp = 0; warmUp < 300; warmUp++) await read();
  await reportReadsUnderLoad(engine, {
    rounds: ROUNDS,
    idleReads: 300,
    read,
    write: () => Promise.all(players.map((_, client) => submitSome(client))),
  });
}

await onBothDatabases(measure);
