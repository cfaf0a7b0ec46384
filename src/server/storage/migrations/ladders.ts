import type { Sql } from '../schema.ts';
import { createTable } from './columns.ts';

export async function createLadders(db: Sql): Promise<void> {
  await createTable(db, 'ladders', ['name_key'], {
    name_key: 'text',
    name: 'text',
    game: 'text',
    mode: 'text',
    rules: 'integer',
    bots: 'integer',
    games: 'integer',
    standings: 'text',
    published_at: 'bigint',
  });
  await createTable(db, 'ladder_replays', ['ladder', 'id'], { ladder: 'text', id: 'text', packed: 'text' });
}
