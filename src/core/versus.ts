import type { Garbage, Incoming, Ledger } from './garbage.ts';
import type { Random } from './random.ts';

/** The mode in which every seat of a match plays. Its config has a `handicap`. */
export const VERSUS = 'versus';

/** A coach plays at the levels from 1 to this. */
export const TOP_LEVEL = 10;

/** What a game adds to its rules to be played in matches. Its attacks go into its ledger. */
export interface Versus<State = unknown, Board extends object = object> {
  /** The pace of the coach's top level, which no program in a tournament may exceed. */
  readonly ticksPerPiece: number;
  /** The pieces that have locked, or the shots that have been fired. */
  piecesPlayed(state: State): number;
  ledger(state: State): Ledger;
  /** The pattern of an attack: its hole, or its columns and colours. */
  drawPattern(amount: number, random: Random): string;
  /** Adds garbage to the ledger. Returns false, and changes nothing, if `drawPattern` could not have drawn it. */
  receive(state: State, garbage: Garbage): boolean;
  /** What the other seats can see. It leaves out the queue, which would show a slower player what is coming. */
  board(state: State): Board;
}

/** The part of a view that every game with matches has. */
export interface VersusView {
  incoming: Incoming[];
  /** All attacks so far, whether they cancelled or were sent. */
  attack: number;
}

/** The inputs that only a referee makes. They are recorded among a player's own. */
export type RefereeInput = ({ type: 'garbage' } & Garbage) | { type: 'win' } | { type: 'forfeit' };

export function formatRefereeInput(input: RefereeInput): string {
  return input.type === 'garbage' ? `garbage ${input.amount} ${input.heard} ${input.pattern}` : input.type;
}

/** Undefined for any other input. */
export function parseRefereeInput(text: string): RefereeInput | undefined {
  if (text === 'win' || text === 'forfeit') return { type: text };
  const match = /^garbage ([1-9]\d{0,2}) (0|[1-9]\d{0,5}) (\w+)$/.exec(text);
  return match ? { type: 'garbage', amount: Number(match[1]), heard: Number(match[2]), pattern: match[3] } : undefined;
}
