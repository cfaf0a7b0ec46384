// The routes in this process, on a fresh database, with a clock that the tests turn.
import { afterAll, onTestFinished } from 'vitest';
import { createApi } from '../../src/server/http/api.ts';
import { createLog } from '../../src/server/log.ts';
import { Rooms } from '../../src/server/rooms/rooms.ts';
import { RoomStore } from '../../src/server/rooms/store.ts';
import { newHostLink } from '../../src/server/services/host-sessions.ts';
import { openDatabase } from '../../src/server/storage/storage.ts';
import { Verifier } from '../../src/server/verifier.ts';
import { clientOf } from '../rankings/client.ts';
import { community } from './client.ts';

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
