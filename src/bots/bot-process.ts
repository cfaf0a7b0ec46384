import type { Status } from '../core/game.ts';
import { Program, type ProgramOptions } from './program.ts';
import { type Act, actMessage, type Bot, type Hello, readMessage, readyMessage, type Turn } from './protocol.ts';

/** A bot as a program that speaks Recade's own protocol. */
export class BotProcess implements Bot {
  private readonly program: Program;

  constructor(command: string, options: ProgramOptions) {
    this.program = new Program(command, options);
  }

  async greet(hello: Hello): Promise<string | undefined> {
    return readMessage(readyMessage, await this.program.ask(hello)).name;
  }

  async act(turn: Turn): Promise<Act> {
    return readMessage(actMessage, await this.program.ask(turn));
  }

  dismiss(status: Status): Promise<void> {
    return this.program.end({ type: 'end', status });
  }
}
