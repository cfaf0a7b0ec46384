import { sql } from 'kysely';
import type { Sql } from '../schema.ts';
import { type Engine, primary, required } from './columns.ts';

export async function createRankings(db: Sql, engine: Engine): Promise<void> {
  const { schema } = db;
  // In SQLite only "integer" makes the key the row's own id, and it has 64 bits.
  const entryId = engine === 'sqlite' ? 'integer' : 'bigint';
  await schema
    .createTable('ledger')
    .addColumn('revision', 'bigint', required)
    .addColumn('last_entry', 'bigint', required)
    .execute();
  await sql`insert into ledger values (0, 0)`.execute(db);
  await schema
    .createTable('players')
    .addColumn('id', 'text', primary)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('name_locked', 'integer', required)
    .addColumn('joined_at', 'bigint', required)
    .execute();
  await schema
    .createTable('tickets')
    .addColumn('id', 'text', primary)
    .addColumn('player', 'text', required)
    .addColumn('board', 'text', required)
    .addColumn('seed', 'text', required)
    .addColumn('issued_at', 'bigint', required)
    .addColumn('entry', 'bigint')
    .addColumn('run_hash', 'text')
    .execute();
  await schema.createIndex('tickets_of_player').on('tickets').columns(['player', 'board']).execute();
  await schema.createIndex('tickets_by_age').on('tickets').column('issued_at').execute();
  await schema
    .createTable('entries')
    .addColumn('id', entryId, primary)
    .addColumn('board', 'text', required)
    .addColumn('merit', 'bigint', required)
    .addColumn('owner', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('imported', 'integer', required)
    .execute();
  await schema.createIndex('entries_of_owner').on('entries').columns(['owner', 'board', 'merit', 'id']).execute();
  await schema.createIndex('entries_of_name').on('entries').columns(['name_key', 'board', 'merit', 'id']).execute();
  await schema
    .createTable('replays')
    .addColumn('entry', entryId, primary)
    .addColumn('packed', 'text', required)
    .execute();
  await schema
    .createTable('nodes')
    .addColumn('tree', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('nodes_key', ['tree', 'number'])
    .execute();
  await schema
    .createTable('notes')
    .addColumn('board', 'text', required)
    .addColumn('key', 'text', required)
    .addColumn('text', 'text', required)
    .addPrimaryKeyConstraint('notes_key', ['board', 'key'])
    .execute();
}
