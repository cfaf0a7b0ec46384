import { describe, expect, test } from 'vitest';
import { levelFile } from '../../src/formats/level-file.ts';
import { completeLevel } from '../../src/games/bubbles/rules/level.ts';
import { verify } from '../../src/index.ts';
import { solveLevel } from '../../src/library/any-game.ts';
import { addPublication } from '../../src/server/storage/publications.ts';
import { databaseKinds } from '../rankings/databases.ts';
import { dashLevel, play } from './client.ts';
import { inProcess } from './server.ts';

const open = inProcess();
const [PAR, SLOW, CRASH] = ['33', '12111', '2'];
const BUBBLES = levelFile('bubbles', 'Pair', completeLevel({ rows: ['.....bb'], shots: 2 }), 'deal');

describe.each(databaseKinds().all)('$name', ({ fresh }) => {
  async function start() {
    const server = await open(await fresh());
    const [ann, bob, cy] = [await server.api.join('Ann'), await server.api.join('Bob'), await server.api.join('Cy')];
    const names = async (query, who) => (await server.api.get(`levels?${query}`, who)).levels.map(({ name }) => name);
    return { ...server, ann, bob, cy, names };
  }

  test('a level is taken only with a replay that wins it', async () => {
    const { api, ann, names } = await start();
    const level = dashLevel(1);
    const refusals = [
      [level, undefined, /has no replay/],
      [level, play(level, CRASH), /does not win/],
      [level, play(level, '3'), /does not win/],
      [level, play(dashLevel(2), PAR), /another level/],
      [level, { ...play(level, CRASH), claim: { outcome: 'won' } }, /claims the outcome/],
      [level, solveLevel(BUBBLES).replay, /another game/],
      [{ ...BUBBLES, seed: 'other' }, solveLevel(BUBBLES).replay, /another deal/],
      [{ ...level, level: { tiles: 'x' } }, play(level, PAR), /tile 0/i],
    ];
    for (const [file, replay, reason] of refusals) {
      const { status, body } = await api.as(ann, 'POST', 'levels', { level: file, replay });
      expect([status, body.detail]).toEqual([422, expect.stringMatching(reason)]);
    }
    expect(await names('')).toEqual([]);

    const own = await api.offer(ann, level, { replay: play({ ...level, seed: 'any' }, SLOW) });
    expect(own).toMatchObject({ status: 201, body: { link: expect.stringMatching(/#\/gallery\/\w{12}$/) } });
    expect(await api.get(`levels/${own.body.id}`)).toEqual(level);
    await api.publish(ann, BUBBLES);
    expect((await api.get('levels')).levels).toMatchObject([
      { name: 'Pair', game: 'bubbles', par: 1 },
      { id: own.body.id, name: 'Level 1', author: 'Ann', par: 2, plays: 0, clears: 0, likes: 0, level: level.level },
    ]);
    expect(await names('game=dash')).toEqual(['Level 1']);
  });

  test('a level is known by its content, an edit is a new version, and a remix credits its source', async () => {
    const { api, ann, bob } = await start();
    const id = await api.publish(ann, dashLevel(1));
    for (const who of [ann, bob])
      expect(await api.offer(who, { ...dashLevel(1, 'Mine now'), seed: 'x' })).toMatchObject({
        status: 200,
        body: { id },
      });
    await api.handIn(bob, id, play(dashLevel(1), PAR));
    const edit = await api.publish(ann, { ...dashLevel(2), source: id });
    const remix = await api.publish(bob, { ...dashLevel(3), source: id });
    expect(await api.get(`gallery/${id}`)).toMatchObject({ name: 'Level 1', author: 'Ann', newer: { id: edit } });
    expect(await api.get(`gallery/${edit}`)).toMatchObject({ version: 2, source: { id }, plays: 0 });
    expect(await api.get(`gallery/${remix}`)).toMatchObject({ version: 1, source: { id, author: 'Ann' } });
    expect(await api.get(`levels/${edit}/wins`)).toEqual({ wins: [] });
  });

  test("the board has each player's best verified win, whose replays open to winners even after a withdrawal", async () => {
    const { api, ann, bob, cy, names } = await start();
    const level = dashLevel(1);
    const id = await api.publish(ann, level);
    const watch = (who) => api.as(who, 'GET', `levels/${id}/wins/${bob.id}`);
    expect((await api.handIn(bob, id, play(level, SLOW))).body).toEqual({ rank: 1 });
    expect((await api.handIn(cy, id, play(level, PAR, ['hint']))).body).toEqual({ rank: null });
    expect((await api.handIn(cy, id, play(dashLevel(2), PAR))).status).toBe(422);
    expect((await watch(cy)).body.code).toBe('private');
    expect((await api.handIn(cy, id, play(level, PAR))).body).toEqual({ rank: 1 });
    expect((await api.handIn(bob, id, play(level, PAR))).body).toEqual({ rank: 2 });
    expect((await api.handIn(bob, id, play(level, SLOW))).body).toEqual({ rank: 2 });
    expect((await api.get(`levels/${id}/wins`, bob)).wins).toMatchObject([
      { rank: 1, name: 'Cy', value: 2 },
      { rank: 2, name: 'Bob', value: 2, mine: true },
    ]);

    expect((await api.as(ann, 'DELETE', `gallery/${id}`)).status).toBe(204);
    expect([await names(''), await names('mine=1', ann)]).toEqual([[], ['Level 1']]);
    expect(await api.as(bob, 'GET', `levels/${id}`)).toMatchObject({ status: 410, body: { code: 'withdrawn' } });
    expect(verify((await watch(cy)).body)).toMatchObject({ valid: true, outcome: 'won', value: 2 });
    expect((await api.offer(bob, level)).body.state).toBe('withdrawn');
    expect((await api.offer(ann, level)).body.state).toBe('shown');
    expect((await api.get('levels')).levels).toMatchObject([{ plays: 2, clears: 2 }]);
  });

  test('the author sees how many tried and where they failed, and a try sent twice counts once', async () => {
    const { api, ann, bob, cy } = await start();
    const level = dashLevel(1);
    const id = await api.publish(ann, level);
    const tries = [
      [bob, CRASH, 'a'],
      [bob, CRASH, 'a'],
      [bob, '11', 'b'],
      [cy, '3', 'a'],
      [cy, CRASH, 'c'],
      [cy, PAR, 'c'],
    ];
    for (const [who, moves, tryId] of tries) await api.handIn(who, id, play(level, moves), tryId);
    expect(await api.get(`levels/${id}/failures`, ann)).toEqual({
      tries: 4,
      failures: 3,
      spots: [
        { spot: 2, count: 2 },
        { spot: 3, count: 1 },
      ],
    });
    const pair = await api.publish(ann, BUBBLES);
    await api.handIn(bob, pair, play(BUBBLES, ['fire -9 1']));
    expect((await api.get(`levels/${pair}/failures`, ann)).spots.map(({ spot }) => spot)).toEqual([5, 6]);
  });

  test('it sorts by new, liked and hard, and a player likes or reports once', async () => {
    const { api, host, ann, bob, cy, names } = await start();
    const ids = [];
    for (const number of [0, 1, 2]) ids.push(await api.publish(ann, dashLevel(number)));
    for (const [who, number] of [
      [bob, 0],
      [bob, 0],
      [cy, 0],
      [cy, 1],
      [bob, 2],
    ])
      await api.as(who, 'PUT', `gallery/${ids[number]}/like`);
    for (const _ of [1, 2]) await api.as(bob, 'DELETE', `gallery/${ids[2]}/like`);
    for (const who of [bob, cy]) await api.handIn(who, ids[1], play(dashLevel(1), CRASH));
    await api.handIn(bob, ids[0], play(dashLevel(0), CRASH));
    expect(await names('sort=new')).toEqual(['Level 2', 'Level 1', 'Level 0']);
    expect((await api.get('levels?sort=liked')).levels.map(({ likes }) => likes)).toEqual([2, 1, 0]);
    expect(await names('sort=hard')).toEqual(['Level 1', 'Level 0', 'Level 2']);
    for (const _ of [1, 2]) await api.as(cy, 'PUT', `gallery/${ids[0]}/report`, { reason: 'copy' });
    expect(await api.get(`gallery/${ids[0]}`, cy)).toMatchObject({ liked: true, reported: true });
    expect((await api.get('host/overview', host)).openReports).toBe(1);
    expect((await api.as(ann, 'GET', 'levels?sort=best')).status).toBe(400);
  });

  test('titles stay text, and any part of a title or an author is found in any script', async () => {
    const { api, host, ann, bob, names } = await start();
    const titles = [
      '<b>100%_とげ</b>',
      '100 tiles',
      'ΟΔΟΣΤΡΩΜΑ',
      'Straße 🦔',
      'a title that is much longer than any suffix is',
    ];
    for (const [number, title] of titles.entries())
      await api.publish(number === 1 ? bob : ann, dashLevel(number, title));
    const find = (text) => names(`q=${encodeURIComponent(text)}`);
    for (const title of titles) {
      const points = [...title];
      for (let from = 0; from < points.length; from += 2)
        for (const length of [1, 3, 40])
          expect(await find(points.slice(from, from + length).join(''))).toContain(title);
    }
    const expected = { '%': 0, _: 0, '%_と': 0, '</B>': 0, '100 ': 1, οδος: 2, STRASSE: 3, '🦔': 3, bOb: 1 };
    for (const [text, number] of Object.entries(expected))
      expect(await find(text), text).toEqual(text === '100 ' ? [titles[1], titles[0]] : [titles[number]]);
    for (const text of ['1_0', "' or 1=1 --", '\u0000x!', 'tiles bob', `${titles[4]} not`])
      expect(await find(text)).toEqual([]);
    await api.as(host, 'PATCH', `host/players/${bob.id}`, { name: '李雷' });
    expect([await find('bob'), await find('雷')]).toEqual([[], [titles[1]]]);
    for (const title of ['\u200b', 'a\u202eb', 'x'.repeat(61), 'shit level'])
      expect((await api.offer(ann, dashLevel(9, title))).status).toBe(400);
  });

  test('pages of every sort and search give each level once, in order', async () => {
    const { api, database, ann } = await start();
    const count = 450;
    await database.write(async (transaction) => {
      for (let number = 1; number <= count; number++) {
        const about = {
          author: ann.id,
          author_name: 'Ann',
          published_at: number,
          source: null,
          version: 1,
          pack_only: 0,
        };
        const name = `${number % 9 ? 'Hill' : 'Rare hill'} ${number}`;
        await addPublication(transaction, {
          ...about,
          id: `${number}`,
          kind: 'level',
          game: 'dash',
          rules: 1,
          name,
          content: '{}',
          par: 2,
        });
        await transaction.sql
          .updateTable('publications')
          .set({ likes: number % 4 })
          .where('number', '=', number)
          .execute();
      }
    });
    const all = Array.from({ length: count }, (_, index) => count - index);
    const liked = [...all].sort((one, other) => (other % 4) - (one % 4));
    const wanted = {
      'sort=new': all,
      'sort=liked': liked,
      'sort=liked&q=ill': liked,
      'sort=liked&q=rare': liked.filter((number) => number % 9 === 0),
    };
    for (const [query, numbers] of Object.entries(wanted)) {
      const found = [];
      for (let after = ''; after !== undefined; ) {
        const page = await api.get(`levels?${query}&after=${after}`);
        found.push(...page.levels.map(({ id }) => Number(id)));
        after = page.next;
      }
      expect(found, query).toEqual(numbers);
    }
  });

  test("a pack with the title of its author's earlier one is a new version of it", async () => {
    const { api, ann } = await start();
    const ids = [await api.publish(ann, dashLevel(1)), await api.publish(ann, dashLevel(2))];
    const offer = async (player, levels) => (await api.as(player, 'POST', 'packs', { name: 'Two', levels })).body.id;
    const [first, second] = [await offer(ann, [ids[0]]), await offer(ann, ids)];
    const others = await offer(await api.join('Zed'), [ids[1]]);
    expect(await api.get(`gallery/${first}`)).toMatchObject({ version: 1, newer: { id: second } });
    expect(await api.get(`gallery/${second}`)).toMatchObject({ version: 2, source: { id: first } });
    expect(await api.get(`gallery/${others}`)).toMatchObject({ version: 1, source: null });
  });

  test('a pack is made of published levels of one game, which are not listed by themselves', async () => {
    const { api, host, ann, names } = await start();
    const ids = [];
    for (const number of [2, 1]) ids.push(await api.publish(ann, dashLevel(number), { packOnly: true }));
    const offer = (levels) => api.as(ann, 'POST', 'packs', { name: 'Two', levels });
    expect((await offer([ids[0], 'aaaaaaaaaaaa'])).body.detail).toMatch(/Level 2 of the pack is not/);
    expect((await offer([ids[0], await api.publish(ann, BUBBLES)])).body.detail).toMatch(/one game/);
    expect((await offer(Array(101).fill(ids[0]))).status).toBe(400);
    const { status, body } = await offer(ids);
    expect([status, await offer(ids)]).toMatchObject([201, { status: 200, body: { id: body.id } }]);
    expect([await names('game=dash'), (await api.get('packs?q=tw')).packs]).toMatchObject([
      [],
      [{ name: 'Two', size: 2 }],
    ]);
    const file = { format: 'recade-pack', version: 1, game: 'dash', name: 'Two', author: 'Ann' };
    expect(await api.get(`packs/${body.id}`)).toMatchObject({ ...file, levels: [dashLevel(2), dashLevel(1)] });
    await api.as(host, 'PATCH', `host/gallery/${ids[0]}`, { hidden: true });
    expect((await api.get(`packs/${body.id}`)).levels).toMatchObject([dashLevel(1)]);
    await api.publish(ann, dashLevel(1));
    expect(await names('game=dash')).toEqual(['Level 1']);
  });
});
