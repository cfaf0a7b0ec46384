import { type Migration, Migrator, sql } from 'kysely';
import { RecadeError } from '../../core/errors.ts';
import { createClasses } from './migrations/classes.ts';
import type { Engine } from './migrations/columns.ts';
import { createGallery } from './migrations/gallery.ts';
import { createHosting } from './migrations/hosting.ts';
import { createLadders } from './migrations/ladders.ts';
import { createRankings } from './migrations/rankings.ts';
import { createRooms } from './migrations/rooms.ts';
import type { Sql } from './schema.ts';

/** Released steps never change. */
function migrationsFor(engine: Engine): Record<string, Migration> {
  return {
    '0001-rankings': { up: (db) => createRankings(db, engine) },
    '0002-rooms': { up: createRooms },
    '0003-hosting': { up: createHosting },
    '0004-gallery': { up: (db) => createGallery(db, engine) },
    '0005-classes': { up: createClasses },
    '0006-ladders': { up: createLadders },
  };
}

/** Whether the database already has exactly this version's steps, which needs no lock to find out. */
export async function isCurrent(db: Sql, engine: Engine): Promise<boolean> {
  const applied = await sql<{ name: string }>`select name from kysely_migration order by name`
    .execute(db)
    .catch(() => undefined);
  const known = Object.keys(migrationsFor(engine));
  if (applied?.rows.some(({ name }) => !known.includes(name))) {
    throw new RecadeError('too-new', 'A newer Recade has used this database. Update Recade to open it.');
  }
  return applied?.rows.length === known.length;
}

export async function migrate(db: Sql, engine: Engine): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(engine) },
  }).migrateToLatest();
  if (error) throw error;
}
