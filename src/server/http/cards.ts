// Publications as the gallery and the console list them.
import type { z } from '@hono/zod-openapi';
import { levelFileOf, levelsOfPack, stateOf } from '../services/publishing.ts';
import type { Transaction } from '../storage/database.ts';
import type { Publication } from '../storage/publications.ts';
import type { card } from './routes/gallery.ts';

export type Card = z.output<typeof card>;

/** A pack's figures are those of its levels: how many began it, and how many won its last. */
export function cardOf(row: Publication, levels: readonly Publication[] = [row]): Card {
  const { id, kind, game, name, author_name, version, published_at, par, likes } = row;
  const [first, last] = [levels.at(0), levels.at(-1)];
  const plays = first?.plays ?? 0;
  return {
    id,
    kind,
    game,
    name,
    author: author_name,
    state: stateOf(row),
    version,
    publishedAt: new Date(published_at).toISOString(),
    par,
    plays,
    clears: Math.min(plays, last?.clears ?? 0),
    likes,
    size: levels.length,
    level: first ? levelFileOf(first).level : null,
  };
}

export async function cardsOf(transaction: Transaction, rows: readonly Publication[]): Promise<Card[]> {
  const cards: Card[] = [];
  for (const row of rows) cards.push(cardOf(row, row.kind === 'pack' ? await levelsOfPack(transaction, row) : [row]));
  return cards;
}
