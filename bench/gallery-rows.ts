import { sql } from 'kysely';
import { Random } from '../src/core/random.ts';
import { inBatches } from '../src/ranking/store.ts';
import type { Location } from '../src/server/storage/database.ts';
import type { Publication } from '../src/server/storage/publications.ts';
import { openDatabase } from '../src/server/storage/storage.ts';
import { addSuffixes, searchKeyOf } from '../src/server/storage/suffixes.ts';

const WORDS = 'spike garden leap portal tiny long hard road cave tower night ladder とげ мост 바람 river'.split(' ');
/** Words that are in the same share of the titles, however many there are. */
export const SHARES = { comet: 50, quartz: 300, zephyr: 3000 };

function rowOf(random: Random, number: number): Publication {
  const marks = Object.entries(SHARES).flatMap(([word, every]) => (number % every === 0 ? [word] : []));
  const name = [random.pick(WORDS), random.pick(WORDS), ...marks, `#${number}.`].join(' ');
  const author = `maker${random.below(5000)}`;
  const plays = Math.floor(2000 / (1 + random.below(2000)));
  const clears = random.below(plays + 1);
  const level = { tiles: Array.from({ length: 40 }, () => random.pick('____^*')).join(''), energy: 9, target: 0 };
  return {
    number,
    id: number.toString(36).padStart(12, '0'),
    kind: 'level',
    game: 'dash',
    rules: 1,
    name,
    author,
    author_name: author,
    search_key: searchKeyOf(name, author),
    content: JSON.stringify({ seed: '', level }),
    par: 20,
    source: null,
    version: 1,
    published_at: number,
    pack_only: 0,
    hidden: 0,
    withdrawn: 0,
    plays,
    clears,
    likes: random.below(clears + 1),
    hardness: Math.round((1000 * (plays - clears)) / (plays + 2)),
  };
}

/** Levels with long-tailed counts, so that most of each sort is tied. They are written straight to the database. */
export async function fillGallery(location: Location, count: number): Promise<void> {
  const random = Random.fromSeed('gallery');
  const rows = Array.from({ length: count }, (_, index) => rowOf(random, index + 1));
  const database = await openDatabase(location);
  await database.write(async (transaction) => {
    for (const batch of inBatches(rows, 2000)) {
      await transaction.insertMany('publications', batch);
      await addSuffixes(transaction, batch);
    }
  });
  // PostgreSQL would have done this by itself while the gallery grew.
  if (location.database) await database.write((transaction) => sql`analyze`.execute(transaction.sql));
  await database.close();
}
