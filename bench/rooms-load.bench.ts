// --parts=load,scale,leak. The server is in a process of its own, on loopback. Each part takes a minute or two.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../src/core/game.ts';
import { serve } from '../test/serve.ts';
import { flag, percentile, report } from './measure.ts';
import { newTally, openCrowd, ROOM_SIZE } from './rooms-crowd.ts';

const BATTLE = { kind: 'battle', game: 'blocks' } as const;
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

interface Figures {
  cores: number;
  bytesOverIdle: number;
  players: number;
  delayTicks: number;
  attacks: number;
  bytesToOnePhone: number;
}

async function underLoad(server: Server, rooms: number): Promise<Figures> {
  await openAndClose(server, 1);
  const idle = await usageOf(server);
  const tally = newTally();
  const crowds = [];
  for (let room = 0; room < rooms; room++) crowds.push(await openCrowd(server.url, BATTLE, ROOM_SIZE, tally));
  await Promise.all(crowds.map(({ started }) => started));
  await sleep(1000 * WARM_UP_SECONDS);
  const before = await usageOf(server);
  await sleep(500);
  const startedAt = performance.now();
  Object.assign(tally, { pieces: 0, delaysMs: [], bytes: tally.bytes.fill(0) });
  await sleep(1000 * SECONDS);
  const { pieces, delaysMs, bytes } = structuredClone(tally);
  const seconds = (performance.now() - startedAt) / 1000;
  const after = await usageOf(server);
  return {
    cores: (after.cpuBefore - before.cpuAfter) / seconds,
    bytesOverIdle: after.bytes - idle.bytes,
    players: pieces / seconds / PIECES_A_SECOND,
    delayTicks: (percentile(delaysMs, 99) * TICKS_PER_SECOND) / 1000,
    attacks: delaysMs.length,
    bytesToOnePhone: Math.max(...bytes) / seconds,
  };
}

async function withServer<Value>(measure: (server: Server) => Promise<Value>): Promise<Value> {
  process.env.NODE_OPTIONS = `--expose-gc --import=${new URL('./rooms-probe.mjs', import.meta.url)}`;
  const server = await serve(['--log', 'warn']);
  return measure(server).finally(() => server.stop());
}

/** Each load gets a process of its own for its clients, which end with it. */
async function measureLoad(rooms: number): Promise<Figures> {
  const [figures] = await once(fork(import.meta.filename, [`--rooms=${rooms}`]), 'message');
  return figures;
}

async function load(): Promise<void> {
  const { cores, players, delayTicks, attacks, bytesToOnePhone } = await measureLoad(LOADED_ROOMS);
  report(`players still in, of ${LOADED_ROOMS * ROOM_SIZE}`, players, '');
  report("players for each core of the server's CPU time", players / cores, '', { atLeast: 500 });
  report(`p99 of the delay of ${attacks} attacks, from client to client`, delayTicks, ' ticks', { atMost: 3 });
  report('traffic to the busiest phone', bytesToOnePhone / 1000, ' kB/s', { atMost: 10 });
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

const rooms = flag('rooms');
if (rooms) {
  const figures = await withServer((server) => underLoad(server, Number(rooms)));
  process.send?.(figures, () => process.exit());
} else {
  for (const [name, measure] of Object.entries({ load, scale, leak })) {
    if (flag('parts')?.split(',').includes(name) ?? true) await measure();
  }
}
