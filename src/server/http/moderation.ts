// The console's work on players, entries, the gallery and rooms.
import { inEnglish, msg } from '../../core/message.ts';
import { MOST_FILE_BYTES } from '../../formats/limits.ts';
import { findBoard } from '../../ranking/boards.ts';
import { readRankFile } from '../../ranking/rank-file.ts';
import { codeIn } from '../../rooms/code.ts';
import { Problem } from '../problem.ts';
import { closeRoom } from '../rooms/store.ts';
import { playersFitting, publicationsFitting, readHostPage } from '../services/host-lists.ts';
import { logAct } from '../services/host-log.ts';
import * as moderation from '../services/moderation.ts';
import { readWordFilter } from '../services/word-filter.ts';
import type { Permit } from '../storage/settings.ts';
import { requestedPublication } from './access.ts';
import { cardsOf } from './cards.ts';
import type { Handlers, RoutesUnder } from './handlers.ts';
import { asHost, type HostRoute } from './host.ts';
import type { LadderRoute } from './ladders.ts';
import { requestedPlayer } from './players.ts';
import { type ApiParts, isOn, readBody, readJson, readQuery } from './requests.ts';
import type { REPORT_REASONS } from './routes/gallery.ts';
import { hostShapes } from './routes/host.ts';
import { requestedEntry } from './runs.ts';

type Reason = (typeof REPORT_REASONS)[number];

export function moderationHandlers(parts: ApiParts): Handlers<Exclude<RoutesUnder<'/host'>, HostRoute | LadderRoute>> {
  const { database } = parts;
  return {
    'GET /host/players': async (context) => {
      const { q, only, after } = readQuery(context, hostShapes.playerQuery);
      const isFlagged = await database.read(readWordFilter);
      const isWanted = ({ name }: { name: string }): boolean => only !== 'flagged' || isFlagged(name);
      const { rows, next } = await readHostPage(database, playersFitting(q, only), after, isWanted);
      const ids = rows.map(({ id }) => id);
      const permits = await database.read(({ sql, isIn }) =>
        sql.selectFrom('permits').selectAll().where(isIn('player', ids)).execute(),
      );
      const players = rows.map(({ id, name, joined_at, name_locked, banned }) => ({
        id,
        name,
        joinedAt: new Date(joined_at).toISOString(),
        nameLocked: name_locked === 1,
        banned: banned === 1,
        flagged: isFlagged(name),
        permits: permits.filter(({ player }) => player === id).map(({ permit }) => permit as Permit),
      }));
      return [{ players, next }, 200];
    },
    'PATCH /host/players/{id}': async (context) => {
      const { name, nameLocked, banned, permits } = await readJson(context, hostShapes.playerChange);
      await asHost(parts, async (hosting) => {
        const player = await requestedPlayer(hosting.transaction, context);
        if (name !== undefined) await moderation.renamePlayer(hosting, player, name);
        if (nameLocked === false) await moderation.unlockName(hosting, player);
        if (banned !== undefined) await moderation.setBanned(hosting, player, banned);
        if (permits) await moderation.setPermits(hosting, player, permits);
      });
      return [undefined, 204];
    },
    'DELETE /host/players/{id}': async (context) => {
      await asHost(parts, async (hosting) =>
        moderation.removePlayer(hosting, await requestedPlayer(hosting.transaction, context)),
      );
      await database.purge?.();
      return [undefined, 204];
    },
    'DELETE /host/entries/{id}': async (context) => {
      await asHost(parts, async (hosting) =>
        moderation.deleteEntry(hosting, await requestedEntry(hosting.transaction, context)),
      );
      return [undefined, 204];
    },
    'POST /host/boards/{board}/imports': async (context) => {
      const board = findBoard(context.req.param('board') ?? '');
      const merge = isOn(readQuery(context, hostShapes.importQuery).merge);
      const { rows, warnings } = readRankFile(await readBody(context, MOST_FILE_BYTES), board.unit);
      const imported = await asHost(parts, (hosting) => moderation.importEntries(hosting, board, rows, { merge }));
      return [{ rows: rows.length, imported, warnings: warnings.map(inEnglish) }, 200];
    },
    'GET /host/gallery': async (context) => {
      const { q, only, after } = readQuery(context, hostShapes.publicationQuery);
      const isFlagged = await database.read(readWordFilter);
      const isWanted = ({ name }: { name: string }): boolean => only !== 'flagged' || isFlagged(name);
      const { rows, next } = await readHostPage(database, publicationsFitting(q, only), after, isWanted);
      const publications = await database.read(async (transaction) => {
        const ids = rows.map(({ id }) => id);
        const reports = await transaction.sql
          .selectFrom('reports')
          .innerJoin('players', 'players.id', 'player')
          .select(['publication', 'name', 'reason', 'at'])
          .where(transaction.isIn('publication', ids))
          .where('answered', '=', 0)
          .orderBy('at')
          .execute();
        return (await cardsOf(transaction, rows)).map((card) => ({
          ...card,
          flagged: isFlagged(card.name),
          reports: reports
            .filter(({ publication }) => publication === card.id)
            .map(({ name, reason, at }) => ({ name, reason: reason as Reason, at: new Date(at).toISOString() })),
        }));
      });
      return [{ publications, next }, 200];
    },
    'PATCH /host/gallery/{id}': async (context) => {
      const { hidden } = await readJson(context, hostShapes.hiding);
      await asHost(parts, async (hosting) =>
        moderation.setHidden(hosting, await requestedPublication(hosting.transaction, context), hidden),
      );
      return [undefined, 204];
    },
    'DELETE /host/rooms/{code}': async (context) => {
      const code = codeIn(context.req.param('code') ?? '');
      await asHost(parts, async (hosting) => {
        if (!(await closeRoom(hosting.transaction, code)))
          throw new Problem(404, 'not-found', msg('No open room has that code.'));
        await logAct(hosting, 'close-room', code);
      });
      return [undefined, 204];
    },
  };
}
