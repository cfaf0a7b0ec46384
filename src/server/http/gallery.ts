// Reading the gallery.

import type { Context } from 'hono';
import { msg } from '../../core/message.ts';
import { packFile } from '../../formats/pack.ts';
import { manifestOf } from '../../manifests.ts';
import { Problem } from '../problem.ts';
import { readFailures, readLevelBoard } from '../services/level-boards.ts';
import { levelFileOf, levelsOfPack, stateOf } from '../services/publishing.ts';
import type { Transaction } from '../storage/database.ts';
import { readGalleryPage } from '../storage/gallery-pages.ts';
import type { Player } from '../storage/players.ts';
import { findPublication, type Publication } from '../storage/publications.ts';
import { requestedPublication } from './access.ts';
import { type Card, cardOf, cardsOf } from './cards.ts';
import type { Handlers, RoutesUnder } from './handlers.ts';
import { sendPacked } from './packed.ts';
import { type ApiParts, addressOf, isOn, readQuery } from './requests.ts';
import { galleryQuery } from './routes/gallery.ts';
import type { Answer } from './routes.ts';
import { Turns } from './turns.ts';

export type GalleryRoute = RoutesUnder<'/levels' | '/packs' | '/gallery'>;

type Details = Answer<'GET /gallery/{id}'>;

const GONE = {
  hidden: msg('The host has hidden it from the gallery.'),
  withdrawn: msg('Its author has withdrawn it.'),
};

/** Throws unless it is in the gallery, and of that kind. Its author can always have it. */
export function checkShown(found: Publication, player: Player | undefined, kind = found.kind): Publication {
  if (found.kind !== kind)
    throw new Problem(
      404,
      'not-found',
      kind === 'pack' ? msg('That is a level, not a pack.') : msg('That is a pack, not a level.'),
    );
  const state = stateOf(found);
  if (state === 'shown' || found.author === player?.id) return found;
  throw new Problem(410, state, GONE[state]);
}

/** A withdrawn source is still credited. */
function mention(row: Publication | undefined): Details['source'] {
  return row && !row.hidden ? { id: row.id, name: row.name, author: row.author_name } : null;
}

async function detailsOf(transaction: Transaction, row: Publication, player = ''): Promise<Details> {
  const { sql, isIn } = transaction;
  const levels = row.kind === 'pack' ? await levelsOfPack(transaction, row) : [row];
  const has = async (table: 'likes' | 'reports'): Promise<boolean> => {
    const own = sql.selectFrom(table).select('player').where('publication', '=', row.id).where('player', '=', player);
    return (await own.executeTakeFirst()) !== undefined;
  };
  const ids = levels.map(({ id }) => id);
  const wins = await sql
    .selectFrom('level_wins')
    .select('level')
    .where(isIn('level', ids))
    .where('player', '=', player)
    .execute();
  const newer = await sql
    .selectFrom('publications')
    .selectAll()
    .where('source', '=', row.id)
    .where('version', '=', row.version + 1)
    .where('withdrawn', '=', 0)
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  const details = {
    ...cardOf(row, levels),
    mine: row.author === player,
    liked: await has('likes'),
    reported: await has('reports'),
    source: mention(row.source === null ? undefined : await findPublication(transaction, row.source)),
    newer: mention(newer),
    levels: row.kind === 'pack' ? levels.map((level) => cardOf(level)) : [],
    won: wins.map(({ level }) => level),
  };
  if (details.state === 'shown' || details.mine) return details;
  return { ...details, level: null, levels: [], ...(row.hidden && { name: '', author: '' }) };
}

export function galleryHandlers(parts: ApiParts): Handlers<Extract<GalleryRoute, `GET ${string}`>> {
  const { database } = parts;
  const turns = new Turns();

  function list(context: Context, player: Player | undefined, kind: Card['kind']): Promise<[Card[], string?]> {
    const { mine, ...query } = readQuery(context, galleryQuery);
    if (query.game) manifestOf(query.game);
    const author = isOn(mine) ? (player?.id ?? '') : undefined;
    return database.read(async (transaction) => {
      const { rows, next } = await readGalleryPage(transaction, { ...query, kind, author });
      return [await cardsOf(transaction, rows), next];
    });
  }

  function withRequested<Value>(
    context: Context,
    work: (found: Publication, transaction: Transaction) => Promise<Value>,
  ): Promise<[Value, 200]> {
    return database.read(async (transaction) => [
      await work(await requestedPublication(transaction, context), transaction),
      200,
    ]);
  }

  return {
    'GET /levels': async (context, player) => {
      const [levels, next] = await list(context, player, 'level');
      return [{ levels, next }, 200];
    },
    'GET /packs': async (context, player) => {
      const [packs, next] = await list(context, player, 'pack');
      return [{ packs, next }, 200];
    },
    'GET /levels/{id}': (context, player) =>
      withRequested(context, async (found) => ({ ...levelFileOf(checkShown(found, player, 'level')) })),
    'GET /packs/{id}': (context, player) =>
      withRequested(context, async (found, transaction) => {
        const levels = await levelsOfPack(transaction, checkShown(found, player, 'pack'));
        const files = levels.map((level) => ({ ...levelFileOf(level), source: level.id }));
        return { ...packFile(found.game, found.name, found.author_name, files) };
      }),
    'GET /gallery/{id}': (context, player) =>
      withRequested(context, (found, transaction) => detailsOf(transaction, found, player?.id)),
    'GET /levels/{id}/wins': (context, player) =>
      withRequested(context, async (found, transaction) => ({
        wins: await readLevelBoard(transaction, found, player?.id),
      })),
    'GET /levels/{id}/wins/{player}': async (context, level) => {
      const winner = context.req.param('player')?.replace(/\W/g, '') ?? '';
      const win = await database.read(({ sql }) =>
        sql
          .selectFrom('level_wins')
          .select('packed')
          .where('level', '=', level.id)
          .where('player', '=', winner)
          .executeTakeFirst(),
      );
      if (!win) throw new Problem(404, 'not-found', msg('That player has no win of this level.'));
      return sendPacked(context, win.packed, (unpack) => turns.take(addressOf(context, parts), unpack));
    },
    'GET /levels/{id}/failures': async (_, level) => [
      await database.read((transaction) => readFailures(transaction, level.id)),
      200,
    ],
  };
}
