import type { Refusal } from '../core/game.ts';
import { counted } from '../core/words.ts';
import { type Act, type Bot, Forfeit, type Turn } from './protocol.ts';

const MOST_IDLE_TURNS = 100;

/** One bot's turns in one game. It throws a Forfeit when the bot takes too many, or gets nowhere. */
export class Turns {
  private taken = 0;
  private idle = 0;
  private refused: Turn['refused'] = null;

  constructor(
    private readonly bot: Bot,
    private readonly most: number,
  ) {}

  async ask(position: Pick<Turn, 'view' | 'status' | 'moves'>): Promise<Act> {
    if (++this.taken > this.most) throw new Forfeit(`did not finish within ${counted(this.most, 'turn')}.`);
    return this.bot.act({ type: 'turn', ...position, refused: this.refused });
  }

  /** Makes inputs until one is refused. Where time passes, waiting is progress too. */
  make(inputs: readonly string[], apply: (input: string) => Refusal | undefined, timePasses: boolean): void {
    let made = 0;
    this.refused = null;
    for (const input of inputs) {
      const refusal = apply(input);
      if (refusal) {
        this.refused = { input, refusal };
        break;
      }
      made++;
    }
    const refusal = this.refused?.refusal;
    this.idle = made > 0 || (timePasses && refusal !== 'malformed') ? 0 : this.idle + 1;
    if (this.idle < MOST_IDLE_TURNS) return;
    throw new Forfeit(
      `made no progress for ${MOST_IDLE_TURNS} turns${refusal ? `: its last input was ${refusal}` : ''}.`,
    );
  }
}
