// The routes in this process, on a fresh database, with a clock that the tests turn.
import { afterAll, onTestFinished } from 'vitest';
import { levelFile } from '../../src/formats/level-file.ts';
import { newRun } from '../../src/index.ts';
import { solveLevel } from '../../src/library/any-game.ts';
import { createApi } from '../../src/server/http/api.ts';
import { createLog } from '../../src/server/log.ts';
import { Rooms } from '../../src/server/rooms/rooms.ts';
import { RoomStore } from '../../src/server/rooms/store.ts';
import { newHostLink } from '../../src/server/services/host-sessions.ts';
import { openDatabase } from '../../src/server/storage/storage.ts';
import { Verifier } from '../../src/server/verifier.ts';
import { clientOf } from '../rankings/client.ts';

/** Each number gives another Dash level, whose one hazard is a spike on tile 2. */
export function dashLevel(number, name = `Level ${number}`) {
  return levelFile('dash', name, { tiles: '__^____', energy: 20 + number, target: 0 });
}

export function play({ game, level, seed }, inputs, assists = []) {
  const run = newRun(game, { mode: 'level', level }, seed);
  for (const input of inputs) run.apply(input);
  return { ...run.replay(), assists };
}

export const keyIn = (link) => new URLSearchParams(link.split('?')[1]).get('key');

/** Adds the gallery's and the console's calls to a client. */
export function community(client) {
  return {
    ...client,
    get: async (path, who) => (await client.call('GET', path, { token: who?.token })).body,
    as: (who, method, path, body) => client.call(method, path, { token: who?.token, body }),
    offer: ({ token }, level, more = {}) =>
      client.call('POST', 'levels', { token, body: { level, replay: solveLevel(level).replay, ...more } }),
    async publish(who, level, more) {
      return (await this.offer(who, level, more)).body.id;
    },
    handIn: ({ token }, id, replay, tryId) =>
      client.call('POST', `levels/${id}/tries`, { token, body: { replay, id: tryId } }),
    signIn: async (link) => (await client.call('POST', 'host/sessions', { body: { key: keyIn(link) } })).body,
  };
}

/** Call it at the top of a file. It returns what opens a server for one test. */
export function inProcess() {
  const verifier = new Verifier({ workerFile: new URL('../../dist/verify-worker.js', import.meta.url) });
  afterAll(() => verifier.close());
  return async ({ location, flags }, options = {}) => {
    const database = await openDatabase(location);
    onTestFinished(() => database.close());
    const clock = { time: Date.now() };
    // Each look at the clock takes ten seconds, so that a ticket is older than its run is long.
    const now = () => {
      clock.time += 10_000;
      return clock.time;
    };
    const log = createLog('silent');
    const app = createApi({
      database,
      openDatabaseAgain: () => openDatabase(location),
      verifier,
      rooms: new Rooms({ store: new RoomStore(database, Date.now), log }),
      address: { host: '127.0.0.1', base: '' },
      log,
      now,
      trustProxy: false,
      generatedNames: false,
      ...options,
    });
    const api = community(clientOf((path, init) => app.request(`/${path}`, init)));
    const hostLink = async () => (await database.write((transaction) => newHostLink(transaction, now()))).link;
    return { api, app, database, clock, flags, hostLink, host: await api.signIn(await hostLink()) };
  };
}
