// How the host gets into the console: a link that works once is traded for a session.
import type { Database, Transaction } from '../storage/database.ts';
import type { Tables } from '../storage/schema.ts';
import { hashOf, newSecret } from '../storage/secrets.ts';
import { writeValue } from '../storage/settings.ts';
import { type Hosting, logAct } from './host-log.ts';

const HOUR_MS = 3_600_000;
const LIFE_MS = { link: HOUR_MS, session: 12 * HOUR_MS };
const ADDRESS = 'address';
const USUAL_ADDRESS = 'http://127.0.0.1:4600/';

interface Secret {
  secret: string;
  expiresAt: string;
}

async function addSecret({ sql }: Transaction, kind: Tables['host_secrets']['kind'], now: number): Promise<Secret> {
  const [secret, expires_at] = [newSecret(), now + LIFE_MS[kind]];
  await sql.deleteFrom('host_secrets').where('expires_at', '<=', now).execute();
  await sql
    .insertInto('host_secrets')
    .values({ hash: hashOf(secret), kind, expires_at })
    .execute();
  return { secret, expiresAt: new Date(expires_at).toISOString() };
}

async function lastAddress({ sql }: Transaction): Promise<string | undefined> {
  return (await sql.selectFrom('server_facts').select('value').where('key', '=', ADDRESS).executeTakeFirst())?.value;
}

/** Where the arcade was last served, or will be by default. */
export async function serverAddress(transaction: Transaction): Promise<string> {
  return (await lastAddress(transaction)) ?? USUAL_ADDRESS;
}

/** The key comes after the `#`, so that no proxy logs it and no preview of the link spends it. */
export async function newHostLink(
  transaction: Transaction,
  now: number,
  address?: string,
): Promise<{ link: string; expiresAt: string }> {
  const { secret, expiresAt } = await addSecret(transaction, 'link', now);
  return { link: `${address ?? (await serverAddress(transaction))}#/host?key=${secret}`, expiresAt };
}

/** Notes where the server is, for later links. On the first start with a database, it returns a link. */
export async function noteStart(database: Database, address: string, now: number): Promise<string | undefined> {
  if ((await database.read(lastAddress)) === address) return undefined;
  return database.writeAside(async (transaction) => {
    const isFirst = (await lastAddress(transaction)) === undefined;
    await writeValue(transaction, 'server_facts', ADDRESS, address);
    return isFirst ? (await newHostLink(transaction, now)).link : undefined;
  });
}

export async function isLive(
  { sql }: Transaction,
  kind: Tables['host_secrets']['kind'],
  secret: string,
  now: number,
): Promise<boolean> {
  const found = await sql.selectFrom('host_secrets').selectAll().where('hash', '=', hashOf(secret)).executeTakeFirst();
  return found?.kind === kind && found.expires_at > now;
}

async function removeSecret({ sql }: Transaction, secret: string): Promise<void> {
  await sql.deleteFrom('host_secrets').where('hash', '=', hashOf(secret)).execute();
}

/** Undefined if the link has been used or has expired. */
export async function openSession(hosting: Hosting, key: string): Promise<Secret | undefined> {
  const { transaction, now } = hosting;
  if (!(await isLive(transaction, 'link', key, now))) return undefined;
  await removeSecret(transaction, key);
  await logAct(hosting, 'sign-in');
  return addSecret(transaction, 'session', now);
}

export async function endSession(hosting: Hosting, token: string): Promise<void> {
  await removeSecret(hosting.transaction, token);
  await logAct(hosting, 'sign-out');
}

/** Links that have not been used end too. */
export async function endAllSessions(hosting: Hosting): Promise<void> {
  await hosting.transaction.sql.deleteFrom('host_secrets').execute();
  await logAct(hosting, 'sign-out-all');
}
