// What the app hands to screens: storage, workers and the gallery.
import type { Remote } from 'comlink';
import type { Outcome } from '../core/game.ts';
import type { LevelFile } from '../formats/level-file.ts';
import type { Pack } from '../formats/pack.ts';
import type { Replay } from '../formats/replay.ts';
import type { Jobs } from '../runs/jobs.ts';

/** How a finished run went. It outlives the run's replay. */
export interface Result {
  id: string;
  /** The id of the player on this device. */
  player: string;
  game: string;
  rules: number;
  mode: string;
  /** Equal for runs with equal settings and levels: see `slotOf`. */
  slot: string;
  seed: string;
  outcome: Outcome;
  score: number;
  value: number | null;
  assists: string[];
  at: number;
}

/** Named values on this device. A write that fails rejects with a sentence for the player, and changes nothing. */
export interface KeyValueStore {
  get(key: string): Promise<unknown>;
  entries(): Promise<[key: string, value: unknown][]>;
  put(key: string, value: unknown): Promise<void>;
  remove(key: string): Promise<void>;
}

export interface JobWorker {
  jobs: Remote<Jobs>;
  /** Ends the worker, along with whatever it is doing. */
  stop(): void;
}

export interface Services {
  results(game: string): Promise<Result[]>;
  /** The replay of a result, unless the player has deleted it. */
  replayOf(result: Result): Promise<Replay | undefined>;
  storage(name: string): KeyValueStore;
  startWorker(): JobWorker;
  /** Empty for a player who has given none. */
  playerName(): string;
  /** Takes the player through publishing in the server's gallery. Returns the id there, if it came to that. */
  publish(work: LevelFile | Pack): Promise<string | undefined>;
}
