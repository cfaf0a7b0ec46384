import type { Sql } from '../schema.ts';
import { primary, required } from './columns.ts';

export async function createRooms({ schema }: Sql): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('code', 'text', primary)
    .addColumn('creator', 'text', required)
    .addColumn('owner', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('changed_at', 'bigint', required)
    .addColumn('closed', 'integer', required)
    .execute();
  await schema.createIndex('rooms_of_creator').on('rooms').column('creator').execute();
  await schema.createIndex('rooms_by_age').on('rooms').column('changed_at').execute();
  await schema
    .createTable('room_replays')
    .addColumn('code', 'text', required)
    .addColumn('round', 'integer', required)
    .addColumn('number', 'integer', required)
    .addColumn('packed', 'text', required)
    .addPrimaryKeyConstraint('room_replays_key', ['code', 'round', 'number'])
    .execute();
}
