import { inEnglish } from '../../core/message.ts';
import type { Result } from '../../engine/services.ts';
import type { Press, Replay, TimedInput } from '../../formats/replay.ts';
import { findMode } from '../../manifests.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import type { Recorder } from '../../runs/run.ts';
import { slotOf } from '../../runs/slot.ts';
import { joinStart, type Start, type StartSummary, splitStart } from '../../runs/start.ts';
import { titleOf } from '../play/title.ts';
import { type RankingTerms, type RunRecord, read, type Writing, write } from './database.ts';
import { inferStart } from './first-release.ts';

/** Inputs are stored in chunks, so that saving costs the same however long the run is. */
const CHUNK = 500;

type RunStores = ['runs', 'inputs', 'results', 'shelves'];
const STORES: RunStores = ['runs', 'inputs', 'results', 'shelves'];

/** The replay that a race or a second try starts from is kept once, under the run's id. */
const START_REPLAYS = 'start replays';

/** A run's presses are kept beside its inputs, in a chunk for each of theirs. */
const PRESSES = 'presses';

export interface SavedRun extends RunRecord {
  start: StartSummary;
}

/** What is stored about a run besides its replay. */
export interface RunDetails {
  start: Start;
  /** Who plays it, or brought its file here. */
  player: string;
  /** Null for a run that enters no board. */
  ranking: RankingTerms | null;
}

function withStart(record: RunRecord): SavedRun {
  return { ...record, start: record.start ?? inferStart(record) };
}

/** Where a run is stored, and how much of it is known to be there. */
export interface SavePoint {
  id: string;
  revision: number;
  inputCount: number;
}

export function newSavePoint(): SavePoint {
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

function pressChunksOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([PRESSES, id, 0], [PRESSES, id, Number.POSITIVE_INFINITY]);
}

function pressChunksFrom(run: Recorder, first: number): Map<number, Press[]> {
  const chunks = new Map<number, Press[]>();
  for (const press of run.presses()) {
    const chunk = Math.floor(press[1] / CHUNK);
    if (chunk < Math.floor(first / CHUNK)) continue;
    if (!chunks.has(chunk)) chunks.set(chunk, []);
    chunks.get(chunk)?.push(press);
  }
  return chunks;
}

function erase(transaction: Writing<RunStores>, id: string): Promise<unknown> {
  return Promise.all([
    transaction.objectStore('runs').delete(id),
    transaction.objectStore('inputs').delete(chunksOf(id)),
    transaction.objectStore('inputs').delete(pressChunksOf(id)),
    transaction.objectStore('shelves').delete([START_REPLAYS, id]),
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

type Details = RunDetails & Pick<SavedRun, 'standing' | 'savedAt'>;

/** If another tab has written to the same run, or deleted it, this one goes on under a new id, and both are kept. */
async function storeRun(
  transaction: Writing<RunStores>,
  run: Recorder,
  savePoint: SavePoint,
  details: Details,
): Promise<SavedRun> {
  const stored = await transaction.objectStore('runs').get(savePoint.id);
  const from = (stored?.revision ?? 0) === savePoint.revision ? savePoint : newSavePoint();
  const { inputs: _inputs, ...header } = run.replay([], []);
  const place = { id: from.id, revision: from.revision + 1, inputCount: run.inputCount };
  const { start, ranking, ...rest } = details;
  const { summary, replay } = splitStart(start);
  const title = titleOf(summary);
  const about = { ...rest, start: summary, title: title ? inEnglish(title) : null, contest: ranking };
  const { message: _message, ...status } = run.status();
  const saved = { ...about, ...place, header, status, slot: slotOf(run.game, run.config) };
  // The run goes on while this is written, so all of it is copied first.
  const [chunks, pressChunks] = [chunksFrom(run, from.inputCount), pressChunksFrom(run, from.inputCount)];
  await transaction.objectStore('runs').put(saved);
  if (replay && (from.revision === 0 || !stored?.start)) {
    await transaction.objectStore('shelves').put(replay, [START_REPLAYS, from.id]);
  }
  for (const [chunk, inputs] of chunks) await transaction.objectStore('inputs').put(inputs, [from.id, chunk]);
  for (const [chunk, presses] of pressChunks) {
    await transaction.objectStore('inputs').put(presses, [PRESSES, from.id, chunk]);
  }
  return saved;
}

/** Stores what is new of a run, and its result if it has just finished. */
export function saveRun(run: Recorder, savePoint: SavePoint, details: Omit<Details, 'savedAt'>): Promise<SavePoint> {
  return write(
    STORES,
    async (transaction) => {
      const saved = await storeRun(transaction, run, savePoint, { ...details, savedAt: Date.now() });
      const finished = saved.status.outcome !== 'playing';
      if (finished && saved.standing === 'current') await transaction.objectStore('results').put(resultOf(saved));
      if (saved.standing === 'abandoned') await eraseAbandoned(transaction, saved);
      return { id: saved.id, revision: saved.revision, inputCount: saved.inputCount };
    },
    { lasting: !run.playing },
  );
}

/** Stores a run from another device as it was there. */
export function restoreRun(run: Recorder, savePoint: SavePoint, details: Details): Promise<SavePoint> {
  return write(STORES, (transaction) => storeRun(transaction, run, savePoint, details));
}

export interface StoredReplay {
  saved: SavedRun;
  replay: Replay;
  start: Start;
}

/** A second try from the first release has no replay of its own, and starts again from where it stands. */
export function readRun(id: string): Promise<StoredReplay | undefined> {
  return read(undefined, async (database) => {
    const transaction = database.transaction(['runs', 'inputs', 'shelves']);
    const [record, chunks, pressChunks, startReplay] = await Promise.all([
      transaction.objectStore('runs').get(id),
      transaction.objectStore('inputs').getAll(chunksOf(id)) as Promise<TimedInput[][]>,
      transaction.objectStore('inputs').getAll(pressChunksOf(id)) as Promise<Press[][]>,
      transaction.objectStore('shelves').get([START_REPLAYS, id]) as Promise<Replay | undefined>,
    ]);
    if (!record) return undefined;
    const saved = withStart(record);
    // After an undo, the chunks can hold more than the run.
    const inputs = chunks.flat().slice(0, saved.inputCount);
    const { ticks, claim, assists, ...opening } = saved.header;
    const presses = pressChunks.flat();
    const replay = { ...opening, inputs, ticks, claim, assists, ...(presses.length > 0 && { presses }) };
    return { saved, replay, start: joinStart(saved.start, startReplay ?? replay) };
  });
}

/** The runs on this device, or those with one config, newest first. */
export async function listRuns(slot?: string): Promise<SavedRun[]> {
  const runs = await read([], (database) => database.getAllFromIndex('runs', 'slot', slot));
  // A later release may have left runs that this one cannot play. They stay stored for it.
  const playable = runs.filter(({ header }) => findMode(header.game, header.config.mode));
  return playable.map(withStart).sort((one, other) => other.savedAt - one.savedAt);
}

export async function deleteRun(id: string): Promise<void> {
  await write(STORES, (transaction) => erase(transaction, id));
}
