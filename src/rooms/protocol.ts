// All that passes between a room and its clients. Times are ticks of the round's clock, which starts at 0.
import * as z from 'zod/mini';
import type { BaseConfig } from '../core/game.ts';
import { LEAST_HANDICAP, MOST_HANDICAP } from '../core/garbage.ts';
import { type Message, msg } from '../core/message.ts';
import { validate, wholeNumber } from '../core/validate.ts';
import { TOP_LEVEL } from '../core/versus.ts';
import { parseJsonObject } from '../formats/json-file.ts';
import type { LogEntry, MatchPlayer } from '../formats/match.ts';
import type { TimedInput } from '../formats/replay.ts';
import { MOST_ROUNDS, type RoundPlan, wishShape } from './plans.ts';

/** A page that is older or newer than its server is asked to reload. */
export const ROOM_PROTOCOL = 1;

/** The name under which all messages travel, as JSON. */
export const CHANNEL = 'm';

/** What a client is given to open its socket with. */
export interface Reservation {
  sessionId: string;
  room: { name: string; roomId: string; processId: string };
}

export const FRAME_MS = 100;
/** Between rounds, a sign of life comes this often. */
export const PULSE_MS = 2000;
export const BATCH_TICKS = 6;
/** Garbage is taken in this soon after it was issued. So a client goes no further past the last tick that it heard. */
export const GARBAGE_TICKS = 90;
export const MOST_TICKS_BEHIND = 300;
export const MOST_TICKS_AHEAD = 30;

export const MOST_PLAYERS = 100;
export const MOST_SPECTATORS = 100;
const MOST_WATCHED = 8;
export const MOST_TEAMS = 4;
export const MOST_BATCH_INPUTS = 400;
export const MOST_MESSAGE_BYTES = 32 * 1024;

export const REACTIONS = ['cheer', 'love', 'laugh', 'fire', 'ouch'] as const;
export type Reaction = (typeof REACTIONS)[number];

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const roundId = z.string().check(z.maxLength(20));

function typed<Type extends string, Fields extends z.core.$ZodShape>(
  type: Type,
  fields: Fields,
): z.ZodMiniObject<Fields & { type: z.ZodMiniLiteral<Type> }> {
  return z.object({ ...fields, type: z.literal(type) });
}

const batch = typed('batch', {
  round: roundId,
  /** Counts the times that the server has put this board right. A batch from before the last is dropped. */
  epoch: count,
  /** From 1 in each epoch. */
  number: count,
  /** How far the board has come. */
  clock: count,
  inputs: z.array(z.tuple([count, z.string().check(z.maxLength(4096))])).check(z.maxLength(MOST_BATCH_INPUTS)),
});

const hostCommands = [
  /** Starts the rounds, or cuts a wait short. */
  typed('start', {}),
  typed('skip', {}),
  typed('add-rounds', { rounds: z.array(wishShape).check(z.maxLength(MOST_ROUNDS)) }),
  typed('remove-round', { index: count }),
  typed('add-bot', { level: wholeNumber(1, TOP_LEVEL) }),
  typed('change-member', {
    member: count,
    name: z.optional(z.string()),
    team: z.optional(wholeNumber(0, MOST_TEAMS - 1)),
    handicap: z.optional(wholeNumber(LEAST_HANDICAP, MOST_HANDICAP)),
    plays: z.optional(z.boolean()),
  }),
  typed('remove-member', { member: count, ban: z.boolean() }),
  typed('change-options', {
    options: z.partial(z.object({ isLocked: z.boolean(), hasReactions: z.boolean(), inTeams: z.boolean() })),
  }),
] as const;

const clientMessage = z.discriminatedUnion('type', [
  batch,
  typed('watch', { round: roundId, seats: z.array(count).check(z.maxLength(MOST_WATCHED)) }),
  typed('ready', {}),
  typed('react', { reaction: z.enum(REACTIONS) }),
  typed('leave', {}),
  ...hostCommands,
]);

export type Batch = z.output<typeof batch>;
export type HostCommand = z.output<(typeof hostCommands)[number]>;
export type ClientMessage = z.output<typeof clientMessage>;

