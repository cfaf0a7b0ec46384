// Who is in a class, and on which device.

import { distinctNames } from '../../classes/names.ts';
import { msg } from '../../core/message.ts';
import { checkName, nameKey } from '../../ranking/names.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { Problem } from '../problem.ts';
import { type Class, noteChange, type Pupil, pupilsOf, pupilWithId } from '../storage/classes.ts';
import type { Transaction } from '../storage/database.ts';
import { addPlayer, playerWithId } from '../storage/players.ts';
import type { Tables } from '../storage/schema.ts';
import { hashOf, newSecret } from '../storage/secrets.ts';
import { checkWording } from './word-filter.ts';

type SecretKind = Tables['pupil_secrets']['kind'];

const DAY_MS = 24 * 3_600_000;
/** A device that was away when the lesson ended may not be opened again until after the holidays. */
const LIFE_MS: Record<SecretKind, number> = { move: DAY_MS, leaving: 60 * DAY_MS };

export async function addPupils(transaction: Transaction, code: string, wanted: readonly string[]): Promise<Pupil[]> {
  const others = await pupilsOf(transaction, code);
  const first = (others.at(-1)?.position ?? 0) + 1;
  const names = distinctNames(
    wanted,
    others.map(({ name }) => name),
  );
  const pupils = names.map((name, index) => {
    return {
      id: freshSeed(12),
      class: code,
      position: first + index,
      name,
      name_key: nameKey(name),
      player: null,
      signed_in: 0,
    };
  });
  await transaction.insertMany('pupils', pupils);
  await noteChange(transaction, code);
  return pupils;
}

async function changePupil(transaction: Transaction, pupil: Pupil, change: Partial<Pupil>): Promise<void> {
  await transaction.sql.updateTable('pupils').set(change).where('id', '=', pupil.id).execute();
  await noteChange(transaction, pupil.class);
}

export async function renamePupil(transaction: Transaction, pupil: Pupil, wanted: string): Promise<void> {
  const name = checkName(wanted);
  const others = (await pupilsOf(transaction, pupil.class)).filter(({ id }) => id !== pupil.id);
  if (others.some(({ name_key }) => name_key === nameKey(name)))
    throw new Problem(409, 'name-taken', msg('Another pupil has that name.'));
  await changePupil(transaction, pupil, { name, name_key: nameKey(name) });
}

async function keepSecret(
  { sql }: Transaction,
  { id }: Pupil,
  kind: SecretKind,
  hash: string,
  now: number,
): Promise<void> {
  await sql.deleteFrom('pupil_secrets').where('pupil', '=', id).where('expires_at', '<', now).execute();
  await sql
    .insertInto('pupil_secrets')
    .values({ hash, pupil: id, kind, expires_at: now + LIFE_MS[kind] })
    .execute();
}

export async function pupilWithSecret(
  transaction: Transaction,
  kind: SecretKind,
  secret: string,
  now: number,
): Promise<Pupil | undefined> {
  const found = await transaction.sql
    .selectFrom('pupil_secrets')
    .selectAll()
    .where('hash', '=', hashOf(secret))
    .executeTakeFirst();
  return found?.kind === kind && found.expires_at > now ? pupilWithId(transaction, found.pupil) : undefined;
}

/** Ends the player's token, and returns a new one. */
async function replaceToken({ sql }: Transaction, player: string): Promise<string> {
  const token = newSecret();
  await sql
    .updateTable('players')
    .set({ token_hash: hashOf(token) })
    .where('id', '=', player)
    .execute();
  return token;
}

/** With `now`, the device may still hand in what it has. Without, it was the wrong person's, and may not. */
export async function signOut(transaction: Transaction, pupil: Pupil, now?: number): Promise<void> {
  const player = pupil.signed_in && pupil.player !== null ? await playerWithId(transaction, pupil.player) : undefined;
  if (!player) return;
  if (now !== undefined && !player.banned) await keepSecret(transaction, pupil, 'leaving', player.token_hash, now);
  await replaceToken(transaction, player.id);
  await changePupil(transaction, pupil, { signed_in: 0 });
}

/** Returns the device's token. */
async function signIn(transaction: Transaction, pupil: Pupil, now: number): Promise<string> {
  const player = pupil.player ?? (await addPlayer(transaction, undefined, now)).id;
  await transaction.sql.updateTable('players').set({ name_locked: 1 }).where('id', '=', player).execute();
  await changePupil(transaction, pupil, { player, signed_in: 1 });
  return replaceToken(transaction, player);
}

export async function signInByName(
  transaction: Transaction,
  { code, types_names }: Class,
  typed: string,
  now: number,
): Promise<string> {
  const name = checkName(typed);
  const listed = (await pupilsOf(transaction, code)).find(({ name_key }) => name_key === nameKey(name));
  if (listed?.signed_in)
    throw new Problem(
      409,
      'name-taken',
      msg('Someone has taken that name. If it is yours, ask your teacher to free it.'),
    );
  if (listed) return signIn(transaction, listed, now);
  if (!types_names) throw new Problem(404, 'not-found', msg("That name is not on the class's list."));
  await checkWording(transaction, 'name', name);
  const [added] = await addPupils(transaction, code, [name]);
  return signIn(transaction, added, now);
}

/** The key signs the pupil in once, and their other device out. Until then the name is not free for others. */
export async function newMoveKey(transaction: Transaction, pupil: Pupil, now: number): Promise<string> {
  const key = newSecret();
  await keepSecret(transaction, pupil, 'move', hashOf(key), now);
  return key;
}

export async function signInByKey(
  transaction: Transaction,
  { code }: Class,
  key: string,
  now: number,
): Promise<string> {
  const pupil = await pupilWithSecret(transaction, 'move', key, now);
  if (pupil?.class !== code)
    throw new Problem(410, 'link-expired', msg('This link has been used, or is more than a day old.'));
  await transaction.sql.deleteFrom('pupil_secrets').where('pupil', '=', pupil.id).where('kind', '=', 'move').execute();
  await signOut(transaction, pupil, now);
  return signIn(transaction, pupil, now);
}
