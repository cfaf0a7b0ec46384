import { validate } from '../../core/validate.ts';
import { findBoard, standingBoards } from '../../ranking/boards.ts';
import { MOST_ENTRIES_A_PAGE, type Page, type Query } from '../../ranking/page.ts';
import { leaderboardIn } from '../storage/boards.ts';
import { type ApiParts, addressOf, askingPlayer, rateLimit } from './requests.ts';
import type { Route } from './route.ts';
import { shapes } from './shapes.ts';
import { Turns } from './turns.ts';

function parseQuery(raw: Record<string, string>): Query {
  // A form sends its blank fields too.
  const given = Object.fromEntries(Object.entries(raw).filter(([, text]) => text !== ''));
  const { from, to, name, search, best, reverse } = validate(shapes.boardQuery, given, 'query');
  const rank = (text: string | undefined): number | undefined => (text === undefined ? undefined : Number(text));
  const isOn = (text: string | undefined): boolean => text === 'true' || text === '1';
  return { from: rank(from), to: rank(to), name, search, best: isOn(best), reverse: isOn(reverse) };
}

export function boardRoutes(parts: ApiParts): Route[] {
  const { database } = parts;
  // A search may read every name, where all else reads a few rows.
  const limitSearches = rateLimit(120, 60);
  const turns = new Turns();
  return [
    {
      method: 'get',
      path: '/boards',
      summary: 'Every board but the dailies.',
      answers: { 200: shapes.boards },
      async handle(context): Promise<Response> {
        const boards = await database.read(async (transaction) => {
          const described = [];
          for (const board of standingBoards()) {
            const { name, game, mode, best } = board;
            described.push({
              board: name,
              game: game.id,
              mode,
              rules: game.rules,
              best,
              total: await leaderboardIn(transaction, board).size(),
            });
          }
          return described;
        });
        return context.json(boards);
      },
    },
    {
      method: 'get',
      path: '/boards/{board}',
      summary: `A range of ranks, at most ${MOST_ENTRIES_A_PAGE}. With a token, your own entries are marked.`,
      token: 'optional',
      query: shapes.boardQuery,
      answers: { 200: shapes.page },
      async handle(context): Promise<Response> {
        const board = findBoard(context.req.param('board') ?? '');
        const query = parseQuery(context.req.query());
        if (query.search) await limitSearches(addressOf(context, parts));
        const options = { limit: MOST_ENTRIES_A_PAGE, me: (await askingPlayer(context, parts))?.id };
        const list = (): Promise<Page> =>
          database.read((transaction) => leaderboardIn(transaction, board).list(query, options));
        // The entries that match are ranked one by one.
        const isCostly = query.name || query.search;
        return context.json(await (isCostly ? turns.take(addressOf(context, parts), list) : list()));
      },
    },
  ];
}
