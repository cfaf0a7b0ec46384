// Reading the gallery as it grows, deep into it, and while many publish.
import { setTimeout as sleep } from 'node:timers/promises';
import { community, dashLevel, play } from '../test/community/client.ts';
import { clientAt } from '../test/rankings/client.ts';
import { type NewServer, onBothDatabases } from './databases.ts';
import { fillGallery, SHARES } from './gallery-rows.ts';
import { report, timeAnswers } from './measure.ts';
import { reportReadsUnderLoad } from './under-load.ts';

type Api = ReturnType<typeof community>;

const [SMALL, LARGE] = [10_000, 100_000];
const SORTS = ['new', 'liked', 'hard'];
const ROUNDS = 60;
const [CLIENTS, LEVELS_EACH, LOAD_ROUNDS] = [50, 4, 4];
const SEARCHES: Record<string, string> = {
  'one letter': 'a',
  'a common word': 'とげ',
  ...Object.fromEntries(Object.entries(SHARES).map(([word, every]) => [`one title in ${every}`, word])),
  'one title': '#7777.',
  'no title': 'nowhere',
};

async function galleryOf(newServer: NewServer, count: number): Promise<Api> {
  const { url, location } = await newServer();
  await fillGallery(location, count);
  return community(clientAt(url));
}

async function reportRatio(measure: string, read: [() => Promise<unknown>, () => Promise<unknown>]): Promise<void> {
  const [base, other] = await timeAnswers(read, ROUNDS);
  report(`${measure} (${other.toFixed(1)} ms)`, other / base, '×', { atMost: 2 });
}

async function underLoad(engine: string, api: Api): Promise<void> {
  const players = await Promise.all(Array.from({ length: CLIENTS }, () => api.join()));
  let levels = 0;
  async function publishSome(client: number): Promise<void> {
    // The clients start over a second, and then each sends its next request as soon as the last is answered.
    await sleep((client * 1000) / CLIENTS);
    for (let sent = 0; sent < LEVELS_EACH; sent++) {
      const level = dashLevel(levels++);
      const replay = play(level, '33');
      const published = await api.as(players[client], 'POST', 'levels', { level, replay });
      const won = await api.handIn(players[client], published.body.id, replay);
      if (published.status !== 201 || won.body.rank !== 1) throw new Error('A level or its win was refused.');
    }
  }
  let reads = 0;
  await publishSome(0);
  await reportReadsUnderLoad(engine, {
    rounds: LOAD_ROUNDS,
    idleReads: 250,
    read: () => api.get(`levels?sort=${SORTS[reads++ % SORTS.length]}`),
    write: () => Promise.all(players.map((_, client) => publishSome(client))),
  });
}

await onBothDatabases(async (engine, newServer) => {
  const [small, large] = [await galleryOf(newServer, SMALL), await galleryOf(newServer, LARGE)];
  const growth = (measure: string, query: string): Promise<void> =>
    reportRatio(`${engine}, ten times the levels: ${measure}`, [
      () => small.get(`levels?${query}`),
      () => large.get(`levels?${query}`),
    ]);
  for (const sort of SORTS) await growth(sort, `sort=${sort}`);
  for (const [measure, text] of Object.entries(SEARCHES))
    await growth(`search, ${measure}`, `sort=liked&q=${encodeURIComponent(text)}`);
  for (const sort of SORTS) {
    let after = '';
    for (let page = 1; page < 500; page++) after = (await large.get(`levels?sort=${sort}&after=${after}`)).next;
    await reportRatio(`${engine}, page 500 against the first: ${sort}`, [
      () => large.get(`levels?sort=${sort}`),
      () => large.get(`levels?sort=${sort}&after=${after}`),
    ]);
  }
  await underLoad(engine, large);
});
