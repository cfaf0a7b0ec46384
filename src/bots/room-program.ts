import { VERSUS } from '../core/versus.ts';
import type { BotTurn } from '../rooms/client/bot.ts';
import type { Recorder } from '../runs/run.ts';
import { type Bot, forfeitOf, helloTo } from './protocol.ts';
import { Turns } from './turns.ts';

/** A room takes only so many inputs a tick, so a program that makes many waits for them. */
const INPUTS_A_TICK = 2;
const MOST_INPUTS_A_TURN = 200;

/** A program in a room's seat. It is started afresh for each run, as in the arena. */
export class RoomProgram {
  private current: { run: Recorder; bot: Bot; turns: Turns } | undefined;

  constructor(
    private readonly enter: () => Bot,
    private readonly onForfeit: (reason: string) => void,
  ) {}

  /** A program that forfeits makes no more moves in that round. */
  readonly takeTurn = async ({ run, view, apply }: BotTurn): Promise<number> => {
    try {
      const turns = await this.turnsIn(run);
      const { inputs, wait } = await turns.ask({ view, status: run.status(), moves: run.game.moves(view) });
      const inMatch = run.config.mode === VERSUS;
      const [made, played] = [run.inputCount, inMatch ? run.piecesPlayed() : 0];
      const hasPlayed = (): boolean => inMatch && run.piecesPlayed() > played;
      const isSpent = (): boolean => hasPlayed() || run.inputCount - made >= MOST_INPUTS_A_TURN;
      turns.make(inputs, (input) => (isSpent() ? 'illegal' : apply(input)), run.game.tick !== undefined);
      const pace = hasPlayed() ? run.versus.ticksPerPiece : 0;
      return Math.max(wait, pace, Math.ceil((run.inputCount - made) / INPUTS_A_TICK));
    } catch (error) {
      this.onForfeit(forfeitOf(error));
      return Number.POSITIVE_INFINITY;
    }
  };

  async dismiss(): Promise<void> {
    const { current } = this;
    this.current = undefined;
    await current?.bot.dismiss(current.run.status());
  }

  private async turnsIn(run: Recorder): Promise<Turns> {
    if (this.current?.run === run) return this.current.turns;
    await this.dismiss();
    const bot = this.enter();
    const turns = new Turns(bot, Number.POSITIVE_INFINITY);
    this.current = { run, bot, turns };
    await bot.greet(helloTo(run));
    return turns;
  }
}
