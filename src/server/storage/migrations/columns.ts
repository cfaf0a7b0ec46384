import type { ColumnDefinitionBuilder, CreateTableBuilder } from 'kysely';
import type { Sql } from '../schema.ts';

export type Engine = 'sqlite' | 'postgres';

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
export const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();

type Type = 'text' | 'integer' | 'bigint';

/** A type that ends in `?` may be null. */
export function createTable(
  { schema }: Sql,
  name: string,
  key: readonly string[],
  columns: Record<string, Type | `${Type}?`>,
): Promise<void> {
  let table: CreateTableBuilder<string, string> = schema.createTable(name);
  for (const [column, type] of Object.entries(columns))
    table = table.addColumn(column, type.replace('?', '') as Type, type.endsWith('?') ? undefined : required);
  return table.addPrimaryKeyConstraint(`${name}_key`, [...key]).execute();
}

export function createIndex({ schema }: Sql, name: string, table: string, columns: string[]): Promise<void> {
  return schema.createIndex(name).on(table).columns(columns).execute();
}
