import { describe, RecadeError } from '../core/errors.ts';
import type { BaseView, Outcome, Refusal } from '../core/game.ts';
import { type Incoming, incomingOf } from '../core/garbage.ts';
import { hashText } from '../core/random.ts';
import { checkSeed } from '../formats/limits.ts';
import type { MatchReplay } from '../formats/match.ts';
import { checkTicks } from '../runs/run.ts';
import type { MatchStatus, Referee } from './referee.ts';
import { targetOf } from './standing.ts';

export type Opponent<Board = object> = Board & { seat: number; team: number; outcome: Outcome; incoming: Incoming[] };

export type SeatView<View extends BaseView = BaseView, Board = object> = View & {
  seat: number;
  team: number;
  /** The seat that an attack would go to now. */
  target: number | null;
  /** Every other seat, those of its own team too. */
  opponents: Opponent<Board>[];
};

/** Several runs on one clock, and their referee. Seats count from 0. */
export interface Match<View extends BaseView = BaseView, Board = object> {
  /** Makes an input for one seat. A refused one changes nothing. */
  apply(seat: number, input: string): Refusal | undefined;
  /** Lets sixtieths of a second pass on every board, stopping at the end of the match. */
  tick(count?: number): void;
  view(seat: number): SeatView<View, Board>;
  moves(seat: number): string[];
  status(): MatchStatus;
  replay(): MatchReplay;
}

/** For a match that is to be repeatable from one seed. */
export function garbageSeedFrom(seed: string): string {
  return [4, 5, 6, 7].map((salt) => hashText(checkSeed(seed), salt).toString(36)).join('-');
}

/** A match whose boards are all in one place, so that they keep in step and garbage arrives at once. */
export class LocalMatch implements Match {
  private isDecisionHeld = false;

  constructor(readonly referee: Referee) {
    // A position that was set up by hand may be lost from the start.
    this.settle();
  }

  get playing(): boolean {
    return !this.referee.ended;
  }

  apply(seat: number, input: string): Refusal | undefined {
    const refusal = this.referee.seats[this.checkSeat(seat)].run.apply(input);
    if (!refusal) this.settle();
    return refusal;
  }

  /** Makes several seats' inputs as one moment, so that those who lose in it tie, whoever was first. */
  together(makeInputs: () => void): void {
    this.isDecisionHeld = true;
    makeInputs();
    this.isDecisionHeld = false;
    this.referee.decide();
  }

  forfeit(seat: number): void {
    this.referee.seats[this.checkSeat(seat)].run.takeFromReferee({ type: 'forfeit' });
    this.settle();
  }

  tick(count = 1): void {
    for (let left = checkTicks(count); left > 0 && this.playing; left--) {
      for (const { run } of this.referee.seats) run.tick();
      this.settle();
    }
  }

  view(seat: number): SeatView {
    const { seats } = this.referee;
    const { run, team } = seats[this.checkSeat(seat)];
    const everyone = seats.map((other, index) => ({
      seat: index,
      team: other.team,
      outcome: other.run.outcome,
      incoming: incomingOf(other.run.ledger(), other.run.ticks),
      ...other.run.board(),
    }));
    const target = run.playing ? targetOf(seats, seat) : null;
    return { ...run.view(), seat, team, target, opponents: everyone.toSpliced(seat, 1) };
  }

  moves(seat: number): string[] {
    return this.referee.seats[this.checkSeat(seat)].run.moves();
  }

  status(): MatchStatus {
    return this.referee.status();
  }

  replay(): MatchReplay {
    return this.referee.replay();
  }

  private checkSeat(seat: number): number {
    const last = this.referee.seats.length - 1;
    if (Number.isInteger(seat) && seat >= 0 && seat <= last) return seat;
    throw new RecadeError('bad-argument', `The seat must be a whole number from 0 to ${last}, not ${describe(seat)}.`);
  }

  /** Knockouts come first, so that nothing is sent to a board that has just lost. */
  private settle(): void {
    const { referee } = this;
    const seats = [...referee.seats.keys()];
    const withNews = seats.filter((seat) => referee.hasNews(seat));
    if (withNews.length === 0) return;
    for (const seat of withNews) if (!referee.seats[seat].run.playing) referee.hear(seat);
    for (const seat of withNews) referee.hear(seat);
    for (const seat of seats) while (referee.deliver(seat));
    if (!this.isDecisionHeld) referee.decide();
  }
}
