// How long an honest player's hand-in takes while another player floods a server on this machine.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_INPUTS } from '../src/formats/limits.ts';
import { openDatabase } from '../src/server/storage/storage.ts';
import { clientAt, coachedRun } from '../test/rankings/client.ts';
import { serve } from '../test/serve.ts';
import { flag, percentile, report } from './measure.ts';

const BOARD = 'blocks.classic';
const ROUNDS = 6;
const IDLE_A_ROUND = 100;
/** Enough that none of them meets the limit on runs a minute. */
const HONEST_PLAYERS = 30;
const TICKETS_EACH = 110;
const FLOOD_BYTES = 4_500_000;

const server = await serve(['--log', 'error'], flag('cli'));
const api = clientAt(server.url);

async function newPlayer(tickets: number): Promise<{ token: string; ticket: string }[]> {
  const player = await api.join(undefined);
  const given = [];
  while (given.length < tickets) given.push({ token: player.token, ticket: (await api.ticket(player, BOARD)).ticket });
  return given;
}

try {
  const players = await Promise.all(Array.from({ length: HONEST_PLAYERS }, () => newPlayer(TICKETS_EACH)));
  const tickets = players[0].flatMap((_, index) => players.map((own) => own[index]));
  const flooders = (await Promise.all(Array.from({ length: ROUNDS }, () => newPlayer(1)))).flat();

  // Every ticket is given one seed, and made old enough for its run.
  const honest = coachedRun({ config: { mode: 'classic' }, seed: 'flood' }, 600, 60);
  const database = await openDatabase({ data: server.data });
  const terms = { seed: honest.seed, issued_at: Date.now() - 3_600_000 };
  await database.write(({ sql }) => sql.updateTable('tickets').set(terms).execute());
  await database.close();
  // Each input is legal, so that the run is refused only after all of it has been played.
  const inputs = Array.from({ length: MOST_INPUTS - 2 }, (_, index) => [0, index % 2 ? 'left' : 'right']);
  const endless = JSON.stringify({ ...honest, inputs, ticks: 0, claim: undefined }).padEnd(FLOOD_BYTES);
  const replay = JSON.stringify(honest);

  const handIn = async (times: number[]): Promise<void> => {
    const next = tickets.pop();
    if (!next) throw new Error('The tickets ran out.');
    const body = `{"ticket":"${next.ticket}","replay":${replay}}`;
    const started = performance.now();
    const { status } = await api.call('POST', 'runs', { token: next.token, body });
    times.push(performance.now() - started);
    if (status !== 201) throw new Error(`An honest run was answered with ${status}.`);
    await sleep(20);
  };

  const [idle, flooded]: number[][] = [[], []];
  for (let run = 0; run < IDLE_A_ROUND; run++) await handIn([]);
  for (const { token, ticket } of flooders) {
    for (let run = 0; run < IDLE_A_ROUND; run++) await handIn(idle);
    const flooder = fork(new URL('./rankings-flood.mjs', import.meta.url), { execArgv: [] });
    flooder.send({ url: `${server.url}api/v1/runs`, token, body: `{"ticket":"${ticket}","replay":${endless}}` });
    await once(flooder, 'message');
    let isFlooding = true;
    const ending = once(flooder, 'message').finally(() => {
      isFlooding = false;
    });
    while (isFlooding) await handIn(flooded);
    const [statuses] = await ending;
    if (!statuses.includes(422)) throw new Error(`None of the flood was played. Its answers were ${statuses}.`);
  }
  const [quiet, loaded] = [idle, flooded].map((times) => percentile(times, 99));
  const measure = `p99 of a hand-in in a flood (${loaded.toFixed(1)} ms), against idle (${quiet.toFixed(1)} ms)`;
  report(measure, loaded / quiet, '×', { atMost: 5 });
  report(`The slowest of ${flooded.length} in a flood`, Math.max(...flooded), ' ms', { atMost: 3000 });
} finally {
  await server.stop();
}
