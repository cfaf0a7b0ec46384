import { freshSeed } from '../../runs/fresh-seed.ts';
import type { Replay, TimedInput } from '../../runs/replay.ts';
import type { Recorder } from '../../runs/run.ts';
import { type Result, slotOf } from '../../stage/services.ts';
import { read, type SavedRun, type Writing, write } from './database.ts';

/** Inputs are stored in chunks, so that saving costs the same however long the run is. */
const CHUNK = 500;

type RunStores = ['runs', 'inputs', 'results'];
const STORES: RunStores = ['runs', 'inputs', 'results'];

/** Where a run is stored, and how much of it is known to be there. */
export interface Bookmark {
  id: string;
  revision: number;
  inputCount: number;
}

export function newBookmark(): Bookmark {
  return { id: freshSeed(16), revision: 0, inputCount: 0 };
}

function chunksOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

/** The chunks that hold the inputs from `first` on, by number. */
function chunksFrom(run: Recorder, first: number): Map<number, TimedInput[]> {
  const chunks = new Map<number, TimedInput[]>();
  for (let start = first - (first % CHUNK); first < run.inputCount && start < run.inputCount; start += CHUNK) {
    chunks.set(start / CHUNK, run.inputs(start, start + CHUNK));
  }
  return chunks;
}

function erase(transaction: Writing<RunStores>, id: string): Promise<unknown> {
  return Promise.all([
    transaction.objectStore('runs').delete(id),
    transaction.objectStore('inputs').delete(chunksOf(id)),
  ]);
}

function resultOf({ id, header, status, slot, savedAt, player }: SavedRun): Result {
  const { game, rules, config, seed, assists } = header;
  const { outcome, score, value } = status;
  return { id, player, game, rules, mode: config.mode, slot, seed, outcome, score, value, assists, at: savedAt };
}

/** Of the runs left by restarting, only a player's latest is kept: enough to rescue a slip of the finger. */
async function eraseAbandoned(transaction: Writing<RunStores>, latest: SavedRun): Promise<void> {
  for (const { id, player, standing, header } of await transaction
    .objectStore('runs')
    .index('slot')
    .getAll(latest.slot)) {
    if (standing === 'abandoned' && id !== latest.id && player === latest.player && header.game === latest.header.game)
      await erase(transaction, id);
  }
}

type Details = Pick<SavedRun, 'title' | 'player' | 'standing' | 'contest' | 'savedAt'>;

/** If another tab has written to the same run, or deleted it, this one goes on under a new id, and both are kept. */
async function storeRun(
  transaction: Writing<RunStores>,
  run: Recorder,
  bookmark: Bookmark,
  details: Details,
): Promise<SavedRun> {
  const stored = await transaction.objectStore('runs').get(bookmark.id);
  const from = (stored?.revision ?? 0) === bookmark.revision ? bookmark : newBookmark();
  const { inputs: _, ...header } = run.replay([]);
  const place = { id: from.id, revision: from.revision + 1, inputCount: run.inputCount };
  const saved = { ...details, ...place, header, status: run.status(), slot: slotOf(run.config) };
  // The run goes on while this is written, so all of it is copied first.
  const chunks = chunksFrom(run, from.inputCount);
  await transaction.objectStore('runs').put(saved);
  for (const [chunk, inputs] of chunks) await transaction.objectStore('inputs').put(inputs, [from.id, chunk]);
  return saved;
}

/** Stores what is new of a run, and its result if it has just finished. */
export function saveRun(run: Recorder, bookmark: Bookmark, details: Omit<Details, 'savedAt'>): Promise<Bookmark> {
  return write(
    STORES,
    async (transaction) => {
      const saved = await storeRun(transaction, run, bookmark, { ...details, savedAt: Date.now() });
      const finished = saved.status.outcome !== 'playing';
      if (finished && saved.standing === 'current') await transaction.objectStore('results').put(resultOf(saved));
      if (saved.standing === 'abandoned') await eraseAbandoned(transaction, saved);
      return { id: saved.id, revision: saved.revision, inputCount: saved.inputCount };
    },
    { lasting: !run.playing },
  );
}

/** Stores a run from another device as it was there. */
export function restoreRun(run: Recorder, bookmark: Bookmark, details: Details): Promise<Bookmark> {
  return write(STORES, (transaction) => storeRun(transaction, run, bookmark, details));
}

export interface StoredReplay {
  saved: SavedRun;
  replay: Replay;
}

export function readRun(id: string): Promise<StoredReplay | undefined> {
  return read(undefined, async (database) => {
    const transaction = database.transaction(['runs', 'inputs']);
    const [saved, chunks] = await Promise.all([
      transaction.objectStore('runs').get(id),
      transaction.objectStore('inputs').getAll(chunksOf(id)),
    ]);
    if (!saved) return undefined;
    // After an undo, the chunks can hold more than the run.
    const inputs = chunks.flat().slice(0, saved.inputCount);
    const { ticks, claim, assists, ...start } = saved.header;
    return { saved, replay: { ...start, inputs, ticks, claim, assists } };
  });
}

/** The runs on this device, or those with one config, newest first. */
export async function listRuns(slot?: string): Promise<SavedRun[]> {
  const runs = await read([], (database) => database.getAllFromIndex('runs', 'slot', slot));
  return runs.sort((one, other) => other.savedAt - one.savedAt);
}

export async function deleteRun(id: string): Promise<void> {
  await write(STORES, (transaction) => erase(transaction, id));
}
