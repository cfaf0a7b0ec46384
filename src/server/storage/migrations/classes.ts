import type { Sql } from '../schema.ts';
import { createIndex, createTable } from './columns.ts';

export async function createClasses(db: Sql): Promise<void> {
  await createTable(db, 'classes', ['code'], {
    code: 'text',
    name: 'text',
    teacher: 'text',
    types_names: 'integer',
    revision: 'bigint',
    created_at: 'bigint',
  });
  await createIndex(db, 'classes_of_teacher', 'classes', ['teacher']);
  await createTable(db, 'pupils', ['id'], {
    id: 'text',
    class: 'text',
    position: 'integer',
    name: 'text',
    name_key: 'text',
    player: 'text?',
    signed_in: 'integer',
  });
  await createIndex(db, 'pupils_of_class', 'pupils', ['class', 'position']);
  await createIndex(db, 'pupils_of_player', 'pupils', ['player']);
  await createTable(db, 'pupil_secrets', ['hash'], { hash: 'text', pupil: 'text', kind: 'text', expires_at: 'bigint' });
  await createIndex(db, 'secrets_of_pupil', 'pupil_secrets', ['pupil']);
  await createTable(db, 'lockers', ['pupil'], { pupil: 'text', packed: 'text' });
  await createTable(db, 'assignments', ['id'], {
    id: 'text',
    class: 'text',
    title: 'text',
    game: 'text',
    size: 'integer',
    task: 'text',
    allowed: 'text',
    deadline: 'bigint?',
    created_at: 'bigint',
  });
  await createIndex(db, 'assignments_of_class', 'assignments', ['class', 'created_at']);
  const key = ['assignment', 'pupil', 'item'];
  const keyColumns = { assignment: 'text', pupil: 'text', item: 'integer' } as const;
  await createTable(db, 'class_work', key, {
    ...keyColumns,
    tries: 'integer',
    recent: 'text',
    value: 'bigint?',
    helped: 'integer',
    won_at: 'bigint?',
  });
  await createIndex(db, 'work_of_pupil', 'class_work', ['pupil']);
  await createTable(db, 'class_replays', key, { ...keyColumns, packed: 'text' });
  await db.schema.alterTable('rooms').addColumn('class', 'text').execute();
  await createIndex(db, 'rooms_of_class', 'rooms', ['class']);
}
