import { RecadeError } from '../../core/errors.ts';
import { msg } from '../../core/message.ts';
import { VERSUS } from '../../core/versus.ts';
import type { Result } from '../../engine/services.ts';
import type { MatchPlayer, MatchReplay } from '../../formats/match.ts';
import { findMode } from '../../manifests.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import type { Series } from '../versus/series.ts';
import { read, write } from './database.ts';
import { openStore } from './key-value-store.ts';

// Replays are kept apart from what a list needs, so that listing is quick.
const [SUMMARIES, REPLAYS] = ['matches', 'match replays'];

export interface MatchDetails {
  /** Who was playing on this device, or brought its file here. */
  player: string;
  savedAt: number;
  /** Null for a match from a file, which can be watched but not played on. */
  series: Series | null;
}

export interface MatchSavePoint {
  id: string;
  /** Counts the writes, which is how a tab notices that another has written. */
  revision: number;
}

export interface SavedMatch extends MatchDetails, MatchSavePoint, Pick<MatchReplay, 'game' | 'places'> {
  seats: MatchPlayer[];
  ticks: number;
}

export interface StoredMatch {
  saved: SavedMatch;
  replay: MatchReplay;
}

export function newMatchSavePoint(): MatchSavePoint {
  return { id: freshSeed(16), revision: 0 };
}

/** The match that was saved last, which can be shown even where nothing can be stored. */
let latest: StoredMatch | undefined;

/** If another tab has written to the same match, or deleted it, this one goes on under a new id, and both are kept. */
export function saveMatch(
  replay: MatchReplay,
  savePoint: MatchSavePoint,
  details: MatchDetails,
  result?: Omit<Result, 'id'>,
): Promise<MatchSavePoint> {
  const { game, places } = replay;
  const seats = replay.seats.map(({ name, level }) => ({ name, level }));
  const ticks = Math.max(...replay.seats.map((seat) => seat.replay.ticks));
  const summary = { ...details, game, places, seats, ticks };
  latest = { saved: { ...summary, ...savePoint }, replay };
  return write(
    ['shelves', 'results'],
    async (transaction) => {
      const store = transaction.objectStore('shelves');
      const stored = (await store.get([SUMMARIES, savePoint.id])) as SavedMatch | undefined;
      const { id, revision } = (stored?.revision ?? 0) === savePoint.revision ? savePoint : newMatchSavePoint();
      const place = { id, revision: revision + 1 };
      await store.put({ ...summary, ...place }, [SUMMARIES, id]);
      await store.put(replay, [REPLAYS, id]);
      if (result) await transaction.objectStore('results').put({ ...result, id });
      return place;
    },
    { lasting: places !== null },
  );
}

export function readMatch(id: string): Promise<StoredMatch | undefined> {
  return read(undefined, async (database) => {
    const { store } = database.transaction('shelves');
    const [saved, replay] = await Promise.all([store.get([SUMMARIES, id]), store.get([REPLAYS, id])]);
    return saved ? ({ saved, replay } as StoredMatch) : undefined;
  });
}

export async function findMatch(id: string): Promise<StoredMatch> {
  const [stored, unstored] = [await readMatch(id), latest?.saved.id === id ? latest : undefined];
  // A write that failed leaves the store behind.
  const found = unstored && unstored.saved.revision >= (stored?.saved.revision ?? 0) ? unstored : stored;
  if (!found) throw new RecadeError('not-found', msg('That match is not on this device.'));
  return found;
}

/** Newest first. */
export async function listMatches(): Promise<SavedMatch[]> {
  const matches = (await openStore(SUMMARIES).entries()).map(([, saved]) => saved as SavedMatch);
  // A later release may have left matches that this one cannot play. They stay stored for it.
  return matches.filter(({ game }) => findMode(game, VERSUS)).sort((one, other) => other.savedAt - one.savedAt);
}

export async function deleteMatch(id: string): Promise<void> {
  if (latest?.saved.id === id) latest = undefined;
  await write(['shelves'], (transaction) =>
    Promise.all([SUMMARIES, REPLAYS].map((name) => transaction.objectStore('shelves').delete([name, id]))),
  );
}
