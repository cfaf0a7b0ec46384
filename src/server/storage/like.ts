import { type Expression, type SqlBool, sql } from 'kysely';

/** Whether a column holds some text, in which `%` and `_` are themselves. */
export function contains(column: string, part: string): Expression<SqlBool> {
  return sql`${sql.ref(column)} like ${`%${part.replace(/[!%_]/g, '!$&')}%`} escape '!'`;
}
