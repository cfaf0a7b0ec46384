// The garbage of one board in a match: what waits for it, and what its own attacks have cancelled and sent.

/** A handicap is the percentage of its attacks that a board makes. */
export const FULL_STRENGTH = 100;
export const LEAST_HANDICAP = 25;
export const MOST_HANDICAP = 200;

/** What the referee hands to a board. */
export interface Garbage {
  /** Rows in Blocks, bubbles in Bubbles. */
  amount: number;
  /** How many of this board's own attacks the referee had heard of. Any later ones crossed this on the way. */
  heard: number;
  /** Where it goes and what it looks like, in the game's own spelling. */
  pattern: string;
}

export interface WaitingGarbage {
  readonly amount: number;
  readonly ripeAt: number;
  readonly pattern: string;
}

/** What a view shows of waiting garbage. */
export interface Incoming {
  amount: number;
  /** Ticks until it can enter; 0 once it is ripe. */
  ripeIn: number;
}

/** It never changes, so copies of a run can share it. */
export interface Ledger {
  readonly handicap: number;
  /** Hundredths of a unit that the handicap has left over. */
  readonly remainder: number;
  /** Oldest first. */
  readonly waiting: readonly WaitingGarbage[];
  /** Each attack that left the board, less what has since crossed it. */
  readonly outgoing: readonly number[];
  /** All attacks together, whether they cancelled or left. */
  readonly attack: number;
  readonly cancelled: number;
  readonly entered: number;
}

export function newLedger(handicap = FULL_STRENGTH): Ledger {
  return { handicap, remainder: 0, waiting: [], outgoing: [], attack: 0, cancelled: 0, entered: 0 };
}

export function totalOf(garbage: readonly { amount: number }[]): number {
  return garbage.reduce((sum, { amount }) => sum + amount, 0);
}

/** Splits off up to `most` units, oldest first. */
function split(waiting: readonly WaitingGarbage[], most: number): { taken: WaitingGarbage[]; left: WaitingGarbage[] } {
  const taken: WaitingGarbage[] = [];
  const left: WaitingGarbage[] = [];
  let room = most;
  for (const garbage of waiting) {
    const amount = Math.min(garbage.amount, room);
    room -= amount;
    if (amount > 0) taken.push({ ...garbage, amount });
    if (amount < garbage.amount) left.push({ ...garbage, amount: garbage.amount - amount });
  }
  return { taken, left };
}

/** An attack is scaled by the handicap, cancels the board's own waiting garbage, and the rest leaves. */
export function afterAttack(ledger: Ledger, strength: number): Ledger {
  const hundredths = strength * ledger.handicap + ledger.remainder;
  const attack = Math.floor(hundredths / FULL_STRENGTH);
  const { taken, left } = split(ledger.waiting, attack);
  const cancelled = totalOf(taken);
  return {
    ...ledger,
    remainder: hundredths % FULL_STRENGTH,
    waiting: left,
    outgoing: attack > cancelled ? [...ledger.outgoing, attack - cancelled] : ledger.outgoing,
    attack: ledger.attack + attack,
    cancelled: ledger.cancelled + cancelled,
  };
}

/**
 * Attacks that the board made while the garbage was on its way cancel it, as if it had come at once.
 * The referee has held back the same amount of those attacks.
 */
export function afterArrival(ledger: Ledger, { amount, heard, pattern }: Garbage, ripeAt: number): Ledger {
  const outgoing = [...ledger.outgoing];
  let left = amount;
  for (let index = heard; index < outgoing.length; index++) {
    const crossed = Math.min(left, outgoing[index]);
    outgoing[index] -= crossed;
    left -= crossed;
  }
  return {
    ...ledger,
    outgoing,
    waiting: left > 0 ? [...ledger.waiting, { amount: left, ripeAt, pattern }] : ledger.waiting,
    cancelled: ledger.cancelled + amount - left,
  };
}

/** Up to `most` units of the garbage that is ripe, oldest first. */
export function ripeGarbage({ waiting }: Ledger, ticks: number, most: number): WaitingGarbage[] {
  const ripe = waiting.filter(({ ripeAt }) => ripeAt <= ticks);
  return split(ripe, most).taken;
}

/** The oldest `amount` units have entered the board. */
export function afterEntering(ledger: Ledger, amount: number): Ledger {
  return { ...ledger, waiting: split(ledger.waiting, amount).left, entered: ledger.entered + amount };
}

export function incomingOf({ waiting }: Ledger, ticks: number): Incoming[] {
  return waiting.map(({ amount, ripeAt }) => ({ amount, ripeIn: Math.max(0, ripeAt - ticks) }));
}
