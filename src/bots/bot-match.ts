import type { Refusal } from '../core/game.ts';
import type { MatchPlayer } from '../formats/match.ts';
import { garbageSeedFrom, LocalMatch } from '../matches/match.ts';
import { Referee } from '../matches/referee.ts';
import type { Recorder } from '../runs/run.ts';
import type { Terms } from './bot-run.ts';
import { type Act, type Bot, forfeitOf, helloTo } from './protocol.ts';
import { Turns } from './turns.ts';

export interface BotMatch {
  referee: Referee;
  /** For each seat: the name that its bot gave, and why it lost by default, if it did. */
  seats: { name: string | undefined; forfeit: string | null }[];
}

/** A bot in a match. It gets no turn while its last piece or shot is too recent, so none outruns the top level. */
class BotSeat {
  name: string | undefined;
  forfeit: string | null = null;
  private readonly run: Recorder;
  private readonly turns: Turns;
  private answer: Act | undefined;
  private nextTurn = 0;
  private played = 0;

  constructor(
    private readonly match: LocalMatch,
    private readonly seat: number,
    private readonly bot: Bot,
    mostTurns: number,
  ) {
    this.run = match.referee.seats[seat].run;
    this.run.assists.add('auto');
    this.turns = new Turns(bot, mostTurns);
  }

  async greet(): Promise<void> {
    try {
      this.name = await this.bot.greet(helloTo(this.run));
    } catch (error) {
      this.forfeit = forfeitOf(error);
    }
  }

  get isDue(): boolean {
    return this.run.playing && this.run.ticks >= this.nextTurn;
  }

  async choose(): Promise<void> {
    const { match, seat } = this;
    if (this.forfeit) return;
    try {
      const position = { view: match.view(seat), status: match.status().seats[seat], moves: match.moves(seat) };
      this.answer = await this.turns.ask(position);
    } catch (error) {
      this.forfeit = forfeitOf(error);
    }
  }

  move(): void {
    const { match, seat, run, answer } = this;
    if (answer && !this.forfeit) {
      const apply = (input: string): Refusal | undefined =>
        run.piecesPlayed() > this.played ? 'illegal' : match.apply(seat, input);
      this.nextTurn = run.ticks + Math.max(1, answer.wait);
      try {
        this.turns.make(answer.inputs, apply, true);
      } catch (error) {
        this.forfeit = forfeitOf(error);
      }
    }
    if (this.forfeit) match.forfeit(seat);
    this.keepPace();
  }

  /** After inputs and after ticks, since a piece may also lock by itself. */
  keepPace(): void {
    const { run } = this;
    if (run.piecesPlayed() === this.played) return;
    this.played = run.piecesPlayed();
    this.nextTurn = Math.max(this.nextTurn, run.ticks + run.versus.ticksPerPiece);
  }

  dismiss(): Promise<void> {
    return this.bot.dismiss(this.match.status().seats[this.seat]);
  }
}

/** Plays one match. Bots whose turns fall on one tick all choose before any of them moves. */
export async function playBotMatch(
  { game, mostTurns }: Pick<Terms, 'game' | 'mostTurns'>,
  seed: string,
  players: readonly (MatchPlayer & { enter(): Bot })[],
): Promise<BotMatch> {
  const settings = { seats: players.length };
  const referee = new Referee({ game, settings, seed, garbageSeed: garbageSeedFrom(seed), players });
  const match = new LocalMatch(referee);
  const seats = players.map(({ enter }, seat) => new BotSeat(match, seat, enter(), mostTurns));
  try {
    await Promise.all(seats.map((seat) => seat.greet()));
    while (match.playing) {
      const due = seats.filter(({ isDue }) => isDue);
      await Promise.all(due.map((seat) => seat.choose()));
      match.together(() => {
        for (const seat of due) seat.move();
      });
      match.tick();
      for (const seat of seats) seat.keepPace();
    }
  } finally {
    await Promise.all(seats.map((seat) => seat.dismiss()));
  }
  return { referee, seats: seats.map(({ name, forfeit }) => ({ name, forfeit })) };
}
