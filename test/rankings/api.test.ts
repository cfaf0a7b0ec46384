// The HTTP routes on both databases, in this process, with a clock that the tests turn.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { newRun, verify } from '../../src/index.ts';
import { createApi } from '../../src/server/http/api.ts';
import { routes } from '../../src/server/http/routes.ts';
import { shapes } from '../../src/server/http/shapes.ts';
import { createLog } from '../../src/server/log.ts';
import { openDatabase } from '../../src/server/storage/storage.ts';
import { Verifier } from '../../src/server/verifier.ts';
import { clientOf, coachedRun, quickRun } from './client.ts';
import { databaseKinds } from './databases.ts';

const HOUR = 3_600_000;
const workerFile = new URL('../../dist/verify-worker.js', import.meta.url);
const verifier = new Verifier({ workerFile });
afterAll(() => verifier.close());

describe.each(databaseKinds().all)('$name', ({ fresh }) => {
  let database = null;
  let clock = Date.parse('2030-05-10T12:00Z');
  let api = null;

  function start(parts = {}) {
    // Each look at the clock takes a minute, so that a ticket is older than its run is long.
    const now = () => {
      clock += 60_000;
      return clock;
    };
    const app = createApi({
      database,
      verifier,
      log: createLog('silent'),
      now,
      trustProxy: false,
      generatedNames: false,
      ...parts,
    });
    return clientOf((path, init) => app.request(`/${path}`, init));
  }

  beforeAll(async () => {
    database = await openDatabase((await fresh()).location);
    api = start();
  });
  afterAll(() => database.close());

  const total = async (board = 'blocks.classic') => (await api.board(board)).total;

  function expectProblem({ status, headers, body }, wanted, detail) {
    expect([status, headers.get('content-type'), body.detail]).toEqual([
      wanted,
      'application/problem+json',
      expect.stringMatching(detail),
    ]);
    expect(shapes.problem.parse(body).status).toBe(wanted);
  }

  test('a run goes from a ticket to the board, with the value that the server found, and can be watched', async () => {
    const ann = shapes.newPlayer.parse(await api.join('Ann'));
    const ticket = shapes.ticket.parse(await api.ticket(ann, 'zap.baby-zap'));
    expect(ticket).toMatchObject({
      board: 'zap.baby-zap.1',
      game: 'zap',
      config: { mode: 'baby-zap', fuel: 'threshold' },
    });
    expect((await api.ticket(ann, 'zap.baby-zap')).seed).not.toBe(ticket.seed);
    const replay = quickRun(ticket);
    const { status, body } = await api.submit(ann, ticket, { ...replay, claim: undefined, smuggled: 'x' });
    expect([status, body]).toEqual([201, { id: expect.any(Number), rank: 1, value: verify(replay).value }]);
    expect(shapes.page.parse(await api.board('zap.baby-zap.1'))).toEqual({
      total: 1,
      entries: [{ ...body, name: 'Ann', at: new Date(clock).toISOString(), imported: false }],
    });
    expect((await api.call('GET', `runs/${body.id}`)).body).toEqual(replay);
    expect(shapes.boards.parse((await api.call('GET', 'boards')).body)).toContainEqual(
      expect.objectContaining({ board: 'zap.baby-zap.1', total: 1 }),
    );
  });

  test('only the hash of a token is stored, and the token is a recovery code', async () => {
    const { id, name, token } = (await api.call('POST', 'players')).body;
    expect(name).toMatch(/^\w+ \w+ \d\d$/);
    expect(
      JSON.stringify(await database.read(({ sql }) => sql.selectFrom('players').selectAll().execute())),
    ).not.toContain(token);
    expect((await api.call('GET', 'players/me', { token })).body).toEqual({ id, name });
    expectProblem(
      await api.call('POST', 'tickets', { token: `${token}x`, body: { board: 'blocks.classic' } }),
      401,
      /token/,
    );
  });

  test("an altered score, a repeated run and another player's replay each add no entry", async () => {
    const [ann, bob] = [await api.join('Ann'), await api.join('Bob')];
    const first = await api.enter(ann);
    const before = await total();
    expect(await api.submit(ann, first.ticket, JSON.stringify(first.replay, null, 1))).toMatchObject({
      status: 200,
      body: first.body,
    });
    expectProblem(await api.submit(ann, first.ticket, quickRun(first.ticket, 5)), 409, /another run/);
    expectProblem(await api.submit(bob, first.ticket, first.replay), 403, /another player/);
    const ticket = await api.ticket(bob, 'blocks.classic');
    expectProblem(await api.submit(bob, ticket, first.replay), 422, /ticket's seed/);
    expectProblem(
      await api.submit(bob, ticket, { ...quickRun(ticket), claim: { outcome: 'lost', score: 1e6 } }),
      422,
      /claims the score/,
    );
    expect(await total()).toBe(before);
    expect((await api.submit(bob, ticket, quickRun(ticket))).status).toBe(201);
  });

  test('a run that breaks the terms is refused with its cause', async () => {
    const player = await api.join('Cy');
    const ticket = await api.ticket(player, 'blocks.classic');
    const before = await total();
    for (const [replay, cause] of [
      [{ ...quickRun(ticket), assists: ['undo'] }, /assisted/],
      [newRun('blocks', ticket.config, ticket.seed).replay(), /not finished/],
      [quickRun({ ...ticket, config: { mode: 'classic', queue: 'IIII' } }), /default settings/],
      [quickRun({ ...ticket, config: { mode: 'ultra' } }), /ticket is for blocks.classic/],
      [coachedRun(ticket, 16, 3), /more than 15 pieces/],
      [{ ...quickRun(ticket), ticks: 60 * 3600 }, /longer than the time/],
      [{ ...quickRun(ticket), rules: 9 }, /Update Recade/],
    ]) {
      expectProblem(await api.submit(player, ticket, replay), 422, cause);
    }
    const sprint = await api.ticket(player, 'blocks.sprint');
    expectProblem(await api.submit(player, sprint, quickRun(sprint)), 422, /Only a win/);
    expect(await total()).toBe(before);
    expect((await api.submit(player, ticket, coachedRun(ticket, 16, 4))).status).toBe(201);
  });

  test('a ticket expires after a day, but its entry can still be asked for', async () => {
    const player = await api.join('Di');
    const [spent, unused] = [await api.enter(player), await api.ticket(player, 'blocks.classic')];
    clock += 24 * HOUR;
    expectProblem(await api.submit(player, unused, quickRun(unused)), 410, /day old/);
    expect((await api.submit(player, spent.ticket, spent.replay)).status).toBe(200);
    const behind = start({ now: () => clock - 48 * HOUR });
    expect((await behind.submit(player, spent.ticket, spent.replay)).status).toBe(200);
  });

  test('a daily has one seed and one try, within a day of the date, and its replays stay private', async () => {
    clock = Date.parse('2030-06-10T12:00Z');
    const [ann, bob] = [await api.join('Ann'), await api.join('Bob')];
    const board = 'zap.baby-zap@2030-06-09';
    const { ticket, body } = await api.enter(ann, board);
    expect([ticket.seed, (await api.ticket(bob, board)).seed]).toEqual([board, board]);
    expect(await api.ticket(ann, board)).toEqual(ticket);
    expect((await api.ticket(ann, 'zap.baby-zap@2030-06-11')).seed).toBe('zap.baby-zap@2030-06-11');
    for (const day of ['08', '12']) expect((await api.ticket(ann, `zap.baby-zap@2030-06-${day}`)).code).toBe('closed');

    clock = Date.parse('2030-06-11T11:00Z');
    const late = await api.join('Late');
    expect((await api.ticket(late, board)).code).toBe('closed');
    expectProblem(await api.call('GET', `runs/${body.id}`, { token: bob.token }), 403, /private/);
    expect((await api.call('GET', `runs/${body.id}`, { token: ann.token })).status).toBe(200);
    clock = Date.parse('2030-06-12T00:00Z');
    expect((await api.call('GET', `runs/${body.id}`)).status).toBe(200);
  });

  test('players delete their own entries only, and a deleted run cannot come back', async () => {
    const [ann, bob] = [await api.join('Ann'), await api.join('Bob')];
    const { body, ticket, replay } = await api.enter(ann, 'blocks.ultra');
    expect((await api.call('GET', 'boards/blocks.ultra', ann)).body).toMatchObject({
      myRank: 1,
      entries: [{ mine: true }],
    });
    expectProblem(await api.call('DELETE', `runs/${body.id}`, bob), 403, /owner/);
    expect((await api.call('DELETE', `runs/${body.id}`, ann)).status).toBe(204);
    expectProblem(await api.call('GET', `runs/${body.id}`), 404, /no such run/);
    expectProblem(await api.submit(ann, ticket, replay), 409, /deleted/);
    expect(await total('blocks.ultra')).toBe(0);
  });

  test('names in any script survive, follow a rename, and can be left to the host', async () => {
    const player = await api.join('x');
    await api.enter(player, 'blocks.marathon');
    for (const name of ['李雷', 'Алёна', 'محمد', '👩‍👩‍👧', '<b>x</b>', '=1+1']) {
      await api.call('PATCH', 'players/me', { token: player.token, body: { name } });
      expect((await api.board('blocks.marathon', new URLSearchParams({ name }))).entries).toMatchObject([{ name }]);
    }
    expectProblem(await api.call('POST', 'players', { body: { name: '\u3164' } }), 400, /visible/);
    const strict = start({ generatedNames: true });
    expect((await strict.join('Mine')).name).not.toBe('Mine');
    expectProblem(
      await strict.call('PATCH', 'players/me', { token: player.token, body: { name: 'Mine' } }),
      403,
      /host/,
    );
  });

  test('bad requests get a 4xx that names the cause', async () => {
    const { token } = await api.join('Eve');
    for (const [method, path, body, status, cause] of [
      ['POST', 'players', '{"name":', 400, /cut off/],
      ['POST', 'players', { name: 7 }, 400, /request.name must be text/],
      ['POST', 'players', { name: 'x'.repeat(5000) }, 413, /larger/],
      ['POST', 'tickets', { board: 'dash.random' }, 404, /no board/],
      ['POST', 'runs', `{"replay":${'['.repeat(1e6)}`, 400, /nested/],
      ['POST', 'runs', ' '.repeat(9e6), 413, /larger/],
      ['POST', 'runs', { ticket: 'a' }, 400, /request.replay/],
      ['POST', 'runs', { ticket: '\u0000', replay: {} }, 404, /no such ticket/],
      ['GET', 'boards/blocks.classic?from=5&to=4', undefined, 400, /backwards/],
      ['GET', 'boards/blocks.classic?from=1e99', undefined, 400, /query.from/],
      ['GET', 'runs/99999999999999999999', undefined, 404, /no such run/],
      ['PUT', 'boards', undefined, 404, /no such route/],
    ]) {
      expectProblem(await api.call(method, path, { token, body }), status, cause);
    }
  });

  test('a full queue, and a run that takes too long, get a 503 with Retry-After', async () => {
    const player = await api.join('Flo');
    const ticket = await api.ticket(player, 'blocks.classic');
    const [narrow, hasty] = [new Verifier({ workerFile, capacity: 1 }), new Verifier({ workerFile, timeLimitMs: 0 })];
    const submit = (through) => start({ verifier: through }).submit(player, ticket, quickRun(ticket));
    for (const answer of [await narrow.admit(new Uint8Array(), () => submit(narrow)), await submit(hasty)]) {
      expect([answer.status, answer.headers.get('retry-after')]).toEqual([503, '5']);
    }
    expect((await submit(narrow)).status).toBe(201);
    await Promise.all([narrow.close(), hasty.close()]);
  });

  test("an honest run is verified beside long ones, and one player's wait in line", async () => {
    const [eve, ann] = [await api.join('Eve'), await api.join('Ann')];
    const narrow = new Verifier({ workerFile, capacity: 1 });
    const through = start({ verifier: narrow });
    const long = JSON.stringify({ ticket: 'none', replay: {} }).padEnd(300_000);
    const flood = Array.from({ length: 5 }, () => through.call('POST', 'runs', { token: eve.token, body: long }));
    expect((await Promise.all(flood)).map(({ status }) => status)).toEqual([404, 404, 404, 404, 404]);
    expect((await narrow.admit(Buffer.from(long), () => through.enter(ann))).status).toBe(201);
    await narrow.close();
  });

  test("joining is limited by address, and only a trusted proxy's word counts", async () => {
    for (const trustProxy of [true, false]) {
      const limited = start({ trustProxy });
      const join = (from) =>
        limited.call('POST', 'players', { body: { name: '' }, headers: { 'X-Forwarded-For': from } });
      for (let attempt = 0; attempt < 300; attempt++) await join(`claimed-${attempt}, school`);
      const refused = await join('school');
      expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
      expect((await join('home')).status).toBe(trustProxy ? 400 : 429);
    }
  });

  test('a long write delays others, but is no outage and holds up no reader', async () => {
    let release = null;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const long = database.write(() => held);
    const joining = Promise.all([1, 2, 3].map(() => api.call('POST', 'players')));
    expect((await api.call('GET', 'health')).status).toBe(200);
    // Longer than a connection is given to open.
    setTimeout(release, 5500);
    await long;
    expect((await joining).map(({ status }) => status)).toEqual([201, 201, 201]);
  });

  test('the OpenAPI document describes every route', async () => {
    const { paths } = (await api.call('GET', 'openapi.json')).body;
    const described = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    expect(described.sort()).toEqual(Object.keys(routes).sort());
    expect(paths['/levels'].post).toMatchObject({
      description: expect.stringContaining('host lets publish'),
      security: [{ token: [] }],
    });
  });
});
