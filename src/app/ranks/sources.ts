import type { Board } from '../../ranking/boards.ts';
import { type Entry, MOST_ENTRIES_A_PAGE, type Page, type Query } from '../../ranking/page.ts';
import { loadRecorder } from '../../runs/load.ts';
import type { Recorder } from '../../runs/run.ts';
import { readBoard, writeBoard } from '../device/boards.ts';
import { readRun } from '../device/saved-runs.ts';
import { runNote } from './entrant.ts';
import { currentPlayer } from './players.ts';
import { callServer } from './server.ts';

export type Where = 'device' | 'server';

/** A place that keeps boards. */
export interface Source {
  list(board: Board, query: Query): Promise<Page>;
  mayDelete(entry: Entry): boolean;
  remove(board: Board, id: number): Promise<void>;
  run(board: Board, id: number): Promise<Recorder>;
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
  async run(board, id): Promise<Recorder> {
    const runId = await readBoard(board, undefined, ({ store }) => store.readNote(runNote(id)));
    const stored = runId ? await readRun(runId) : undefined;
    if (!stored) throw new Error("The run's replay has been deleted from this device.");
    return loadRecorder(stored.replay);
  },
};

const token = (): string | undefined => currentPlayer().account?.token;

const server: Source = {
  list(board, query): Promise<Page> {
    const given = Object.entries(query).flatMap(([field, value]) => (value ? [[field, String(value)]] : []));
    return callServer(`boards/${encodeURIComponent(board.name)}?${new URLSearchParams(given)}`, { token: token() });
  },
  mayDelete: ({ mine }) => mine === true,
  remove: (_, id) => callServer(`runs/${id}`, { method: 'DELETE', token: token() }),
  run: async (_, id) => loadRecorder(await callServer(`runs/${id}`, { token: token() })),
};

export const SOURCES: Record<Where, Source> = { device, server };
