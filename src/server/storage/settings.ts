import type { Transaction } from './database.ts';

export const PERMITS = ['classes', 'rooms', 'publishing'] as const;
export type Permit = (typeof PERMITS)[number];

export interface Settings extends Record<Permit, 'anyone' | 'named'> {
  /** The host's additions to the filter for names and titles, and exceptions from it. */
  blockedWords: string[];
  allowedWords: string[];
}

const DEFAULTS: Settings = {
  classes: 'anyone',
  rooms: 'anyone',
  publishing: 'anyone',
  blockedWords: [],
  allowedWords: [],
};

export async function readSettings({ sql }: Transaction): Promise<Settings> {
  const rows = await sql.selectFrom('settings').selectAll().execute();
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value)])) };
}

export async function writeValue(
  { sql }: Transaction,
  table: 'settings' | 'server_facts',
  key: string,
  value: string,
): Promise<void> {
  await sql
    .insertInto(table)
    .values({ key, value })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
    .execute();
}

export async function mayUse(transaction: Transaction, permit: Permit, player: string | undefined): Promise<boolean> {
  if ((await readSettings(transaction))[permit] === 'anyone') return true;
  const permits = transaction.sql.selectFrom('permits').select('permit').where('permit', '=', permit);
  return player !== undefined && (await permits.where('player', '=', player).executeTakeFirst()) !== undefined;
}
