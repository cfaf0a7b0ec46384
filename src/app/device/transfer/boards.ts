import { groupBy } from '../../../core/group.ts';
import { findBoard } from '../../../ranking/boards.ts';
import type { NewEntry } from '../../../ranking/leaderboard.ts';
import { notesOf, RUN_NOTE, runNote, writeBoard } from '../boards.ts';
import { type DeviceEntry, read } from '../database.ts';
import { openStore } from '../key-value-store.ts';
import type { DeviceExport, Renaming } from './file.ts';

type ExportedBoard = DeviceExport['boards'][number];

async function exportBoard(name: string, stored: readonly DeviceEntry[]): Promise<ExportedBoard> {
  const notes = new Map((await openStore(notesOf(name)).entries()).map(([key, note]) => [key, String(note)]));
  const sign = findBoard(name).best === 'highest' ? -1 : 1;
  const entries = stored.map(({ id, owner, name, merit, at, imported }) => {
    return { owner, name, value: sign * merit + 0, at, imported, run: notes.get(runNote(id)) ?? null };
  });
  return { name, entries, notes: Object.fromEntries([...notes].filter(([key]) => !key.startsWith(RUN_NOTE))) };
}

/** Entries are in the order of their arrival, which settles ties. */
export async function exportBoards(): Promise<ExportedBoard[]> {
  const boards = groupBy(await read([], (database) => database.getAll('entries')), ({ board }) => board);
  return Promise.all([...boards].map(([name, entries]) => exportBoard(name, entries)));
}

/** The time of a row from a rank.txt is that of its import, which differs between devices. */
function identity({ owner, value, at, imported }: NewEntry): string {
  return JSON.stringify([owner, value, imported || at]);
}

/** Adds the entries that the board lacks, and returns how many. Identical ones count one by one. */
export function importBoard(exported: ExportedBoard, playerId: Renaming, runId: Renaming): Promise<number> {
  const entries = exported.entries.map((entry) => ({ ...entry, owner: playerId(entry.owner) }));
  return writeBoard(findBoard(exported.name), async (leaderboard) => {
    const { store } = leaderboard;
    const onBoard = new Map<string, number>();
    for (const entry of await store.read((await leaderboard.list({})).entries.map(({ id }) => id))) {
      const key = identity({ ...entry, value: leaderboard.flip(entry.merit) });
      onBoard.set(key, (onBoard.get(key) ?? 0) + 1);
    }
    const missing = entries.filter((entry) => {
      const left = onBoard.get(identity(entry)) ?? 0;
      onBoard.set(identity(entry), left - 1);
      return left <= 0;
    });
    for (const [index, { id }] of (await leaderboard.add(missing)).entries()) {
      const { run } = missing[index];
      if (run !== null) await store.writeNote(runNote(id), runId(run));
    }
    for (const [key, note] of Object.entries(exported.notes)) {
      if ((await store.readNote(key)) === undefined) await store.writeNote(key, note);
    }
    return missing.length;
  });
}
