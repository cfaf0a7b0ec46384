import type { Context } from 'hono';
import { findBoard, standingBoards } from '../../ranking/boards.ts';
import { MOST_ENTRIES_A_PAGE, type Page, type Query } from '../../ranking/page.ts';
import { leaderboardIn } from '../storage/boards.ts';
import type { Handlers } from './handlers.ts';
import { type ApiParts, addressOf, isOn, rateLimit, readQuery } from './requests.ts';
import { shapes } from './shapes.ts';
import { Turns } from './turns.ts';

function parseQuery(context: Context): Query {
  const { from, to, name, search, best, reverse } = readQuery(context, shapes.boardQuery);
  const rank = (text: string | undefined): number | undefined => (text === undefined ? undefined : Number(text));
  return { from: rank(from), to: rank(to), name, search, best: isOn(best), reverse: isOn(reverse) };
}

export function boardHandlers(parts: ApiParts): Handlers<'GET /boards' | 'GET /boards/{board}'> {
  const { database } = parts;
  // A search may read every name, where all else reads a few rows.
  const limitSearches = rateLimit(120, 60);
  const turns = new Turns();
  return {
    'GET /boards': async () => {
      const boards = await database.read(async (transaction) => {
        const described = [];
        for (const board of standingBoards) {
          const { name, game, mode, rules, best } = board;
          described.push({
            board: name,
            game,
            mode,
            rules,
            best,
            total: await leaderboardIn(transaction, board).size(),
          });
        }
        return described;
      });
      return [boards, 200];
    },
    'GET /boards/{board}': async (context, player) => {
      const board = findBoard(context.req.param('board') ?? '');
      const query = parseQuery(context);
      if (query.search) await limitSearches(addressOf(context, parts));
      const options = { limit: MOST_ENTRIES_A_PAGE, me: player?.id };
      const list = (): Promise<Page> =>
        database.read((transaction) => leaderboardIn(transaction, board).list(query, options));
      // The entries that match are ranked one by one.
      const isCostly = query.name || query.search;
      return [await (isCostly ? turns.take(addressOf(context, parts), list) : list()), 200];
    },
  };
}
