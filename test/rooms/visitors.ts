// Clients of a real server's rooms.
import { execFile } from 'node:child_process';
import { expect, onTestFinished } from 'vitest';
import { levelFile } from '../../src/formats/level-file.ts';
import { logicOf } from '../../src/library/any-game.ts';
import { RoomClient } from '../../src/rooms/client/client.ts';
import { RoomLink, RoomRefusal } from '../../src/rooms/client/link.ts';
import { ROOM_PROTOCOL } from '../../src/rooms/protocol.ts';
import { CLI } from '../cli.ts';

/** Won by the one input `3`. */
export const HOP = {
  kind: 'race',
  game: 'dash',
  seconds: 600,
  level: levelFile('dash', 'Hop', { tiles: '____', energy: 9 }),
};

export const keyOf = (name) => name.padEnd(16, '.');
export const eventually = (read) => expect.poll(read, { timeout: 120_000 });

export async function call(url, path, body, headers) {
  const response = await fetch(`${url}api/v1/${path}`, body && { method: 'POST', body: JSON.stringify(body), headers });
  return { status: response.status, body: await response.json() };
}

export async function openRoom(url, rounds, more = { key: keyOf('Host') }) {
  const { status, body } = await call(url, 'rooms', { rounds, ...more });
  expect(status).toBe(201);
  return body;
}

export const askForSeat = (url, code, name, more = {}) =>
  call(url, `rooms/${code}/seats`, { protocol: ROOM_PROTOCOL, key: keyOf(name), role: 'player', name, ...more });

/** A player who does only what the test does for them. */
export async function visit(url, code, name) {
  const client = new RoomClient({ now: () => performance.now(), loadGame: (id) => logicOf(id).game });
  const states = [];
  async function reserve() {
    const { status, body } = await askForSeat(url, code, name);
    if (status === 201) return body;
    throw status < 500 ? new RoomRefusal(body.code, body.detail) : new Error(body.detail);
  }
  const link = new RoomLink(client, { base: url, reserve, onState: (state) => states.push(state) });
  onTestFinished(() => link.close());
  await eventually(() => client.snapshot).toBeDefined();
  return Object.assign(client, { link, states });
}

export async function startRound(host, ...guests) {
  for (const phase of ['briefing', 'playing']) {
    if (host.snapshot.phase !== phase) host.send({ type: 'start' });
    for (const client of [host, ...guests]) await eventually(() => client.snapshot.phase).toBe(phase);
  }
}

export function win({ round }) {
  expect(round.own.apply('3')).toBeUndefined();
}

/** Runs `recade join` without blocking this process. */
export function recadeJoin(...args) {
  return new Promise((resolve) =>
    execFile(process.execPath, [CLI, 'join', ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}
