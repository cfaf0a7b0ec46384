// Rooms on a real server, over real sockets.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { verify, verifyMatch } from '../../src/index.ts';
import { shapes } from '../../src/server/http/shapes.ts';
import { recade, scratchFolder } from '../cli.ts';
import { freePort } from '../postgres.ts';
import { serve } from '../serve.ts';
import { NGINX, startNginx } from './proxies.ts';
import { askForSeat, call, eventually, HOP, keyOf, openRoom, recadeJoin, startRound, visit, win } from './visitors.ts';

const folder = scratchFolder(afterAll);
let server = null;
beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

async function ownServer(...args) {
  const own = await serve(args);
  onTestFinished(() => own.stop());
  return own;
}

describe('opening a room', () => {
  test('a server that only its own machine can reach says so', async () => {
    const room = await openRoom(server.url.replace('127.0.0.1', 'localhost'), undefined);
    expect(room).toEqual({ code: room.code, link: `${server.url}#/room/${room.code}`, isLinkLocal: true });
  });

  test('the link carries the public address, where the host has named one', async () => {
    const { url } = await ownServer('--public-url', 'https://games.example/arcade');
    const { code, ...room } = await openRoom(url, []);
    expect(room).toEqual({ link: `https://games.example/arcade/#/room/${code}`, isLinkLocal: false });
  });

  test.each([
    [{ kind: 'race', game: 'chess' }, /chess/],
    [{ kind: 'race', game: 'blocks', mode: 'zen' }, /mode/],
    [{ kind: 'race', game: 'blocks', mode: 'versus' }, /cannot be raced/],
    [{ kind: 'battle', game: 'dash' }, /no battles/],
    [{ kind: 'race', game: 'zap', seconds: 0 }, /seconds/],
    [{ ...HOP, game: 'bubbles' }, /level is for/],
  ])('%j is refused, with the cause', async (round, cause) =>
    expect(await call(server.url, 'rooms', { rounds: [round] })).toMatchObject({
      status: 400,
      body: { detail: expect.stringMatching(cause) },
    }),
  );

  test('a player has at most five rooms open', async () => {
    const headers = { Authorization: `Bearer ${(await call(server.url, 'players', {})).body.token}` };
    const statuses = [];
    for (let count = 0; count < 6; count++) statuses.push((await call(server.url, 'rooms', {}, headers)).status);
    expect(statuses).toEqual([201, 201, 201, 201, 201, 429]);
  });
});

test('a wrong, full, locked or closed room each gets its own message', async () => {
  const [full, locked, closed] = await Promise.all([1, 2, 3].map(() => openRoom(server.url, [HOP])));
  await Promise.all(Array.from({ length: 100 }, (_, seat) => askForSeat(server.url, full.code, `Player ${seat}`)));
  const locker = await visit(server.url, locked.code, 'Host');
  locker.send({ type: 'change-options', options: { isLocked: true } });
  const leaver = await visit(server.url, closed.code, 'Host');
  leaver.leave();
  leaver.link.close();
  await eventually(() => locker.snapshot.options.isLocked).toBe(true);
  await eventually(async () => (await call(server.url, `rooms/${closed.code}`)).body.phase).toBe('closed');
  const answers = await Promise.all(
    ['AAAAA', full.code, locked.code, closed.code].map((code) => askForSeat(server.url, code, 'Ann')),
  );
  expect(answers.map(({ status, body }) => [status, body.code, body.detail])).toEqual([
    [404, 'not-found', 'No room has that code. Check it with the host.'],
    [409, 'full', 'That room is full.'],
    [403, 'locked', 'The host has locked that room.'],
    [410, 'closed', 'That room has closed.'],
  ]);
  expect((await askForSeat(server.url, full.code, 'Ann', { protocol: 0 })).body.code).toBe('outdated');
});

test("Colyseus's own routes, and a socket without a seat, lead nowhere", async () => {
  expect((await fetch(`${server.url}matchmake/joinOrCreate/room`, { method: 'POST', body: '{}' })).status).toBe(404);
  const { code } = await openRoom(server.url, [HOP]);
  const { room } = (await askForSeat(server.url, code, 'Ann')).body;
  for (const path of ['', `api/v1/rooms/socket/${room.processId}/${room.roomId}?sessionId=constructor`]) {
    const [error] = await once(new WebSocket(server.url.replace('http', 'ws') + path), 'error');
    expect(error.message).toMatch(/404/);
  }
});

test.each([
  ['bytes that are no message', (socket) => socket.send(new Uint8Array([13, 255, 0, 7]))],
  ['nothing', (socket) => socket.send(new Uint8Array())],
  ['text', (socket) => socket.send('hello')],
  ['a message of no known type', (_, client) => client.send({ type: 'score', points: 999 })],
  ['too much', (socket) => socket.send(new Uint8Array(100_000))],
  ['too fast', (_, client) => Array.from({ length: 3000 }, () => client.send({ type: 'ready' }))],
])('a client that sends %s loses its connection, and the round goes on', async (_, misbehave) => {
  const { code } = await openRoom(server.url, [HOP]);
  const [host, rogue] = [await visit(server.url, code, 'Host'), await visit(server.url, code, 'Rogue')];
  await startRound(host, rogue);
  misbehave(rogue.link.room.connection, rogue);
  await eventually(() => rogue.states.length).toBeGreaterThan(1);
  win(host);
  await eventually(() => host.round.figures[0][1]).toBe(1);
  expect(host.states).toEqual([{ kind: 'connected' }]);
  expect(server.log()).not.toMatch(/"level":"error"/);
});

