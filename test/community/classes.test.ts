import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { newRun, verify } from '../../src/index.ts';
import { playByCoach } from '../../src/library/any-game.ts';
import { ROOM_PROTOCOL } from '../../src/rooms/protocol.ts';
import { clientAt } from '../rankings/client.ts';
import { databaseKinds } from '../rankings/databases.ts';
import { serve } from '../serve.ts';
import { community, dashLevel, packTask, play } from './client.ts';
import { inProcess } from './server.ts';

const open = inProcess();
const { all, sqlite } = databaseKinds();
const [PAR, SLOW, CRASH] = ['33', '12111', '2'];
const NO_HELP = { allowed: { hint: false, auto: false, undo: true } };

describe.each(all)('$name', ({ fresh }) => {
  async function start(pupils = ['Zoë', 'Quimby']) {
    const place = await fresh();
    const server = await open(place);
    const teacher = await server.api.join('Teacher');
    const lesson = await server.api.openClass(teacher, pupils);
    const idOf = async (name) => (await lesson.progress()).pupils.find((pupil) => pupil.name === name).id;
    const status = async (who) => (await server.api.as(who, 'GET', `${lesson.at}/work`)).status;
    return { ...server, place, teacher, lesson, idOf, status };
  }

  test('each name is picked once, in any Unicode form, unless pupils type their own', async () => {
    const { api, teacher, lesson } = await start(['Zoë', 'Sam', 'Sam']);
    expect(await lesson.progress()).toMatchObject({
      link: expect.stringContaining(`#/class/${lesson.code}`),
      grid: null,
    });
    const both = await Promise.all(
      ['Zoe\u0308', 'ZOË'].map((name) => api.as(undefined, 'POST', `${lesson.at}/pupils`, { name })),
    );
    expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect(await api.get(`classes/${lesson.code.toLowerCase()}`)).toMatchObject({
      name: '7b',
      freeNames: ['Sam', 'Sam 2'],
    });
    expect((await lesson.enter('Kim')).code).toBe('not-found');
    await api.as(teacher, 'PATCH', lesson.at, { typesNames: true, addPupils: ['Sam'] });
    expect([(await lesson.enter('Kim')).token, (await lesson.enter('shit')).code]).toEqual([
      expect.any(String),
      'offensive',
    ]);
    expect((await lesson.progress()).pupils.map(({ name }) => name)).toEqual(['Zoë', 'Sam', 'Sam 2', 'Sam 3', 'Kim']);
    expect((await api.get('classes', teacher)).classes).toEqual([{ code: lesson.code, name: '7b', pupils: 5 }]);
  });

  test('the teacher frees a name, moves it to another device, or changes it', async () => {
    const { api, teacher, lesson, idOf, status } = await start();
    const pupil = `${lesson.at}/pupils/${await idOf('Zoë')}`;
    const id = await lesson.set(packTask(1));
    const wrong = await lesson.enter('Zoë');
    await api.as(teacher, 'DELETE', `${pupil}/device`);
    expect([await status(wrong), (await lesson.handIn(wrong, id, 0, play(dashLevel(1), PAR))).status]).toEqual([
      401, 401,
    ]);
    const first = await lesson.enter('Zoë');
    const key = (await api.as(teacher, 'POST', `${pupil}/moves`)).body.link.split('move=')[1];
    const move = () => api.as(undefined, 'POST', `${lesson.at}/pupils`, { key });
    expect([await status(first), (await lesson.enter('Zoë')).code]).toEqual([200, 'name-taken']);
    const second = (await move()).body;
    expect([await status(first), await status(second), (await move()).status]).toEqual([401, 200, 410]);
    expect((await api.as(teacher, 'PATCH', pupil, { name: 'quimby' })).status).toBe(409);
    await api.as(teacher, 'PATCH', pupil, { name: 'Zo' });
    expect((await api.get('players/me', second)).pupil).toEqual({ class: lesson.code, name: 'Zo' });
  });

  test('the grid has tries, results against par, lateness and the level that the class is stuck on', async () => {
    const { api, teacher, lesson, idOf, clock } = await start();
    const [zoe, quimby] = [await lesson.enter('Zoë'), await lesson.enter('Quimby')];
    const id = await lesson.set(packTask(0, 1, 2), {
      ...NO_HELP,
      deadline: new Date(clock.time + 3_600_000).toISOString(),
    });
    const handIn = (who, item, moves, tryId, assists) =>
      lesson.handIn(who, id, item, play(dashLevel(item), moves, assists), tryId);
    expect((await handIn(zoe, 0, SLOW, 'a', ['undo'])).body).toEqual({ won: true });
    for (const [moves, tryId] of [
      ['3', 'b'],
      ['31', 'b'],
      ['11', 'c'],
      ['11', 'c'],
      ['1', 'd'],
    ])
      await handIn(zoe, 1, moves, tryId);
    await handIn(quimby, 2, CRASH, 'a');
    for (const help of ['hint', 'auto', 'takeover'])
      expect((await handIn(quimby, 0, PAR, 'x', [help])).body.code).toBe('help-forbidden');
    expect((await lesson.handIn(quimby, id, 0, play(dashLevel(1), PAR))).body.detail).toMatch(/another level/);
    expect((await handIn(quimby, 3, PAR)).status).toBe(404);
    clock.time += 3_600_000;
    await handIn(quimby, 0, PAR, 'b');

    const { grid, revision } = await lesson.progress();
    const [zoeId, quimbyId] = [await idOf('Zoë'), await idOf('Quimby')];
    expect(grid).toMatchObject({ stuck: 1, items: [{ name: 'Level 0', par: 2 }, { par: 2 }, { par: 2 }] });
    const cellsOf = (pupil) =>
      grid.cells.filter((cell) => cell.pupil === pupil).sort((one, other) => one.item - other.item);
    expect([cellsOf(zoeId), cellsOf(quimbyId)]).toMatchObject([
      [
        { item: 0, state: 'won', tries: 1, value: 5, helped: true, late: false },
        { item: 1, state: 'trying', tries: 3, value: null },
      ],
      [
        { item: 0, state: 'won', tries: 1, value: 2, helped: false, late: true },
        { item: 2, state: 'trying', tries: 1 },
      ],
    ]);
    const replay = await api.get(`${lesson.at}/assignments/${id}/items/1/replays/${zoeId}`, teacher);
    expect(verify(replay)).toMatchObject({ valid: true, outcome: 'lost' });
    expect((await api.as(teacher, 'GET', `${lesson.at}/progress?since=${revision}`)).status).toBe(204);

    const own = await api.get(`${lesson.at}/work`, zoe);
    expect(own.assignments).toMatchObject([{ id, size: 3, ...NO_HELP, cells: [{ pupil: zoeId }, { pupil: zoeId }] }]);
    expect(JSON.stringify(own)).not.toMatch(/Quimby/);
  });

  test('a mode is won by reaching its goal, and a pack that cannot be won is not set', async () => {
    const { api, teacher, lesson } = await start();
    const zoe = await lesson.enter('Zoë');
    const run = newRun('zap', { mode: 'baby-zap' }, 'goal');
    playByCoach(run);
    const won = async (goal, replay = run.replay()) =>
      (await lesson.handIn(zoe, await lesson.set({ kind: 'mode', game: 'zap', mode: 'baby-zap', goal }), 0, replay))
        .body;
    const { value } = run.status();
    expect([await won(value), await won(value + 1), await won(null)]).toEqual([
      { won: true },
      { won: false },
      { won: true },
    ]);
    expect((await won(null, newRun('zap', { mode: 'baby-zap', fuel: 'spend' }, 'x').replay())).detail).toMatch(
      /default settings/,
    );
    const task = packTask(1);
    task.pack.levels[0].level.tiles = '_^^^_';
    expect((await api.as(teacher, 'POST', `${lesson.at}/assignments`, { title: 'No', task })).body.detail).toMatch(
      /cannot be won/,
    );
  });

  test('a class has its own boards, and its names appear nowhere outside it', async () => {
    const { api, host, teacher, lesson } = await start();
    const quimby = await lesson.enter('Quimby');
    const entry = (await api.enter(quimby)).body.id;
    await api.enter(teacher);
    const level = await api.publish(quimby, dashLevel(1));
    await api.handIn(quimby, level, play(dashLevel(1), PAR));
    expect(await api.get(`${lesson.at}/boards/blocks.classic`, quimby)).toMatchObject({
      total: 1,
      entries: [{ id: entry, name: 'Quimby' }],
    });
    const { id, name } = await api.get('players/me', quimby);
    for (const path of [
      'boards/blocks.classic',
      `runs/${entry}/player`,
      `players/${id}`,
      'levels',
      `levels/${level}/wins`,
      'host/players',
      'host/overview',
    ]) {
      const text = JSON.stringify(await api.get(path, host));
      expect([text.includes(name), text.includes('Quimby')], path).toEqual([true, false]);
    }
  });

  test('the end of a lesson signs everyone out, takes their last work, and keeps it for their next sign-in', async () => {
    const { api, teacher, lesson, status } = await start();
    const [zoe, id] = [await lesson.enter('Zoë'), await lesson.set(packTask(1))];
    await api.as(teacher, 'DELETE', `${lesson.at}/devices`);
    expect([await status(zoe), (await api.as(zoe, 'GET', 'players/me')).status]).toEqual([401, 401]);
    await lesson.handIn(zoe, id, 0, play(dashLevel(1), PAR));
    await api.as(zoe, 'PUT', `${lesson.at}/locker`, { shelves: ['draft'] });
    const again = await lesson.enter('Zoë');
    expect((await api.get(`${lesson.at}/work`, again)).assignments).toMatchObject([{ cells: [{ state: 'won' }] }]);
    expect([
      await api.get(`${lesson.at}/locker`, again),
      await api.get(`${lesson.at}/locker`, await lesson.enter('Quimby')),
    ]).toEqual([{ shelves: ['draft'] }, {}]);
  });

  test.each(['its teacher', 'the host, with its teacher'])(
    'a class deleted by %s leaves no token and no name',
    async (by) => {
      const { api, host, teacher, lesson, database, place } = await start();
      const id = await lesson.set(packTask(1));
      const leaving = await lesson.enter('Quimby');
      await api.as(teacher, 'DELETE', `${lesson.at}/devices`);
      const quimby = await lesson.enter('Quimby');
      await lesson.handIn(quimby, id, 0, play(dashLevel(1), PAR));
      await api.as(quimby, 'PUT', `${lesson.at}/locker`, {});
      await api.enter(quimby);
      await api.publish(quimby, dashLevel(1, 'By Quimby'));
      await api.as(teacher, 'POST', `${lesson.at}/rooms`);
      const deleted = await (by === 'its teacher'
        ? api.as(teacher, 'DELETE', lesson.at)
        : api.as(host, 'DELETE', `host/players/${teacher.id}`));
      expect(deleted.status).toBe(204);
      for (const who of [quimby, leaving])
        expect((await lesson.handIn(who, id, 0, play(dashLevel(1), PAR))).status).toBe(401);

      const filled = await database.read(async ({ sql }) => {
        const found = {};
        for (const { name } of await sql.introspection.getTables())
          found[name] = await sql.selectFrom(name).selectAll().execute();
        return Object.entries(found).filter(([, rows]) => rows.length > 0);
      });
      const mayStay = [
        'ledger',
        'nodes',
        'host_log',
        'host_secrets',
        by === 'its teacher' ? 'players' : 'removed_tokens',
      ];
      expect(filled.map(([name]) => name).filter((name) => !mayStay.includes(name))).toEqual([]);
      const { data } = place.location;
      const files = data ? readdirSync(data).map((file) => readFileSync(join(data, file), 'latin1')) : [];
      expect([JSON.stringify(filled), ...files].filter((text) => /quimby/i.test(text))).toHaveLength(0);
    },
  );
});

test("a pupil has their class's name in its room, and their generated one in any other", async () => {
  const server = await serve((await sqlite.fresh()).flags);
  onTestFinished(() => server.stop());
  const api = community(clientAt(server.url));
  const teacher = await api.join('Teacher');
  const lesson = await api.openClass(teacher, ['Quimby']);
  const quimby = await lesson.enter('Quimby');
  const [own, other] = [
    (await api.as(teacher, 'POST', `${lesson.at}/rooms`)).body,
    (await api.as(teacher, 'POST', 'rooms')).body,
  ];
  const namesIn = async ({ code }) => {
    await api.as(quimby, 'POST', `rooms/${code}/seats`, {
      protocol: ROOM_PROTOCOL,
      key: 'k'.repeat(16),
      role: 'player',
      name: 'Quimby',
    });
    return (await api.get(`rooms/${code}`, teacher)).players.map(({ name }) => name);
  };
  await expect.poll(() => namesIn(own), { timeout: 30_000 }).toEqual(['Quimby']);
  await expect.poll(() => namesIn(other), { timeout: 30_000 }).toEqual([(await api.get('players/me', quimby)).name]);
  expect((await api.get(`${lesson.at}/work`, quimby)).room).toBe(own.code);
});
