// A pupil's bests, levels, packs and drafts follow them from one lesson's device to the next.
import { preference } from '../../engine/preferences.ts';
import { read } from '../device/database.ts';
import type { PupilProfile } from '../device/profile.ts';
import { openLocker } from '../device/transfer/file.ts';
import { exportGameData, importGameData } from '../device/transfer/game-data.ts';
import { importResults } from '../device/transfer/runs.ts';
import { currentPlayer } from '../players/players.ts';
import { callServer } from '../server.ts';

/** With a few packs beside them, these stay within the server's limit. */
const MOST_RESULTS = 1500;

/** Until then this device has less than the locker, and must not write it. */
const isFetched = preference('locker-fetched', false, (stored) => stored === true);
let lastSent = '';

export async function fetchLocker({ class: code, token }: PupilProfile): Promise<void> {
  if (isFetched.value) return;
  const { results, shelves } = openLocker(await callServer('GET /classes/{code}/locker', { token, params: { code } }));
  await importGameData(shelves);
  await importResults(
    results,
    () => currentPlayer().id,
    (id) => id,
  );
  isFetched.value = true;
}

export async function sendLocker({ class: code, token }: PupilProfile): Promise<void> {
  if (!isFetched.value) return;
  const results = (await read([], (database) => database.getAll('results'))).sort((one, other) => one.at - other.at);
  const body = { results: results.slice(-MOST_RESULTS), shelves: await exportGameData() };
  const text = JSON.stringify(body);
  // Where storage cannot be read, there seems to be nothing.
  if (text === lastSent || body.results.length + body.shelves.length === 0) return;
  await callServer('PUT /classes/{code}/locker', { token, params: { code }, body });
  lastSent = text;
}