test('a room outlasts a restart of its server', async () => {
  const args = ['--data', `${folder.path}/restart`, '--port', String(await freePort())];
  const first = await serve(args);
  const { code } = await openRoom(first.url, [HOP, HOP]);
  const host = await visit(first.url, code, 'Host');
  await startRound(host);
  win(host);
  await eventually(() => host.snapshot.phase).toBe('results');
  expect(await first.stop()).toBe(0);
  await ownServer(...args);
  await eventually(() => host.states.filter(({ kind }) => kind === 'connected')).toHaveLength(2);
  expect([host.canDirect, host.snapshot.members[0].points]).toEqual([true, 100]);
});

describe('recade join', () => {
  test('plays every kind of round, whose results and replays the server then gives', async () => {
    const rounds = [
      { kind: 'race', game: 'zap', seconds: 3 },
      HOP,
      { kind: 'duels', game: 'blocks' },
      { kind: 'battle', game: 'blocks' },
    ];
    // A program that only drops ends a match in seconds.
    const program = folder.write(
      'drop.mjs',
      `import { createInterface } from 'node:readline';
      for await (const line of createInterface({ input: process.stdin })) {
        const { type, view, moves } = JSON.parse(line);
        if (type === 'hello') console.log('{"type":"ready"}');
        if (type === 'turn') console.log(JSON.stringify({ type: 'act', inputs: [view.game === 'blocks' ? 'drop' : moves.at(-1)] }));
      }`,
    );
    const { code, link } = await openRoom(server.url, rounds, { startWith: 4 });
    const [coaches, programs] = await Promise.all([
      recadeJoin(link, '--level', '10', '--json'),
      recadeJoin(link, '--players', '3', '--bot', `"${process.execPath}" "${program}"`, '--json'),
    ]);
    expect([coaches, programs]).toMatchObject([
      { status: 0, stderr: '' },
      { status: 0, stderr: '' },
    ]);
    const seats = [coaches, programs].flatMap(({ stdout }) => JSON.parse(stdout));
    const room = shapes.room.parse((await call(server.url, `rooms/${code.toLowerCase()}`)).body);
    expect(seats.map(({ name }) => name).sort()).toEqual(['Bot 1', 'Bot 2', 'Bot 3', 'Omega 1']);
    for (const { name, place, points } of seats) {
      const earned = room.rounds.map(({ places }) => places.find((placing) => placing.name === name).points);
      expect(earned.reduce((sum, each) => sum + each)).toBe(points);
      expect(place).toBe(1 + seats.filter((other) => other.points > points).length);
    }
    expect(room.rounds.map(({ replays }) => replays.length)).toEqual([4, 4, 2, 1]);
    expect(room.rounds[3].places[0].name).toBe('Omega 1');
    for (const { kind, replays } of room.rounds) {
      for (const route of replays) {
        const text = await (await fetch(new URL(route, server.url))).text();
        expect((kind === 'race' ? verify : verifyMatch)(text).valid).toBe(true);
      }
    }
  });

  test('a program that dies is named, and its seat still gets a result', async () => {
    const { link } = await openRoom(server.url, [{ ...HOP, seconds: 3 }], { startWith: 1 });
    expect(await recadeJoin(link, '--bot', 'exit 3')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/1 +Bot 1 +100/),
      stderr: expect.stringMatching(/exited with code 3/),
    });
  });

  test('a wrong link, room or server is bad input', async () => {
    const nowhere = `http://127.0.0.1:${await freePort()}/#/room/BKMPZ`;
    const answers = await Promise.all(['BKMPZ', `${server.url}#/room/AAAAA`, nowhere].map((link) => recadeJoin(link)));
    expect(answers).toMatchObject(
      [/whole link/, /No room has that code/, /out of reach/].map((cause) => ({
        status: 2,
        stderr: expect.stringMatching(cause),
      })),
    );
  });
});

test.each([
  [['--redis', 'redis://127.0.0.1:1'], /--database too/],
  [['--redis', 'redis://ann:SEC/RET@127.0.0.1:1', '--database', 'postgres://127.0.0.1:1/none'], /%2F/],
  [['--public-url', 'games.example'], /whole address/],
])('serve %j is refused', (args, cause) => {
  const { status, stderr } = recade(['serve', ...args], '', { RECADE_DATA: folder.path });
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
  expect(stderr).not.toContain('RET');
});

describe.runIf(NGINX.path)('behind nginx, under a path', () => {
  async function behind(edit) {
    const { url } = await ownServer('--base', '/arcade', '--trust-proxy');
    const [, lines] = /```nginx\n(.*?)```/s.exec(readFileSync('docs/hosting.md', 'utf8'));
    const nginx = await startNginx(edit(lines.replace('4600', new URL(url).port)));
    onTestFinished(() => nginx.stop());
    return `${nginx.url}arcade/`;
  }

  test("a room is played with the manual's lines", async () => {
    const url = await behind((lines) => lines);
    const { code, link } = await openRoom(url, [HOP], { startWith: 2 });
    expect(link).toBe(`${url}#/room/${code}`);
    expect(await recadeJoin(link, '--players', '2', '--level', '10')).toMatchObject({ status: 0 });
    const [route] = (await call(url, `rooms/${code}`)).body.rounds[0].replays;
    expect(verify(await (await fetch(new URL(route, url))).text())).toMatchObject({ valid: true, value: 1 });
  });

  test('without its lines for WebSockets, a visitor is told what is missing', async () => {
    const url = await behind((lines) => lines.replace(/.*Upgrade.*/, ''));
    const { link } = await openRoom(url, [HOP], { key: keyOf('Host') });
    expect(await recadeJoin(link)).toMatchObject({ status: 2, stderr: expect.stringMatching(/WebSocket/) });
  });
});
