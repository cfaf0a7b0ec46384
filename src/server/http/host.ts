// The console's session, its overview, settings, log and backup.

import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { messageOf } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { staying } from '../../rooms/host/members.ts';
import { Problem } from '../problem.ts';
import { latestHappenings } from '../services/host-lists.ts';
import { type Act, type Hosting, logAct } from '../services/host-log.ts';
import { endAllSessions, endSession, isLive, openSession } from '../services/host-sessions.ts';
import { changeSettings } from '../services/moderation.ts';
import { backupLines } from '../storage/backup.ts';
import { emptyTally } from '../storage/backup-tables.ts';
import type { Transaction } from '../storage/database.ts';
import { readSettings } from '../storage/settings.ts';
import type { Handlers, RoutesUnder } from './handlers.ts';
import { type ApiParts, addressOf, linkTo, rateLimit, readJson, readQuery } from './requests.ts';
import { hostShapes } from './routes/host.ts';

const LINES_A_PAGE = 100;
const MOST_SETTINGS_BYTES = 256 * 1024;

export type HostRoute = RoutesUnder<`/host/${'sessions' | 'overview' | 'settings' | 'log' | 'backup'}`>;

export function asHost<Value>({ database, now }: ApiParts, work: (hosting: Hosting) => Promise<Value>): Promise<Value> {
  return database.write((transaction) => work({ transaction, via: 'console', now: now() }));
}

async function readCounts({ sql }: Transaction): Promise<{ players: number; levels: number; openReports: number }> {
  const count = sql.fn.countAll<number>().as('count');
  const queries = [
    sql.selectFrom('players').select(count),
    sql.selectFrom('publications').select(count).where('kind', '=', 'level'),
    sql.selectFrom('reports').select(count).where('answered', '=', 0),
  ];
  const counts: number[] = [];
  for (const query of queries) counts.push((await query.executeTakeFirstOrThrow()).count);
  const [players, levels, openReports] = counts;
  return { players, levels, openReports };
}

/** A failure breaks the download off, and a restore refuses a backup that is cut off. */
async function streamBackup({ openDatabaseAgain, log }: ApiParts): Promise<ReadableStream> {
  const [database, gzip] = [await openDatabaseAgain(), createGzip()];
  database
    .read((transaction) => pipeline(backupLines(transaction, emptyTally()), gzip))
    .finally(() => database.close())
    .catch((error: unknown) => {
      log.warn(`A backup was not sent whole. ${messageOf(error)}`);
      gzip.destroy();
    });
  return Readable.toWeb(gzip) as ReadableStream;
}

export function hostHandlers(parts: ApiParts): Handlers<HostRoute> {
  const { database, rooms, invite, now } = parts;
  const limitKeys = rateLimit(30, 60);
  return {
    'POST /host/sessions': async (context) => {
      await limitKeys(addressOf(context, parts));
      const { key } = await readJson(context, hostShapes.key);
      // A wrong key does not get as far as the lock on writing.
      const isGood = await database.read((transaction) => isLive(transaction, 'link', key, now()));
      const session = isGood && (await asHost(parts, (hosting) => openSession(hosting, key)));
      if (!session)
        throw new Problem(410, 'link-expired', msg('This link has been used, or is more than an hour old.'));
      return [{ token: session.secret, expiresAt: session.expiresAt }, 201];
    },
    'DELETE /host/sessions/this': async (_, token) => {
      await asHost(parts, (hosting) => endSession(hosting, token));
      return [undefined, 204];
    },
    'DELETE /host/sessions': async () => {
      await asHost(parts, endAllSessions);
      return [undefined, 204];
    },
    'GET /host/overview': async (context) => {
      const open = (await rooms.store.listOpen()).map(({ code, state, changedAt }) => {
        return {
          code,
          phase: state.phase,
          players: staying(state).length,
          changedAt: new Date(changedAt).toISOString(),
        };
      });
      const link = invite === undefined ? null : linkTo(context, parts, `invite/${encodeURIComponent(invite)}`).link;
      return database.read(async (transaction) => [
        { ...(await readCounts(transaction)), invite: link, rooms: open, latest: await latestHappenings(transaction) },
        200,
      ]);
    },
    'GET /host/settings': async () => [await database.read(readSettings), 200],
    'PATCH /host/settings': async (context) => {
      const change = await readJson(context, hostShapes.settingsChange, MOST_SETTINGS_BYTES);
      await asHost(parts, (hosting) => changeSettings(hosting, change));
      return [undefined, 204];
    },
    'GET /host/log': async (context) => {
      const { after = Number.MAX_SAFE_INTEGER } = readQuery(context, hostShapes.logQuery);
      const rows = await database.read(({ sql }) =>
        sql
          .selectFrom('host_log')
          .selectAll()
          .where('number', '<', Number(after))
          .orderBy('number', 'desc')
          .limit(LINES_A_PAGE + 1)
          .execute(),
      );
      const lines = rows.slice(0, LINES_A_PAGE).map(({ at, via, act, subject, detail }) => {
        return { at: new Date(at).toISOString(), via, act: act as Act, subject, detail };
      });
      return [{ lines, next: rows.length > LINES_A_PAGE ? String(rows[LINES_A_PAGE - 1].number) : undefined }, 200];
    },
    'GET /host/backup': async (context) => {
      await asHost(parts, (hosting) => logAct(hosting, 'backup'));
      return context.body(await streamBackup(parts), 200, { 'Content-Type': 'application/gzip' });
    },
  };
}
