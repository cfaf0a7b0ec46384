// Calls every route as every role. Who is let in is written out here, apart from the routes' own declarations.
import { expect, test } from 'vitest';
import { routes } from '../../src/server/http/routes.ts';
import { databaseKinds } from '../rankings/databases.ts';
import { dashLevel, play } from './client.ts';
import { inProcess } from './server.ts';

const open = inProcess();
const { sqlite } = databaseKinds();

const PLAYERS = ['player', 'named', 'author', 'winner', 'teacher', 'pupil', 'other teacher', 'other pupil'];
const EVERYONE = ['stranger', 'impostor', 'removed', 'banned', 'signed out', 'host', ...PLAYERS];
const NOT_BANNED = EVERYONE.filter((role) => role !== 'banned');

/** The first pattern that fits a route counts. The server is one on which only named players may do things. */
const ADMITTED = [
  [/^POST \/host\/sessions$/, EVERYONE],
  [/ \/host\//, ['host']],
  [/^POST \/(levels|packs|rooms|classes)$/, ['named']],
  [/ \/rooms\/{code}/, NOT_BANNED],
  [/^GET \/classes$/, PLAYERS],
  [/^GET \/classes\/{code}$|^POST \/classes\/{code}\/pupils$/, EVERYONE],
  [/^GET \/classes\/{code}\/(assignments\/{id}|boards\/{board})$/, ['teacher', 'pupil']],
  [/^POST \/classes.*\/tries$|^PUT \/classes.*\/locker$/, ['signed out', 'pupil']],
  [/ \/classes\/{code}\/(work|locker|devices\/this)$/, ['pupil']],
  [/ \/classes\//, ['teacher']],
  // A pupil's name is the teacher's to choose.
  [/^PATCH \/players\/me$/, PLAYERS.filter((role) => !role.endsWith('pupil'))],
  [/^DELETE \/gallery\/{id}$|\/failures$/, ['author']],
  [/\/wins\/{player}$/, ['author', 'winner']],
  [/\/players\/me$|\/tickets$|^POST \/runs$|^DELETE \/runs|\/(tries|like|report)$/, PLAYERS],
  [/^POST \/players$|^GET \/(health|boards|players\/{id}|runs|levels|packs|gallery|ladders)/, EVERYONE],
];

async function castOn({ api, host }) {
  const cast = { stranger: undefined, impostor: { token: 'nobody' }, host };
  for (const role of ['removed', 'banned', 'player', 'named', 'author', 'winner', 'teacher', 'other teacher'])
    cast[role] = await api.join(role);
  const level = await api.publish(cast.author, dashLevel(1));
  await api.handIn(cast.winner, level, play(dashLevel(1), '33'));
  const [lesson, other] = [await api.openClass(cast.teacher, []), await api.openClass(cast['other teacher'], [])];
  cast['signed out'] = await lesson.enter('Pia');
  await api.as(cast.teacher, 'DELETE', `${lesson.at}/devices`);
  cast.pupil = await lesson.enter('Pia');
  cast['other pupil'] = await other.enter('Pia');
  await api.as(host, 'DELETE', `host/players/${cast.removed.id}`);
  await api.as(host, 'PATCH', `host/players/${cast.banned.id}`, { banned: true });
  await api.as(host, 'PATCH', `host/players/${cast.named.id}`, { permits: ['classes', 'rooms', 'publishing'] });
  await api.as(host, 'PATCH', 'host/settings', { classes: 'named', rooms: 'named', publishing: 'named' });
  return { cast, level, lesson };
}

test.each(Object.keys(routes))('%s admits just those whom it should', async (name) => {
  const server = await open(await sqlite.fresh());
  const { cast, level, lesson } = await castOn(server);
  const [method, path] = name
    .replace(/(levels|gallery)\/{id}/, `$1/${level}`)
    .replace('classes/{code}', lesson.at)
    .replace('{player}', cast.winner.id)
    .replace('{board}', 'blocks.classic')
    .replace(/{\w+}/g, '1')
    .split(' /');
  const wanted = ADMITTED.find(([pattern]) => pattern.test(name))[1];
  const admitted = [];
  // Those who may come last, since one of them may delete what the route is about.
  for (const role of [...EVERYONE.filter((each) => !wanted.includes(each)), ...wanted]) {
    const { status } = await server.api.as(cast[role], method, path);
    expect(status).toBeLessThan(500);
    if (status !== 401 && status !== 403) admitted.push(role);
  }
  expect(admitted).toEqual(wanted);
});

test("a class's room admits its teacher and pupils alone", async () => {
  const server = await open(await sqlite.fresh());
  const { cast, lesson } = await castOn(server);
  const { code } = (await server.api.as(cast.teacher, 'POST', `${lesson.at}/rooms`)).body;
  for (const [method, path] of [
    ['GET', ''],
    ['POST', '/seats'],
    ['GET', '/rounds/1/replays/0'],
  ]) {
    const admitted = [];
    for (const role of EVERYONE)
      if ((await server.api.as(cast[role], method, `rooms/${code}${path}`)).status !== 403) admitted.push(role);
    expect(admitted).toEqual(['teacher', 'pupil']);
  }
});
