import type { Sql } from '../schema.ts';
import { createIndex, createTable } from './columns.ts';

export async function createHosting(db: Sql): Promise<void> {
  await db.schema
    .alterTable('players')
    .addColumn('banned', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await createIndex(db, 'players_by_name', 'players', ['name_key']);
  await createIndex(db, 'players_by_age', 'players', ['joined_at', 'id']);
  await createTable(db, 'removed_tokens', ['token_hash'], { token_hash: 'text' });
  await createTable(db, 'permits', ['player', 'permit'], { player: 'text', permit: 'text' });
  await createTable(db, 'settings', ['key'], { key: 'text', value: 'text' });
  await createTable(db, 'server_facts', ['key'], { key: 'text', value: 'text' });
  await createTable(db, 'host_secrets', ['hash'], { hash: 'text', kind: 'text', expires_at: 'bigint' });
  await createTable(db, 'host_log', ['number'], {
    number: 'bigint',
    at: 'bigint',
    via: 'text',
    act: 'text',
    subject: 'text',
    detail: 'text',
  });
}
