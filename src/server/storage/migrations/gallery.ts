import { sql } from 'kysely';
import type { Sql } from '../schema.ts';
import { createIndex, createTable, type Engine } from './columns.ts';

async function createPublications(db: Sql, engine: Engine): Promise<void> {
  await createTable(db, 'publications', ['number'], {
    number: engine === 'sqlite' ? 'integer' : 'bigint',
    id: 'text',
    kind: 'text',
    game: 'text',
    rules: 'integer',
    name: 'text',
    author: 'text',
    author_name: 'text',
    search_key: 'text',
    content: 'text',
    par: 'bigint?',
    source: 'text?',
    version: 'integer',
    published_at: 'bigint',
    pack_only: 'integer',
    hidden: 'integer',
    withdrawn: 'integer',
    plays: 'integer',
    clears: 'integer',
    likes: 'integer',
    hardness: 'integer',
  });
  await db.schema.createIndex('publications_by_id').unique().on('publications').column('id').execute();
  await createIndex(db, 'publications_of_author', 'publications', ['author', 'kind', 'number']);
  await createIndex(db, 'publications_of_source', 'publications', ['source', 'version']);
  await sql`create index publications_hidden on publications (number) where hidden = 1`.execute(db);
  for (const order of [['number'], ['likes', 'number'], ['hardness', 'number']]) {
    for (const scope of [['kind'], ['kind', 'game']]) {
      await db.schema
        .createIndex(`listed_by_${scope.at(-1)}_${order[0]}`)
        .on('publications')
        .columns([...scope, ...order])
        .where(sql<boolean>`pack_only = 0 and hidden = 0 and withdrawn = 0`)
        .execute();
    }
  }
}

export async function createGallery(db: Sql, engine: Engine): Promise<void> {
  await createPublications(db, engine);
  // A search is a range of this key, so it must be in the order of code points whatever the database's locale.
  const [collation, layout] = engine === 'sqlite' ? [sql``, sql`without rowid`] : [sql`collate "C"`, sql``];
  await sql`create table suffixes (suffix text ${collation} not null, number bigint not null,
    primary key (suffix, number)) ${layout}`.execute(db);
  await createTable(db, 'likes', ['publication', 'player'], { publication: 'text', player: 'text' });
  await createIndex(db, 'likes_of_player', 'likes', ['player']);
  await createTable(db, 'reports', ['publication', 'player'], {
    publication: 'text',
    player: 'text',
    reason: 'text',
    at: 'bigint',
    answered: 'integer',
  });
  await createIndex(db, 'reports_by_age', 'reports', ['answered', 'at']);
  await createTable(db, 'level_players', ['level', 'player'], {
    level: 'text',
    player: 'text',
    tries: 'integer',
    recent: 'text',
    tried_at: 'bigint',
    merit: 'bigint?',
    won_at: 'bigint?',
  });
  await createIndex(db, 'level_players_by_merit', 'level_players', ['level', 'merit', 'won_at']);
  await createIndex(db, 'level_players_by_age', 'level_players', ['level', 'tried_at']);
  await createIndex(db, 'level_players_of_player', 'level_players', ['player']);
  await createTable(db, 'level_wins', ['level', 'player'], { level: 'text', player: 'text', packed: 'text' });
}
