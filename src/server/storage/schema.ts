import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970, and flags are 0 or 1, which both databases store alike. */
export interface Tables {
  /** One row. Every write updates it first, which puts the writes of all servers in one order. */
  ledger: { revision: number; last_entry: number };
  players: {
    id: string;
    token_hash: string;
    name: string;
    name_key: string;
    name_locked: number;
    joined_at: number;
    banned: number;
  };
  /** So that a removed player's device can be told why its token has ended. */
  removed_tokens: { token_hash: string };
  /** What a player may do where the host lets only named players do it. */
  permits: { player: string; permit: string };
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
  rooms: {
    code: string;
    creator: string;
    owner: string;
    state: string;
    changed_at: number;
    closed: number;
    /** The class that alone may come in. */
    class: string | null;
  };
  /** Gzipped JSON, in base64. */
  room_replays: { code: string; round: number; number: number; packed: string };
  /** The host's choices, as JSON. */
  settings: { key: string; value: string };
  /** What belongs to this place and not to its data, such as its address. */
  server_facts: { key: string; value: string };
  host_secrets: { hash: string; kind: 'link' | 'session'; expires_at: number };
  host_log: { number: number; at: number; via: string; act: string; subject: string; detail: string };
  /** Published levels and packs. */
  publications: {
    /** Rises in the order of publishing. */
    number: number;
    /** A hash of the game, the rules and the content. */
    id: string;
    kind: 'level' | 'pack';
    game: string;
    rules: number;
    name: string;
    author: string;
    author_name: string;
    search_key: string;
    /** JSON: a level's `{ seed, level }`, or the ids of a pack's levels. */
    content: string;
    par: number | null;
    source: string | null;
    /** Above 1 if the source is the same author's. */
    version: number;
    published_at: number;
    /** It was published for a pack, and is not listed by itself. */
    pack_only: number;
    hidden: number;
    withdrawn: number;
    /** The players who have tried it, and those who have won it. */
    plays: number;
    clears: number;
    likes: number;
    hardness: number;
  };
  /** Every ending of each title and author, so that any part of one is the start of a row. It can be rebuilt. */
  suffixes: { suffix: string; number: number };
  likes: { publication: string; player: string };
  reports: { publication: string; player: string; reason: string; at: number; answered: number };
  /** What a player has done on a published level. `recent` is JSON, and `merit` is that of their best win. */
  level_players: {
    level: string;
    player: string;
    tries: number;
    recent: string;
    tried_at: number;
    merit: number | null;
    won_at: number | null;
  };
  /** The replay of that win: gzipped JSON, in base64. */
  level_wins: { level: string; player: string; packed: string };
  /** `revision` rises with every change that the teacher's page shows. */
  classes: { code: string; name: string; teacher: string; types_names: number; revision: number; created_at: number };
  /** Outside the class a pupil is `player`, who has a generated name. It is null until they first sign in. */
  pupils: {
    id: string;
    class: string;
    position: number;
    name: string;
    name_key: string;
    player: string | null;
    signed_in: number;
  };
  /** A link that moves a name to another device, or the token of a device that may still hand in what it has. */
  pupil_secrets: { hash: string; pupil: string; kind: 'move' | 'leaving'; expires_at: number };
  /** A pupil's bests, levels and drafts, for their next device: gzipped JSON, in base64. */
  lockers: { pupil: string; packed: string };
  /** `task` and `allowed` are JSON. */
  assignments: {
    id: string;
    class: string;
    title: string;
    game: string;
    size: number;
    task: string;
    allowed: string;
    deadline: number | null;
    created_at: number;
  };
  /** A cell of the teacher's grid. `value` is the best, and `helped` says whether that run took help. */
  class_work: {
    assignment: string;
    pupil: string;
    item: number;
    tries: number;
    recent: string;
    value: number | null;
    helped: number;
    won_at: number | null;
  };
  /** The cell's best run, or its latest while none has a value. */
  class_replays: { assignment: string; pupil: string; item: number; packed: string };
  /** The tables of arenas. `standings` is JSON. */
  ladders: {
    name_key: string;
    name: string;
    game: string;
    mode: string;
    rules: number;
    bots: number;
    games: number;
    standings: string;
    published_at: number;
  };
  /** `ladder` is a `name_key`, and `packed` gzipped JSON, in base64. */
  ladder_replays: { ladder: string; id: string; packed: string };
}

export type Sql = Kysely<Tables>;

/** The key of the note that holds every line that has been written to a rank file. */
export const RANK_FILE_NOTE = 'rank file';

/** The key of a note that is set from a restore into a new place until a rank file has been read there. */
export const RESTORED_NOTE = 'restored';
