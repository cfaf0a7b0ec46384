import type { Transaction } from '../storage/database.ts';

export const ACTS = [
  'sign-in',
  'sign-out',
  'sign-out-all',
  'rename',
  'unlock-name',
  'ban',
  'unban',
  'permit',
  'remove',
  'delete-entry',
  'import-entries',
  'hide',
  'show',
  'dismiss-reports',
  'close-room',
  'publish-ladder',
  'remove-ladder',
  'backup',
  'change-setting',
] as const;

export type Act = (typeof ACTS)[number];

/** A write that the host is making. */
export interface Hosting {
  transaction: Transaction;
  via: 'console' | 'command line';
  now: number;
}

/** In the act's own transaction, so that the log has just what happened. */
export async function logAct({ transaction, via, now }: Hosting, act: Act, subject = '', detail = ''): Promise<void> {
  const { sql } = transaction;
  const { last } = await sql.selectFrom('host_log').select(sql.fn.max('number').as('last')).executeTakeFirstOrThrow();
  await sql
    .insertInto('host_log')
    .values({ number: (last ?? 0) + 1, at: now, via, act, subject, detail })
    .execute();
}
