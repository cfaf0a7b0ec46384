// Real servers on this machine, stopped, killed and crowded.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { postgresFolder } from '../postgres.ts';
import { serve } from '../serve.ts';
import { clientAt, quickRun } from './client.ts';
import { databaseKinds } from './databases.ts';

const { all, postgres } = databaseKinds();
const BOARD = 'blocks.classic';

async function started(flags) {
  const server = await serve(flags);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...clientAt(server.url), server };
}

/** Tickets with their runs, old enough to be handed in. */
async function prepareRuns(api, players, each) {
  const runs = [];
  for (let index = 0; index < players; index++) {
    const player = await api.join(`Player ${index}`);
    for (let run = 0; run < each; run++) {
      const ticket = await api.ticket(player, BOARD);
      runs.push([player, ticket, quickRun(ticket)]);
    }
  }
  await sleep(1000);
  return runs;
}

async function wholeBoard(api) {
  const entries = [];
  for (
    let page = await api.board(BOARD);
    page.entries.length > 0;
    page = await api.board(BOARD, `from=${entries.length + 1}`)
  ) {
    expect(page.entries.length).toBeLessThanOrEqual(200);
    entries.push(...page.entries);
  }
  const sorted = entries.toSorted((one, other) => other.value - one.value || one.id - other.id);
  expect(entries).toEqual(sorted.map((entry, index) => ({ ...entry, rank: index + 1 })));
  return entries;
}

describe.each(all)('$name', ({ fresh }) => {
  test('every acknowledged entry survives 20 kills under load', { timeout: 400_000 }, async () => {
    const { flags } = await fresh();
    let api = await started(flags);
    const waiting = await prepareRuns(api, 8, 40);
    const acknowledged = [];
    for (let kill = 0; kill < 20; kill++) {
      const { submit, server } = api;
      const killAt = acknowledged.length + 4 + (kill % 5);
      const keepSubmitting = async () => {
        for (let run = waiting.shift(); run; run = waiting.shift()) {
          const answer = await submit(...run).catch(() => undefined);
          // A run without an answer is sent again, as the arcade would.
          if (!answer) return waiting.unshift(run);
          expect([200, 201]).toContain(answer.status);
          if (acknowledged.push(answer.body.id) === killAt) server.stop('SIGKILL');
        }
        throw new Error('The runs ran out before the kill.');
      };
      await Promise.all(Array.from({ length: 6 }, keepSubmitting));
      api = await started(flags);
    }
    for (const run of waiting.splice(0, 100)) acknowledged.push((await api.submit(...run)).body.id);
    const byNumber = (one, other) => one - other;
    expect((await wholeBoard(api)).map(({ id }) => id).sort(byNumber)).toEqual(acknowledged.sort(byNumber));
  });

  test('a class of 35 behind one address all join and hand in at once, and the server stops cleanly', async () => {
    const api = await started((await fresh()).flags);
    const pupil = async (_, index) => {
      const player = await api.join(`Pupil ${index}`);
      const tickets = await Promise.all(Array.from({ length: 10 }, () => api.ticket(player, BOARD)));
      await sleep(1000);
      return (await api.submit(player, tickets[9], quickRun(tickets[9]))).status;
    };
    expect(await Promise.all(Array.from({ length: 35 }, pupil))).toEqual(new Array(35).fill(201));
    expect(await api.server.stop()).toBe(0);
    const log = api.server.log().trim().split('\n').map(JSON.parse);
    expect(log.filter(({ msg, level }) => msg === 'run entered' && level === 'info')).toHaveLength(35);
  });
});

test('endless, stalled and malformed requests get a 4xx, and none stops the server', async () => {
  const api = await started(['--base', '/arcade']);
  const { token } = await api.join('Eve');
  async function firstLineFor(head, chunk) {
    const socket = connect(Number(new URL(api.server.url).port), '127.0.0.1').on('error', () => {});
    socket.write(head);
    const feeding = setInterval(() => chunk && socket.writableLength === 0 && socket.write(chunk), 5);
    const [answer] = await once(socket, 'data').finally(() => clearInterval(feeding));
    socket.destroy();
    return String(answer).split('\r\n')[0];
  }
  const post = (path, header) =>
    `POST /arcade/api/v1/${path} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${token}\r\n${header}\r\n\r\n`;
  const chunk = `40000\r\n${' '.repeat(0x40000)}\r\n`;
  const answers = await Promise.all([
    firstLineFor(post('runs', 'Transfer-Encoding: chunked'), chunk),
    firstLineFor(post('players', 'Transfer-Encoding: chunked'), '1\r\n \r\n'.repeat(500)),
    firstLineFor(post('runs', 'Content-Length: 99999999999')),
    firstLineFor(post('players', 'Content-Length: 100')),
    firstLineFor('nonsense\r\n\r\n'),
  ]);
  expect(answers.map((line) => line.split(' ')[1])).toEqual(['413', '413', '413', '408', '400']);
  expect((await api.call('GET', 'health')).status).toBe(200);
});

test.runIf(postgresFolder)(
  'two servers share one PostgreSQL, spend a ticket once, and recover when it restarts',
  async () => {
    const { flags } = await postgres.fresh();
    const apis = await Promise.all([started(flags), started(flags)]);
    const [last, ...runs] = await prepareRuns(apis[0], 4, 10);
    const answers = await Promise.all(runs.map((run) => Promise.all(apis.map((api) => api.submit(...run)))));
    for (const [one, other] of answers) {
      expect([one.status, other.status].sort()).toEqual([200, 201]);
      expect(one.body.id).toBe(other.body.id);
    }
    const entries = await wholeBoard(apis[0]);
    expect([entries.length, await wholeBoard(apis[1])]).toEqual([runs.length, entries]);

    const database = await postgres.server();
    await database.halt();
    for (const api of apis)
      expect([(await api.call('GET', 'health')).status, (await api.submit(...last)).status]).toEqual([503, 503]);
    await database.start();
    expect([(await apis[0].submit(...last)).status, (await apis[1].submit(...last)).status]).toEqual([201, 200]);
  },
);
