// What a backup holds. Rooms and the console's sessions are short-lived, and are left out.
import * as z from 'zod/mini';

const [text, whole] = [z.string(), z.int()];
const [maybeText, maybeWhole] = [z.nullable(text), z.nullable(whole)];

interface TableShape {
  /** The unique columns that it is read in order of. */
  order: string[];
  /** How many rows go on a line. */
  batch: number;
  row: z.ZodMiniObject;
}

function table(order: string[], batch: number, columns: z.core.$ZodShape): TableShape {
  return { order, batch, row: z.object(columns) };
}

const IN_VERSION_1 = {
  players: table(['id'], 2000, {
    id: text,
    token_hash: text,
    name: text,
    name_key: text,
    name_locked: whole,
    joined_at: whole,
    banned: z._default(whole, 0),
  }),
  tickets: table(['id'], 2000, {
    id: text,
    player: text,
    board: text,
    seed: text,
    issued_at: whole,
    entry: maybeWhole,
    run_hash: maybeText,
  }),
  entries: table(['id'], 5000, {
    id: whole,
    board: text,
    merit: whole,
    owner: text,
    name: text,
    name_key: text,
    at: whole,
    imported: whole,
  }),
  replays: table(['entry'], 20, { entry: whole, packed: text }),
  notes: table(['board', 'key'], 2000, { board: text, key: text, text }),
};

export const TABLES = {
  ...IN_VERSION_1,
  removed_tokens: table(['token_hash'], 2000, { token_hash: text }),
  permits: table(['player', 'permit'], 2000, { player: text, permit: text }),
  settings: table(['key'], 2000, { key: text, value: text }),
  host_log: table(['number'], 2000, { number: whole, at: whole, via: text, act: text, subject: text, detail: text }),
  publications: table(['number'], 500, {
    number: whole,
    id: text,
    kind: z.enum(['level', 'pack']),
    game: text,
    rules: whole,
    name: text,
    author: text,
    author_name: text,
    search_key: text,
    content: text,
    par: maybeWhole,
    source: maybeText,
    version: whole,
    published_at: whole,
    pack_only: whole,
    hidden: whole,
    withdrawn: whole,
    plays: whole,
    clears: whole,
    likes: whole,
    hardness: whole,
  }),
  likes: table(['publication', 'player'], 2000, { publication: text, player: text }),
  reports: table(['publication', 'player'], 2000, {
    publication: text,
    player: text,
    reason: text,
    at: whole,
    answered: whole,
  }),
  level_players: table(['level', 'player'], 500, {
    level: text,
    player: text,
    tries: whole,
    recent: text,
    tried_at: whole,
    merit: maybeWhole,
    won_at: maybeWhole,
  }),
  level_wins: table(['level', 'player'], 50, { level: text, player: text, packed: text }),
  classes: table(['code'], 2000, {
    code: text,
    name: text,
    teacher: text,
    types_names: whole,
    revision: whole,
    created_at: whole,
  }),
  pupils: table(['id'], 2000, {
    id: text,
    class: text,
    position: whole,
    name: text,
    name_key: text,
    player: maybeText,
    signed_in: whole,
  }),
  pupil_secrets: table(['hash'], 2000, {
    hash: text,
    pupil: text,
    kind: z.enum(['move', 'leaving']),
    expires_at: whole,
  }),
  lockers: table(['pupil'], 20, { pupil: text, packed: text }),
  assignments: table(['id'], 50, {
    id: text,
    class: text,
    title: text,
    game: text,
    size: whole,
    task: text,
    allowed: text,
    deadline: maybeWhole,
    created_at: whole,
  }),
  class_work: table(['assignment', 'pupil', 'item'], 2000, {
    assignment: text,
    pupil: text,
    item: whole,
    tries: whole,
    recent: text,
    value: maybeWhole,
    helped: whole,
    won_at: maybeWhole,
  }),
  class_replays: table(['assignment', 'pupil', 'item'], 20, {
    assignment: text,
    pupil: text,
    item: whole,
    packed: text,
  }),
  ladders: table(['name_key'], 10, {
    name_key: text,
    name: text,
    game: text,
    mode: text,
    rules: whole,
    bots: whole,
    games: whole,
    standings: text,
    published_at: whole,
  }),
  ladder_replays: table(['ladder', 'id'], 20, { ladder: text, id: text, packed: text }),
};

export type Table = keyof typeof TABLES;
export const NAMES = Object.keys(TABLES) as Table[];

/** The rows of each table. */
export type Tally = Record<Table, number>;

export function emptyTally(): Tally {
  return Object.fromEntries(NAMES.map((name) => [name, 0])) as Tally;
}

/** A tally as the end mark of a backup of that version has it. */
export function tallyIn(version: number, tally: Tally): Partial<Tally> {
  return Object.fromEntries(Object.entries(tally).filter(([name]) => version > 1 || name in IN_VERSION_1));
}
