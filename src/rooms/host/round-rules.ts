import type { MatchReplay } from '../../formats/match.ts';
import type { Replay, TimedInput } from '../../formats/replay.ts';
import type { Board } from '../board.ts';
import type { Figure, Frame, Placing } from '../protocol.ts';

/** A client has sent what no honest one would. */
export class Violation extends Error {}

export type SeatOutcome = Pick<Placing, 'place' | 'points' | 'value' | 'progress' | 'replay' | 'seat'>;

/** The rules of one kind of round. `now` is the server's tick. */
export interface RoundRules {
  readonly boards: readonly Board[];
  /** The tick that no board goes past. */
  readonly limit: number;
  /** What passed between the boards, by group. */
  readonly log: NonNullable<Frame['log']>;
  /** These two throw a Violation, and have then changed nothing. */
  tick(seat: number, now: number): void;
  apply(seat: number, input: string, now: number): void;
  /** Does what a board's player has not: takes in the garbage that is due. */
  standIn(seat: number): void;
  /** The seat's player has gone for good. */
  giveUp(seat: number, now: number): void;
  /** A bot that should give up now, since people are only waiting for it. */
  botToRetire?(): number | undefined;
  /** Issued and not yet taken in, each with its attack's tick. */
  garbageFor(seat: number): TimedInput[];
  /** Whether the seat has nothing left to play for. */
  isDone(seat: number): boolean;
  figureOf(seat: number): Figure;
  outcome(): { seats: SeatOutcome[]; replays: (Replay | MatchReplay)[] };
}

const WINNER_POINTS = 100;

/** First place earns 100, and each further one an equal step less, so that the last still earns something. */
export function pointsFor(place: number, among: number): number {
  return Math.round((WINNER_POINTS * (among - place + 1)) / among);
}