/** Throws a RecadeError unless these bytes are a message. */
export function readClientMessage(bytes: Uint8Array): ClientMessage {
  return validate(clientMessage, parseJsonObject(bytes, 'message', MOST_MESSAGE_BYTES), 'message', 'damaged');
}

export const PHASES = ['lobby', 'briefing', 'countdown', 'playing', 'results', 'podium'] as const;
export type Phase = (typeof PHASES)[number];

export interface RoomOptions {
  isLocked: boolean;
  hasReactions: boolean;
  inTeams: boolean;
}

export interface ShownMember extends MatchPlayer {
  id: number;
  /** A number that stands for a colour: the member's own, or in teams the team's. */
  colour: number;
  team: number;
  handicap: number;
  /** False for a host who only directs. */
  plays: boolean;
  presence: 'here' | 'away' | 'left';
  isReady: boolean;
  points: number;
}

export interface Placing {
  /** Null for a bot that stood in for a round. */
  member: number | null;
  name: string;
  place: number;
  points: number;
  value: number | null;
  progress: number;
  /** Which of the round's replays holds this seat, and as which seat if that is a match. */
  replay: number;
  seat: number | null;
}

export interface RoundResult {
  plan: RoundPlan;
  /** Best first. */
  places: Placing[];
  replays: number;
}

export interface Snapshot {
  type: 'room';
  phase: Phase;
  /** Until the phase ends by itself, if it does. */
  waitMs: number | null;
  host: number | null;
  members: ShownMember[];
  options: RoomOptions;
  /** The first is being briefed or played, if any is. */
  upcoming: RoundPlan[];
  /** How many rounds the points come from, and the last of them with its number among all the room's. */
  played: number;
  last: (RoundResult & { number: number }) | null;
  startWith: number | null;
  notice: 'voided' | 'saving' | null;
}

export interface RoundSeat extends MatchPlayer {
  member: number | null;
  colour: number;
  /** The match that it is in, its seat there, and its team in that. A race is one group. */
  group: number;
  index: number;
  team: number;
}

export interface RoundStart {
  type: 'round';
  id: string;
  plan: RoundPlan;
  rules: number;
  seed: string;
  seats: RoundSeat[];
  /** One for each seat of a match, and one for all in a race. */
  configs: BaseConfig[];
  clock: number;
}

/** All that the server has of a client's own board. It comes on every connection, and when the server has moved the board on. */
export interface BoardLog {
  type: 'board';
  seat: number;
  epoch: number;
  /** The last batch that was taken. */
  batch: number;
  clock: number;
  inputs: TimedInput[];
  /** Issued and not yet taken in, each with its attack's tick. */
  garbage: TimedInput[];
}

/** How a seat stands. A place is given once its group has ended. */
export type Figure = [seat: number, value: number | null, progress: number, isDone: boolean, place: number | null];

/** What is new since the last frame. Lists that would be empty are left out. */
export interface Frame {
  type: 'frame';
  clock: number;
  batch?: number;
  figures?: Figure[];
  log?: [group: number, entry: LogEntry][];
  /** The inputs of a watched board, from the one of that number on. */
  streams?: [seat: number, clock: number, from: number, inputs: TimedInput[]][];
}

export const REFUSALS = {
  'not-found': msg('No room has that code. Check it with the host.'),
  closed: msg('That room has closed.'),
  full: msg('That room is full.'),
  locked: msg('The host has locked that room.'),
  banned: msg('The host has banned you from that room.'),
  removed: msg('The host has removed you from the room.'),
  'name-taken': msg('Someone in the room has that name. Choose another.'),
  'name-needed': msg('Give a name to join.'),
  elsewhere: msg('Your seat is now open in another tab.'),
  outdated: msg('This page and the server are of different releases. Reload the page.'),
  'bad-message': msg('The server could not accept what this device sent.'),
} satisfies Record<string, Message>;
export type RefusalCode = keyof typeof REFUSALS;

export type ServerMessage =
  | { type: 'welcome'; member: number | null; canDirect: boolean }
  | Snapshot
  | RoundStart
  | BoardLog
  | Frame
  | { type: 'garbage'; input: TimedInput }
  | { type: 'reaction'; member: number; reaction: Reaction }
  /** A host's command could not be carried out. */
  | { type: 'problem'; message: Message }
  | { type: 'pulse' }
  | { type: 'goodbye'; reason: RefusalCode };
