// --parts=load,scale,leak. The server is in a process of its own, on loopback. Each part takes a minute or two.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../src/core/game.ts';
import { serve } from '../test/serve.ts';
import { flag, percentile, report } from './measure.ts';
import { openCrowd, ROOM_SIZE, type Tally } from './rooms-crowd.ts';

const [WARM_UP_SECONDS, SECONDS] = [8, 30];
const PIECES_A_SECOND = 2;
const LOADED_ROOMS = 13;

interface Usage {
  cpuBefore: number;
  cpuAfter: number;
  bytes: number;
}

type Server = Awaited<ReturnType<typeof serve>>;

/** The server collects its garbage first. `cpuBefore` and `cpuAfter` are on either side of that. */
async function usageOf(server: Server): Promise<Usage> {
  const reports = (): string[] => server.log().match(/(?<=^usage ).*/gm) ?? [];
  const count = reports().length;
  server.signal('SIGUSR2');
  while (reports().length === count) await sleep(10);
  return JSON.parse(reports()[count]);
}

async function openAndClose(server: Server, rooms: number): Promise<void> {
  const race = { kind: 'race', game: 'blocks', mode: 'ultra', seconds: 2 } as const;
  const crowds = await Promise.all(Array.from({ length: rooms }, () => openCrowd(server.url, race, 4)));
  await Promise.all(crowds.map(({ ended }) => ended));
  for (const { code } of crowds) {
    while ((await (await fetch(`${server.url}api/v1/rooms/${code}`)).json()).phase !== 'closed') await sleep(250);
  }
}

async function startClients(server: Server, rooms: number): Promise<ChildProcess> {
  const clients = fork(new URL('./rooms-clients.ts', import.meta.url), [server.url, String(rooms)]);
  await once(clients, 'message');
  return clients;
}

async function takeTally(clients: ChildProcess): Promise<Tally> {
  clients.send('tally');
  return (await once(clients, 'message'))[0];
}

interface Figures {
  cores: number;
  bytesOverIdle: number;
  players: number;
  /** For each process of clients. */
  tallies: Tally[];
  seconds: number;
}

/** Starts a process of clients for each number of rooms. */
function measureLoad(...roomsPerProcess: number[]): Promise<Figures> {
  return withServer(async (server) => {
    await openAndClose(server, 1);
    const idle = await usageOf(server);
    const processes = await Promise.all(roomsPerProcess.map((rooms) => startClients(server, rooms)));
    await sleep(1000 * WARM_UP_SECONDS);
    const before = await usageOf(server);
    // The pause of that garbage collection is the measure's own.
    await sleep(500);
    await Promise.all(processes.map(takeTally));
    const startedAt = performance.now();
    await sleep(1000 * SECONDS);
    const tallies = await Promise.all(processes.map(takeTally));
    const seconds = (performance.now() - startedAt) / 1000;
    const after = await usageOf(server);
    for (const clients of processes) clients.kill();
    return {
      cores: (after.cpuBefore - before.cpuAfter) / seconds,
      bytesOverIdle: after.bytes - idle.bytes,
      players: tallies.reduce((sum, { pieces }) => sum + pieces, 0) / seconds / PIECES_A_SECOND,
      tallies,
      seconds,
    };
  });
}

async function withServer<Value>(measure: (server: Server) => Promise<Value>): Promise<Value> {
  process.env.NODE_OPTIONS = `--expose-gc --import=${new URL('./rooms-probe.mjs', import.meta.url)}`;
  const server = await serve(['--log', 'warn']);
  return measure(server).finally(() => server.stop());
}

const p99Ticks = ({ delaysMs }: Tally): number => (percentile(delaysMs, 99) * TICKS_PER_SECOND) / 1000;

/** A client hears of an attack only when its process is free, so one room has a process to itself. */
async function load(): Promise<void> {
  const { cores, players, tallies, seconds } = await measureLoad(1, LOADED_ROOMS - 1);
  const [alone, crowded] = tallies;
  report(`players still in, of ${LOADED_ROOMS * ROOM_SIZE}`, players, '');
  report("players for each core of the server's CPU time", players / cores, '', { atLeast: 500 });
  report(`p99 of the delay of ${alone.delaysMs.length} attacks in one room`, p99Ticks(alone), ' ticks', { atMost: 3 });
  report(`and of ${crowded.delaysMs.length} in the rooms that share a process`, p99Ticks(crowded), ' ticks');
  const mostBytes = Math.max(...tallies.flatMap(({ bytes }) => bytes));
  report('traffic to the busiest phone', mostBytes / seconds / 1000, ' kB/s', { atMost: 10 });
}

async function scale(): Promise<void> {
  const [one, ten] = [await measureLoad(1), await measureLoad(10)];
  report("the server's CPU time, for ten times the rooms", ten.cores / one.cores, '×', { atMost: 11 });
  report('its memory above idle', ten.bytesOverIdle / one.bytesOverIdle, '×', { atMost: 11 });
}

function leak(): Promise<void> {
  return withServer(async (server) => {
    await openAndClose(server, 20);
    const early = await usageOf(server);
    for (let closed = 20; closed < 200; closed += 20) await openAndClose(server, 20);
    const ratio = (await usageOf(server)).bytes / early.bytes;
    report('memory after 200 rooms have closed, against after 20', ratio, '×', { atMost: 1.1 });
  });
}

for (const [name, measure] of Object.entries({ load, scale, leak })) {
  if (flag('parts')?.split(',').includes(name) ?? true) await measure();
}
