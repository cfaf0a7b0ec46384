// Two servers that share PostgreSQL and Redis, behind a proxy that takes them in turn.
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { postgresFolder } from '../postgres.ts';
import { databaseKinds } from '../rankings/databases.ts';
import { REDIS, startRedis } from '../redis.ts';
import { serve } from '../serve.ts';
import { NGINX, startNginx } from './proxies.ts';
import { askForSeat, call, eventually, HOP, openRoom, recadeJoin, startRound, visit, win } from './visitors.ts';

const { postgres } = databaseKinds();

describe.runIf(postgresFolder && REDIS.path && NGINX.path)('two servers', () => {
  let [redis, servers, proxy] = [null, [], null];

  beforeEach(async () => {
    redis = await startRedis();
    const flags = [...(await postgres.fresh()).flags, '--redis', redis.url, '--trust-proxy'];
    servers = [await serve(flags), await serve(flags)];
    const upstream = servers.map(({ url }) => `server ${new URL(url).host};`).join(' ');
    const headers = { Upgrade: '$http_upgrade', Connection: '$http_connection', 'X-Forwarded-Host': '$http_host' };
    const lines = Object.entries(headers).map(([name, value]) => `proxy_set_header ${name} ${value};`);
    proxy = await startNginx(
      `location / { proxy_pass http://arcade; proxy_http_version 1.1; ${lines.join(' ')} }`,
      `upstream arcade { ${upstream} }`,
    );
  });
  afterEach(async () => {
    await Promise.all([proxy.stop(), ...servers.map((server) => server.stop())]);
    await redis.halt();
  });

  test('fill one room through both', async () => {
    const { code, link } = await openRoom(proxy.url, [HOP], { startWith: 22 });
    const direct = servers.map(({ url }) => recadeJoin(`${url}#/room/${code}`, '--level', '10'));
    const joined = await Promise.all([recadeJoin(link, '--players', '20', '--level', '9'), ...direct]);
    expect(joined.map(({ status, stderr }) => [status, stderr])).toEqual(Array(3).fill([0, '']));
    expect((await call(proxy.url, `rooms/${code}`)).body.rounds.map(({ places }) => places.length)).toEqual([22]);
  });

  test("killing a room's owner voids one round, and loses no points", async () => {
    const { code } = await openRoom(proxy.url, [HOP, HOP]);
    await askForSeat(servers[0].url, code, 'Host');
    const [host, ann] = [await visit(proxy.url, code, 'Host'), await visit(servers[1].url, code, 'Ann')];
    const pointsOf = ({ snapshot }) => snapshot.members.map(({ points }) => points);
    async function playRound() {
      await startRound(host, ann);
      win(ann);
      await eventually(() => host.round.figures[1][1]).toBe(1);
      win(host);
    }
    await playRound();
    await eventually(() => pointsOf(host)).toEqual([50, 100]);
    await startRound(host, ann);
    await servers[0].stop('SIGKILL');
    for (const client of [host, ann]) await eventually(() => client.snapshot.notice).toBe('voided');
    expect(pointsOf(ann)).toEqual([50, 100]);
    await playRound();
    for (const client of [host, ann]) await eventually(() => pointsOf(client)).toEqual([100, 200]);
    expect((await call(proxy.url, `rooms/${code}`)).body.rounds).toHaveLength(2);
  });

  test('with Redis gone people are told, a room under way and the rankings go on, and all recovers', async () => {
    const [{ url: owner }, { url: other }] = servers;
    const { code } = await openRoom(owner, [HOP]);
    await askForSeat(owner, code, 'Host');
    const host = await visit(other, code, 'Host');
    await redis.halt();
    const told = { status: 503, body: { detail: expect.stringMatching(/Rooms are out of order.*Redis/) } };
    expect([await call(owner, 'rooms', {}), await askForSeat(other, code, 'Ann')]).toMatchObject([told, told]);
    const { token } = (await call(other, 'players', {})).body;
    const ticket = await call(other, 'tickets', { board: 'blocks.sprint' }, { Authorization: `Bearer ${token}` });
    expect([ticket.status, (await call(other, 'health')).status, (await fetch(other)).status]).toEqual([201, 200, 200]);
    await startRound(host);
    win(host);
    await eventually(() => host.snapshot.phase).toBe('podium');
    await redis.start();
    await visit(other, code, 'Ann');
    await eventually(() => host.snapshot.members).toHaveLength(2);
    expect(host.states).toEqual([{ kind: 'connected' }]);
  });
});
