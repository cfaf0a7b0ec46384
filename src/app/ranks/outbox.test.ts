// A ranked run's way to a real server, as players and their accounts change around it.
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { planOf, playAndSave, wipeDevice } from '../../../test/device.ts';
import { serve } from '../../../test/serve.ts';
import { storedPreferences } from '../../engine/preferences.ts';
import { playByCoach } from '../../library/any-game.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { exportDevice, importDevice } from '../device/transfer/transfer.ts';
import { newAttempt, resume } from '../play/attempts.ts';
import { renamePlayer } from '../players/accounts.ts';
import { addPlayer, currentPlayer, forgetPlayer, updatePlayer } from '../players/players.ts';
import { stockTickets } from '../players/tickets.ts';
import { outbox, sendWaiting } from './outbox.ts';
import { placingOf } from './placings.ts';
import { Submission } from './submission.ts';

vi.mock('../../ui/toast.tsx');

const { fetch: realFetch } = globalThis;
const PLAN = planOf('zap', { mode: 'baby-zap' });
let server = null;
let isOnline = true;

beforeAll(async () => {
  server = await serve();
  vi.stubGlobal('fetch', (path, init) =>
    isOnline ? realFetch(server.url + path, init) : Promise.reject(new Error('Offline.')),
  );
});
afterAll(() => server.stop());

async function newDevice(name) {
  await wipeDevice();
  isOnline = true;
  if (name) await renamePlayer('first', name);
  await stockTickets();
}

beforeEach(() => vi.mocked(notifyProblem).mockClear());

/** Plays an attempt to its end, and says what became of it on the server. */
async function finish(attempt) {
  const { run, player, ranking } = attempt;
  const submission = new Submission(run, ranking, () => playAndSave(attempt, []));
  playByCoach(run);
  submission.follow(run);
  const placing = () => placingOf({ player, seed: run.seed });
  await vi.waitUntil(() => placing().deviceRank && placing().delivery?.state !== 'sending', { timeout: 60_000 });
  // Taking a ticket starts a refill, which must not reach into the next device.
  await stockTickets();
  return placing().delivery;
}

const problems = () => vi.mocked(notifyProblem).mock.calls.map(([text]) => text);

test("after an import brings another account, a run is played on that account's ticket", async () => {
  await newDevice('Ada');
  await finish(newAttempt(PLAN));
  const [file, { token }] = [await exportDevice(), currentPlayer().account];
  await newDevice();
  await importDevice(file);
  await stockTickets();
  const attempt = newAttempt(PLAN);
  expect([currentPlayer().account.token, attempt.ranking.account]).toEqual([token, token]);
  expect(await finish(attempt)).toMatchObject({ state: 'entered' });
});

test.each(['this release', 'the first release'])(
  'a run that %s began elsewhere goes in under its own account, though its player was merged by name',
  async (release) => {
    await newDevice('Ada');
    const id = await playAndSave(newAttempt(PLAN), ['rest']);
    await stockTickets();
    const file = JSON.parse(await exportDevice());
    if (release === 'the first release') delete file.runs[0].contest.account;
    await newDevice('ada');
    await finish(newAttempt(PLAN));
    await importDevice(file);
    const attempt = await resume(PLAN, id);
    expect(attempt.ranking.account).not.toBe(currentPlayer().account.token);
    expect(await finish(attempt)).toMatchObject({ state: 'entered' });
  },
);

test('tickets that the first release stocked are still used', async () => {
  await newDevice();
  const tickets = storedPreferences.value.tickets.map(({ account, ...ticket }) => ticket);
  storedPreferences.value = { ...storedPreferences.value, tickets };
  const attempt = newAttempt(PLAN);
  expect(tickets.map(({ id }) => id)).toContain(attempt.ranking.ticket);
  expect(await finish(attempt)).toMatchObject({ state: 'entered' });
});

test('a run that waits for the server is sent after its player has left the device', async () => {
  await newDevice('Ada');
  isOnline = false;
  const attempt = newAttempt(PLAN);
  expect(await finish(attempt)).toEqual({ state: 'waiting' });
  addPlayer('Dana');
  forgetPlayer('first');
  isOnline = true;
  await sendWaiting();
  expect(placingOf({ player: 'first', seed: attempt.run.seed }).delivery).toMatchObject({ state: 'entered' });
  expect([await outbox.entries(), problems()]).toEqual([[], []]);
});

test('a player whom the server has forgotten is told so, and told of the run that it cost', async () => {
  await newDevice('Ada');
  const attempt = newAttempt(PLAN);
  await stockTickets();
  updatePlayer('first', { account: { ...currentPlayer().account, token: 'forgotten' } });
  await finish({ ...attempt, ranking: { ...attempt.ranking, account: 'forgotten' } });
  await vi.waitUntil(() => problems().length === 2);
  expect(problems()).toEqual([
    expect.stringMatching(/no longer knows Ada/),
    expect.stringMatching(/not on the server/),
  ]);
  expect(await finish(newAttempt(PLAN))).toMatchObject({ state: 'entered' });
});

test('a run that the server refuses is offered as a file', async () => {
  await newDevice();
  const attempt = newAttempt(PLAN);
  await finish({ ...attempt, ranking: { ...attempt.ranking, ticket: 'unknown' } });
  await vi.waitUntil(() => problems().length > 0);
  expect(notifyProblem).toHaveBeenCalledWith(
    expect.stringMatching(/no such ticket/),
    expect.objectContaining({ label: 'Download it' }),
  );
});
