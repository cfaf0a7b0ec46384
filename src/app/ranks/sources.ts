import type { Board } from '../../ranking/boards.ts';
import { importRows } from '../../ranking/import.ts';
import { type Entry, MOST_ENTRIES_A_PAGE, type Page, type Query } from '../../ranking/page.ts';
import { readRankFile } from '../../ranking/rank-file.ts';
import { t } from '../../ui/text.ts';
import { readBoard, runNote, writeBoard } from '../device/boards.ts';
import { currentPlayer, currentToken } from '../players/players.ts';
import { serverRunId } from '../replays/watchable.ts';
import { callServer } from '../server.ts';
import { paramsOf } from './view.ts';

export type Where = 'device' | 'server';

export interface Imported {
  rows: number;
  imported: number;
  warnings: string[];
}

/** A place that keeps boards. */
export interface Source {
  list(board: Board, query: Query): Promise<Page>;
  mayDelete(entry: Entry): boolean;
  remove(board: Board, id: number): Promise<void>;
  /** The id under which an entry's run can be watched. */
  runId(board: Board, id: number): Promise<string>;
  /** Adds the rows of a rank.txt or CSV file, where that is allowed. */
  importRows?(board: Board, bytes: Uint8Array, onProgress: (share: number) => void): Promise<Imported>;
}

const device: Source = {
  list: (board, query) =>
    readBoard(board, { total: 0, entries: [] }, (leaderboard) =>
      leaderboard.list(query, { limit: MOST_ENTRIES_A_PAGE, me: currentPlayer().id }),
    ),
  mayDelete: () => true,
  remove: (board, id) =>
    writeBoard(board, async (leaderboard) => {
      for (const entry of await leaderboard.store.read([id])) await leaderboard.remove(entry);
    }),
  runId: async (board, id) => (await readBoard(board, undefined, ({ store }) => store.readNote(runNote(id)))) ?? '',
  async importRows(board, bytes, onProgress): Promise<Imported> {
    const { rows, warnings } = readRankFile(bytes, board.unit);
    const imported = await writeBoard(board, (leaderboard) =>
      importRows(leaderboard, rows, { onProgress: (done, total) => onProgress(done / total) }),
    );
    return { rows: rows.length, imported, warnings: warnings.map((warning) => t(warning)) };
  },
};

const server: Source = {
  list: (board, query) =>
    callServer('GET /boards/{board}', { token: currentToken(), params: { board: board.name }, query: paramsOf(query) }),
  mayDelete: ({ mine }) => mine === true,
  remove: (_, id) => callServer('DELETE /runs/{id}', { token: currentToken(), params: { id } }),
  runId: async (_, id) => serverRunId(id),
};

export const SOURCES: Record<Where, Source> = { device, server };
