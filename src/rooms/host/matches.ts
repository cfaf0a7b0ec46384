import { describe } from '../../core/errors.ts';
import { formatRefereeInput } from '../../core/versus.ts';
import type { TimedInput } from '../../formats/replay.ts';
import type { Delivery, Referee } from '../../matches/referee.ts';
import { placesOf } from '../../matches/standing.ts';
import { Board, RETRY } from '../board.ts';
import { type Figure, GARBAGE_TICKS, MOST_TICKS_AHEAD, MOST_TICKS_BEHIND } from '../protocol.ts';
import { pointsFor, type RoundRules, Violation } from './round-rules.ts';

/** The most that boards can be out of step, and garbage late, by the rules of the line. */
export const LINE_LATENCY = MOST_TICKS_BEHIND + GARBAGE_TICKS + MOST_TICKS_AHEAD;

function inputOf({ garbage, attack }: Delivery): TimedInput {
  return [attack.tick, formatRefereeInput({ type: 'garbage', ...garbage })];
}

const isPerson = ({ level }: { level: number | null }): boolean => level === null;

function hasPersonsTeamPlaying({ seats }: Referee): boolean {
  return seats.some(({ run, team }) => run.playing && seats.some((other) => other.team === team && isPerson(other)));
}

/** A battle, or several duels side by side. The round's seats are those of the first match, then the second's, and so on. */
export class Matches implements RoundRules {
  readonly boards: readonly Board[];
  readonly limit = Number.POSITIVE_INFINITY;
  readonly log: RoundRules['log'] = [];
  private readonly seats: { referee: Referee; group: number; index: number }[];
  /** The tick by which each piece of garbage must have been taken in. */
  private readonly deadlines = new WeakMap<Delivery, number>();

  constructor(
    private readonly referees: readonly Referee[],
    private readonly onGarbage: (seat: number, input: TimedInput) => void,
  ) {
    this.seats = referees.flatMap((referee, group) => referee.seats.map((_, index) => ({ referee, group, index })));
    this.boards = this.seats.map(({ referee, index }) => new Board(referee.seats[index].run));
  }

  tick(seat: number, now: number): void {
    const board = this.boards[seat];
    const [next] = this.onTheWay(seat);
    if (next && board.run.playing && board.clock >= (this.deadlines.get(next) ?? 0))
      throw new Violation('Garbage was not taken in time.');
    board.tick();
    this.settle(seat, now);
  }

  apply(seat: number, input: string, now: number): void {
    const [board, { referee, index }] = [this.boards[seat], this.seats[seat]];
    // The referee may have ended the run before its player heard.
    if (!board.run.playing) return;
    const [next] = this.onTheWay(seat);
    const isTaken =
      next && inputOf(next)[1] === input ? referee.deliver(index) : input !== RETRY && !board.apply(input);
    if (!isTaken) throw new Violation(`The input ${describe(input)} cannot be made.`);
    board.logNewInputs();
    this.settle(seat, now);
  }

  standIn(seat: number): void {
    const { referee, index } = this.seats[seat];
    while (referee.deliver(index)) this.boards[seat].logNewInputs();
  }

  giveUp(seat: number, now: number): void {
    this.boards[seat].run.takeFromReferee({ type: 'forfeit' });
    this.boards[seat].logNewInputs();
    this.settle(seat, now);
  }

  /** Once no person's team is playing, the bot that has attacked least, until one team is left in each match. */
  botToRetire(): number | undefined {
    if (this.referees.some(hasPersonsTeamPlaying) || !this.referees.some(({ seats }) => seats.some(isPerson)))
      return undefined;
    const all = this.seats.map(({ referee, index }, seat) => ({ ...referee.seats[index], referee, seat }));
    const [weakest] = all
      .filter(
        ({ run, team, referee }) =>
          run.playing && referee.seats.some((other) => other.run.playing && other.team !== team),
      )
      .sort((one, other) => one.run.ledger().attack - other.run.ledger().attack);
    // Places go by the tick of the knockout, and boards are not in step.
    const lastKnockout = Math.max(...all.map(({ outAt }) => outAt ?? 0));
    return weakest && weakest.run.ticks > lastKnockout ? weakest.seat : undefined;
  }

  garbageFor(seat: number): TimedInput[] {
    return this.onTheWay(seat).map(inputOf);
  }

  isDone(seat: number): boolean {
    return !this.boards[seat].run.playing;
  }

  figureOf(seat: number): Figure {
    const { referee, index } = this.seats[seat];
    return [seat, null, 0, this.isDone(seat), referee.ended ? placesOf(referee.seats)[index] : null];
  }

  outcome(): ReturnType<RoundRules['outcome']> {
    const seats = this.referees.flatMap((referee, group) => {
      const teams = new Set(referee.settings.teams).size;
      return placesOf(referee.seats).map((place, index) => {
        const progress = referee.seats[index].run.ledger().attack;
        return { place, points: pointsFor(place, teams), value: null, progress, replay: group, seat: index };
      });
    });
    return { seats, replays: this.referees.map((referee) => referee.replay()) };
  }

  private onTheWay(seat: number): readonly Delivery[] {
    const { referee, index } = this.seats[seat];
    return referee.seats[index].onTheWay;
  }

  /** Has the referee hear a board, and passes on what comes of it. */
  private settle(seat: number, now: number): void {
    const { referee, group, index } = this.seats[seat];
    const first = seat - index;
    const heard = referee.log.length;
    if (referee.hasNews(index)) {
      referee.hear(index);
      for (const entry of referee.log.slice(heard)) {
        this.log.push([group, { ...entry }]);
        if (entry.type !== 'attack' || entry.target === null) continue;
        const delivery = referee.seats[entry.target].onTheWay.find(({ attack }) => attack === entry);
        if (!delivery) continue;
        this.deadlines.set(delivery, now + GARBAGE_TICKS);
        this.onGarbage(first + entry.target, inputOf(delivery));
      }
    }
    if (referee.ended) return;
    referee.decide();
    if (referee.ended) for (const board of this.boards.slice(first, first + referee.seats.length)) board.logNewInputs();
  }
}
