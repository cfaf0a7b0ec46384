// Another author's bot in the arena, over the Tetris Bot Protocol.
import { setTimeout } from 'node:timers/promises';
import { Program, type ProgramOptions } from '../bots/program.ts';
import { type Act, type Bot, Forfeit, readLine, type Turn } from '../bots/protocol.ts';
import { describe, RecadeError } from '../core/errors.ts';
import { VERSUS } from '../core/versus.ts';
import { waitAfterPiece } from '../games/blocks/coach/coach.ts';
import { Frontend, RULES } from '../games/blocks/coach/tbp/frontend.ts';
import { type BotMessage, type Move, readBotMessage } from '../games/blocks/coach/tbp/messages.ts';
import { MODES, TERMS } from '../games/blocks/rules/config.ts';
import type { BlocksView } from '../games/blocks/rules/view.ts';

/** A bot that searches in the background has no move until its search has begun. */
const PAUSES_BEFORE_ASKING_MS = [0, 10, 50, 250];

/** The protocol takes a hold for granted, and practice never ends. */
export function checkTbpMode(game: string, mode: string): void {
  const modes: string[] = MODES.filter((each) => TERMS[each].modern && each !== 'practice');
  if (game === 'blocks' && modes.includes(mode)) return;
  throw new RecadeError('bad-argument', `--tbp is for blocks, with one of these as --mode: ${modes.join(', ')}.`);
}

function isOfUnknownType(line: string): boolean {
  try {
    return readLine(line, readBotMessage) === undefined;
  } catch {
    return false;
  }
}

export interface GuestOptions extends ProgramOptions {
  /** Lets the bot think, between hearing of a position and being asked for its move. */
  think(): Promise<unknown>;
}

export class TbpGuest implements Bot {
  readonly program: Program;
  private readonly frontend = new Frontend();

  constructor(
    command: string,
    private readonly options: GuestOptions,
  ) {
    this.program = new Program(command, options, isOfUnknownType);
  }

  async greet(): Promise<string> {
    const { name } = await this.expect('info', this.program.nextLine());
    await this.expect('ready', this.program.ask(RULES));
    return name;
  }

  async act(turn: Turn): Promise<Act> {
    const view = turn.view as BlocksView;
    for (const message of this.frontend.messagesFor(view)) this.program.tell(message);
    await this.options.think();
    const { inputs, refusals } = this.frontend.follow(view, await this.suggestion());
    if (!inputs) throw new Forfeit(`suggested no move that can be made. ${refusals[0]}`);
    for (const reason of refusals) this.options.onNote?.(`A move was refused. ${reason}`);
    // A match sets the pace itself.
    return { inputs, wait: view.mode === VERSUS ? 0 : waitAfterPiece(view) };
  }

  dismiss(): Promise<void> {
    this.program.tell({ type: 'stop' });
    return this.program.end({ type: 'quit' });
  }

  private async suggestion(): Promise<Move[]> {
    for (const pause of PAUSES_BEFORE_ASKING_MS) {
      if (pause > 0) await setTimeout(pause);
      const { moves } = await this.expect('suggestion', this.program.ask({ type: 'suggest' }));
      if (moves.length > 0) return moves;
    }
    throw new Forfeit('suggested no move.');
  }

  private async expect<Type extends BotMessage['type']>(
    type: Type,
    line: Promise<string>,
  ): Promise<Extract<BotMessage, { type: Type }>> {
    const message = readLine(await line, readBotMessage);
    if (message?.type === 'error') throw new Forfeit(`reported the error ${describe(message.reason)}.`);
    if (message?.type !== type) throw new Forfeit(`sent ${message?.type} where ${type} was due.`);
    return message as Extract<BotMessage, { type: Type }>;
  }
}
