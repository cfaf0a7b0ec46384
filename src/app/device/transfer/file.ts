// The file that holds everything on a device. It says what things mean, not how this release stores them.
import * as z from 'zod/mini';
import { inEnglish, type Message } from '../../../core/message.ts';
import { validate, wholeNumber } from '../../../core/validate.ts';
import { openJsonFile } from '../../../formats/json-file.ts';
import { isRealDay } from '../../../ranking/daily.ts';
import { checkStoredName } from '../../../ranking/names.ts';
import { seriesShape } from '../../versus/series.ts';

const EXPORT_VERSION = 1;
export const MOST_EXPORT_BYTES = 256 * 1024 * 1024;
export const GAME_STORE = /^[a-z]+\.[a-z]+$/;

const LATEST_DATE = 8.64e15;

function isName(text: string): boolean {
  try {
    checkStoredName(text);
    return true;
  } catch {
    return false;
  }
}

function isSayable(message: Message): boolean {
  try {
    inEnglish(message);
    return true;
  } catch {
    return false;
  }
}

const text = z.string();
const maybeText = z.nullable(text);
const time = wholeNumber(0, LATEST_DATE);
const token = text.check(z.regex(/^[\w-]+$/));
const value = z.nullable(z.number());

const player = z.object({
  id: text,
  name: z.nullable(z.pipe(text.check(z.refine(isName)), z.transform(checkStoredName))),
  account: z.nullable(
    z.object({ token, name: text, toldName: maybeText, id: z.optional(text), nameLocked: z.optional(z.boolean()) }),
  ),
  barred: z.optional(z.enum(['removed', 'banned'])),
});

const message: z.ZodMiniType<Message> = z.lazy(() =>
  z
    .object({ id: text, values: z.optional(z.record(text, z.union([text, z.number(), message]))) })
    .check(z.refine(isSayable)),
);

const start = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('fresh') }),
  z.object({ kind: z.literal('seeded'), seed: text }),
  z.object({ kind: z.literal('level'), title: message, seed: maybeText }),
  z.object({ kind: z.literal('published'), id: text, title: message, seed: text }),
  z.object({
    kind: z.literal('assignment'),
    id: text,
    item: z.int(),
    title: message,
    seed: maybeText,
    forbidden: z.array(text),
  }),
  z.object({ kind: z.literal('daily'), day: text.check(z.refine(isRealDay)) }),
  z.object({ kind: z.literal('race'), rival: maybeText, replay: z.unknown() }),
  z.object({ kind: z.literal('second-try'), of: maybeText, replay: z.unknown() }),
]);

// The first release wrote no `start` and no `account`.
const run = z.object({
  id: text,
  start: z.optional(start),
  title: maybeText,
  player: text,
  standing: z.enum(['current', 'abandoned', 'imported']),
  savedAt: time,
  contest: z.nullable(
    z.object({ board: maybeText, player: text, ticket: maybeText, account: z.optional(token), daily: maybeText }),
  ),
  replay: z.unknown(),
});

const match = z.object({ id: text, player: text, savedAt: time, series: z.nullable(seriesShape), replay: z.unknown() });

const result = z.object({
  id: text,
  player: text,
  game: text,
  rules: z.int(),
  mode: text,
  slot: text,
  seed: text,
  outcome: z.enum(['playing', 'won', 'lost', 'ended']),
  score: z.number(),
  value,
  assists: z.array(text),
  at: time,
});

const board = z.object({
  name: text,
  entries: z.array(
    z.object({ owner: text, name: text, value: z.number(), at: time, imported: z.boolean(), run: maybeText }),
  ),
  notes: z.record(text, text),
});

const unsentTry = z.object({
  id: text,
  player: text,
  to: z.union([z.object({ level: text }), z.object({ assignment: text, item: z.int() })]),
  replay: z.looseObject({}),
});

const contents = z.object({
  settings: z.record(text, z.unknown()),
  players: z.array(player).check(z.minLength(1)),
  player: text,
  dailies: z.array(z.object({ player: text, daily: text, value })),
  runs: z.array(run),
  // The first release wrote none.
  matches: z._default(z.array(match), () => []),
  results: z.array(result),
  boards: z.array(board),
  unsent: z.array(z.object({ ticket: text, player: text, account: z.optional(token), replay: z.looseObject({}) })),
  // The first release wrote none.
  tries: z._default(z.array(unsentTry), () => []),
  shelves: z.array(z.object({ shelf: text.check(z.regex(GAME_STORE)), key: text, value: z.looseObject({}) })),
});

export type DeviceExport = z.output<typeof contents>;

/** Throws a RecadeError unless all of the file has the right shape. Its replays are checked as they are taken in. */
export function openExport(source: unknown): DeviceExport {
  return validate(contents, openJsonFile(source, 'export', EXPORT_VERSION, MOST_EXPORT_BYTES), 'export', 'damaged');
}

const locker = z.object({
  results: z._default(contents.shape.results, () => []),
  shelves: z._default(contents.shape.shelves, () => []),
});

/** The part of an export that a class's server keeps for a pupil. */
export function openLocker(source: unknown): z.output<typeof locker> {
  return validate(locker, source, 'locker', 'damaged');
}

/** One field a line, and one line for each item of a list. */
export function formatExport(fields: DeviceExport): string {
  const lines = Object.entries({ format: 'recade-export', version: EXPORT_VERSION, ...fields }).map(([name, field]) => {
    const items = Array.isArray(field) ? field.map((item) => `    ${JSON.stringify(item)}`) : [];
    return `  "${name}": ${items.length > 0 ? `[\n${items.join(',\n')}\n  ]` : JSON.stringify(field)}`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** Leads from an id in the file to the id of the same thing on this device. */
export type Renaming = (id: string) => string;

export function renamingBy(ids: ReadonlyMap<string, string>): Renaming {
  return (id) => ids.get(id) ?? id;
}
