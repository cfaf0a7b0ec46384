import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970, and flags are 0 or 1, which both databases store alike. */
export interface Tables {
  /** One row. Every write updates it first, which puts the writes of all servers in one order. */
  ledger: { revision: number; last_entry: number };
  players: { id: string; token_hash: string; name: string; name_key: string; name_locked: number; joined_at: number };
  tickets: {
    id: string;
    player: string;
    board: string;
    seed: string;
    issued_at: number;
    entry: number | null;
    run_hash: string | null;
  };
  entries: {
    id: number;
    board: string;
    merit: number;
    owner: string;
    name: string;
    name_key: string;
    at: number;
    imported: number;
  };
  /** Gzipped JSON, in base64. */
  replays: { entry: number; packed: string };
  /** The nodes of the boards' rank trees, as JSON. They can be rebuilt from the entries. */
  nodes: { tree: string; number: number; body: string };
  notes: { board: string; key: string; text: string };
  /** `state` is JSON. Only the live room that `owner` names may write it. */
  rooms: { code: string; creator: string; owner: string; state: string; changed_at: number; closed: number };
  /** Gzipped JSON, in base64. */
  room_replays: { code: string; round: number; number: number; packed: string };
}

export type Sql = Kysely<Tables>;

/** The key of the note that holds every line that has been written to a rank file. */
export const RANK_FILE_NOTE = 'rank file';

/** The key of a note that is set from a restore into a new place until a rank file has been read there. */
export const RESTORED_NOTE = 'restored';
