import type { Database, Location } from './database.ts';

/** Opens the database and brings it up to this version. Only the driver that is needed gets loaded. */
export async function openDatabase({ database, data }: Location, { mayCreate = true } = {}): Promise<Database> {
  if (database) return (await import('./postgres.ts')).openPostgres(database, mayCreate);
  return (await import('./sqlite.ts')).openSqlite(data, mayCreate);
}
