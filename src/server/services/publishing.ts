import { createHash } from 'node:crypto';
import { RecadeError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { type LevelFile, levelFile } from '../../formats/level-file.ts';
import { checkTitle } from '../../ranking/titles.ts';
import { Problem } from '../problem.ts';
import type { Transaction } from '../storage/database.ts';
import { playerWithId } from '../storage/players.ts';
import {
  addPublication,
  changePublication,
  findPublication,
  findPublications,
  type NewPublication,
  type Publication,
} from '../storage/publications.ts';
import type { ProvenLevel } from '../verify-worker.ts';
import { checkWording } from './word-filter.ts';

/** It bounds the work of renaming or removing one author. */
const MOST_OF_AN_AUTHOR = 2000;

export type PublicationState = 'shown' | 'hidden' | 'withdrawn';

export interface Published {
  id: string;
  isNew: boolean;
  state: PublicationState;
}

type Offer = Omit<NewPublication, 'id' | 'author_name' | 'version'>;

export function stateOf({ hidden, withdrawn }: Publication): PublicationState {
  return hidden ? 'hidden' : withdrawn ? 'withdrawn' : 'shown';
}

export function levelFileOf({ game, name, content }: Publication): LevelFile {
  const { level, seed } = JSON.parse(content);
  return levelFile(game, name, level, seed);
}

/** The levels of a pack that can still be played. */
export async function levelsOfPack(transaction: Transaction, { content }: Publication): Promise<Publication[]> {
  return (await findPublications(transaction, JSON.parse(content))).filter((level) => stateOf(level) === 'shown');
}

function idOf({ game, rules, content }: Offer): string {
  const hash = createHash('sha256').update(`${game} ${rules} ${content}`).digest('hex');
  return BigInt(`0x${hash}`).toString(36).slice(-12);
}

/** Only its author can bring back what they have withdrawn, or list a level that they had published for a pack. */
async function publishAgain(transaction: Transaction, known: Publication, offer: Offer): Promise<Published> {
  const change = known.author === offer.author ? { withdrawn: 0, pack_only: known.pack_only && offer.pack_only } : {};
  if (known.author === offer.author) await changePublication(transaction, known.id, change);
  return { id: known.id, isNew: false, state: stateOf({ ...known, ...change }) };
}

async function checkShare({ sql }: Transaction, author: string): Promise<void> {
  const own = sql.selectFrom('publications').select(sql.fn.countAll<number>().as('count')).where('author', '=', author);
  if ((await own.executeTakeFirstOrThrow()).count >= MOST_OF_AN_AUTHOR)
    throw new Problem(
      422,
      'too-many',
      msg('One player can publish at most {most} levels and packs.', { most: MOST_OF_AN_AUTHOR }),
    );
}

async function publish(transaction: Transaction, offer: Offer): Promise<Published> {
  const id = idOf(offer);
  const known = await findPublication(transaction, id);
  if (known) return publishAgain(transaction, known, offer);
  const name = checkTitle(offer.name);
  await checkWording(transaction, 'title', name);
  await checkShare(transaction, offer.author);
  // The author may have been renamed or removed while the level was being played.
  const author = await playerWithId(transaction, offer.author);
  if (!author) throw new RecadeError('not-found', 'The author is no longer on this server.');
  const source = offer.source === null ? undefined : await findPublication(transaction, offer.source);
  const version = source?.author === author.id ? source.version + 1 : 1;
  await addPublication(transaction, {
    ...offer,
    id,
    name,
    author_name: author.name,
    source: source?.id ?? null,
    version,
  });
  return { id, isNew: true, state: 'shown' };
}

export function publishLevel(
  transaction: Transaction,
  author: string,
  { file: { game, name, seed, level, source }, rules, par, packOnly }: ProvenLevel,
  now: number,
): Promise<Published> {
  const content = JSON.stringify({ seed, level });
  const about = { author, published_at: now, source: source ?? null, pack_only: Number(packOnly) };
  return publish(transaction, { ...about, kind: 'level', game, rules, name, content, par });
}

/** A pack is made of published levels, so every one of them can be won. */
export async function publishPack(
  transaction: Transaction,
  author: string,
  { name, levels: ids }: { name: string; levels: string[] },
  now: number,
): Promise<Published> {
  const levels = await findPublications(transaction, ids);
  for (const [index, id] of ids.entries()) {
    const level = levels.find((each) => each.id === id);
    if (level?.kind !== 'level' || stateOf(level) !== 'shown')
      throw new Problem(
        422,
        'mismatch',
        msg('Level {number} of the pack is not in the gallery.', { number: index + 1 }),
      );
    if (level.game !== levels[0].game) throw new Problem(422, 'mismatch', msg('A pack holds levels of one game.'));
  }
  const [{ game, rules }] = levels;
  const earlier = await transaction.sql
    .selectFrom('publications')
    .select('id')
    .where(({ and }) => and({ author, kind: 'pack', game, name: checkTitle(name) }))
    .orderBy('version', 'desc')
    .executeTakeFirst();
  const about = { author, published_at: now, source: earlier?.id ?? null, pack_only: 0, par: null };
  return publish(transaction, { ...about, kind: 'pack', game, rules, name, content: JSON.stringify(ids) });
}
