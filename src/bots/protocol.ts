import * as z from 'zod/mini';
import { describe, messageOf } from '../core/errors.ts';
import type { BaseView, Refusal, Status } from '../core/game.ts';
import { validate, wholeNumber } from '../core/validate.ts';
import { parseJsonObject } from '../formats/json-file.ts';
import type { Recorder } from '../runs/run.ts';

const PROTOCOL = 1;
const LONGEST_NAME = 40;

export interface Hello {
  type: 'hello';
  protocol: number;
  game: string;
  rules: number;
  mode: string;
}

export interface Turn {
  type: 'turn';
  view: BaseView;
  status: Status;
  moves: string[];
  /** The input that was refused last turn, and why. Those after it were dropped. */
  refused: { input: string; refusal: Refusal } | null;
}

export interface Act {
  inputs: string[];
  wait: number;
}

/** Ends a bot's game. Its message finishes the sentence "The bot …". */
export class Forfeit extends Error {}

/** Why a bot forfeits. Any other error is thrown on. */
export function forfeitOf(error: unknown): string {
  if (error instanceof Forfeit) return `The bot ${error.message}`;
  throw error;
}

export function helloTo({ game, rules, config }: Recorder): Hello {
  return { type: 'hello', protocol: PROTOCOL, game: game.id, rules, mode: config.mode };
}

/** A bot's name or command, for a table or a file. */
export function shortName(name: string): string {
  return name.slice(0, LONGEST_NAME);
}

/** One side of one game. */
export interface Bot {
  /** Returns the name that it goes by, if it gives one. */
  greet(hello: Hello): Promise<string | undefined>;
  act(turn: Turn): Promise<Act>;
  dismiss(status: Status): Promise<void>;
}

/** Stands in for a program that is known to fail, without starting it. */
export function brokenBot(fault: Forfeit): Bot {
  return { greet: () => Promise.reject(fault), act: () => Promise.reject(fault), dismiss: async () => undefined };
}

export const readyMessage = z.object({ type: z.literal('ready'), name: z.optional(z.string()) });

export const actMessage = z.object({
  type: z.literal('act'),
  inputs: z._default(z.array(z.string()), []),
  wait: z._default(wholeNumber(0, Number.MAX_SAFE_INTEGER), 0),
});

/** A bot's line as a message. `read` throws if it is a wrong one. */
export function readLine<Message>(line: string, read: (value: unknown) => Message): Message {
  let value: unknown;
  try {
    value = parseJsonObject(line, 'message');
  } catch {
    throw new Forfeit(`printed ${describe(line)}, which is not a JSON object. Print notes to standard error.`);
  }
  try {
    return read(value);
  } catch (error) {
    throw new Forfeit(`sent a wrong message: ${messageOf(error)}`);
  }
}

export function readMessage<Schema extends z.ZodMiniType>(schema: Schema, line: string): z.output<Schema> {
  return readLine(line, (value) => validate(schema, value, 'message'));
}
