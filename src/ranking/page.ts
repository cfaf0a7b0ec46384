import { RecadeError } from '../core/errors.ts';
import { msg } from '../core/message.ts';

export const MOST_ENTRIES_A_PAGE = 200;
/** Bounds the work of one search. */
export const MOST_NAMES_A_SEARCH = 100;

export interface Query {
  /** Ranks, both included. They default to the first and the last. */
  from?: number;
  to?: number;
  /** A whole name. */
  name?: string;
  /** Any part of a name. It is ignored beside `name`. */
  search?: string;
  /** Only each player's best, ranked among those. */
  best?: boolean;
  /** Worst first. */
  reverse?: boolean;
}

export interface Entry {
  id: number;
  rank: number;
  name: string;
  value: number;
  /** When it was entered, in ISO 8601. */
  at: string;
  imported: boolean;
  /** Set on the entries of whoever asked. */
  mine?: true;
}

export interface Page {
  /** The length of the whole list, whatever the range. */
  total: number;
  entries: Entry[];
  /** The rank of the best entry of whoever asked, if they have one. */
  myRank?: number;
  /** Set if a search fits more names than it lists. */
  moreNames?: true;
}

export function checkRange({ from = 1, to }: Query): void {
  for (const rank of [from, to ?? 1]) {
    if (!Number.isSafeInteger(rank) || rank < 1)
      throw new RecadeError('bad-argument', msg('Ranks are whole numbers from 1, not {rank}.', { rank }));
  }
  if (to !== undefined && from > to) {
    throw new RecadeError(
      'bad-argument',
      msg('The range is backwards: it goes from rank {from, number} to {to, number}.', { from, to }),
    );
  }
}
