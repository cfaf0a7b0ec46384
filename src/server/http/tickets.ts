import { loadLogic } from '../../manifests.ts';
import { findBoard } from '../../ranking/boards.ts';
import { checkOpen, issue, TICKET_LIFE_MS } from '../services/tickets.ts';
import type { Handlers } from './handlers.ts';
import { type ApiParts, rateLimit, readJson } from './requests.ts';
import { shapes } from './shapes.ts';

export function ticketHandlers(parts: ApiParts): Handlers<'POST /tickets'> {
  const limit = rateLimit(300, 60);
  return {
    'POST /tickets': async (context, player) => {
      await limit(player.id);
      const board = findBoard((await readJson(context, shapes.ticketRequest)).board);
      checkOpen(board, parts.now());
      const { id, seed, issued_at } = await parts.database.write((transaction) =>
        issue(transaction, player.id, board, parts.now()),
      );
      const config = (await loadLogic(board.game)).game.parseConfig({ mode: board.mode });
      const expiresAt = new Date(issued_at + TICKET_LIFE_MS).toISOString();
      return [{ ticket: id, board: board.name, game: board.game, config: { ...config }, seed, expiresAt }, 201];
    },
  };
}
