import type { Advice } from './coach.ts';
import type { BaseView } from './game.ts';
import { type Message, msg } from './message.ts';

/** One choice of the player's, with only what they could see when they made it. */
export interface Decision<View extends BaseView = BaseView, Event = unknown> {
  view: View;
  inputs: string[];
  /** What the inputs did, in a game whose decisions take several. */
  events: Event[];
}

export interface Verdict<Given extends Advice = Advice> {
  /** How much worse than the coach's move it was, in the game's own units. 0 for a move as good. */
  loss: number;
  message: Message;
  /** Both moves as advice, which a scene knows how to draw. */
  played: Given;
  better: Given;
  /** Where timing is the point: how many ticks after the decision's start each of the better inputs is made. */
  delays?: number[];
}

export interface Judge<View extends BaseView = BaseView, Event = unknown, Given extends Advice = Advice> {
  /** Whether an event begins a decision afresh. Without this, one begins at its first input. */
  opens?(event: Event): boolean;
  /** Whether an event ends a decision. Without this, each input is one. */
  closes?(event: Event): boolean;
  judge(decision: Decision<View, Event>): Verdict<Given>;
}

export const AS_GOOD = msg("As good as the coach's move.");

/** What is wrong with the move that was played, and then the coach's advice. */
export function flawAndBetter(flaw: Message, better: Advice): Message {
  return msg('{flaw} Better: {advice}', { flaw, advice: better.message });
}
