import type { BaseView } from './game.ts';
import type { Message } from './message.ts';

export interface Advice {
  inputs: string[];
  /** Ticks to let pass after the inputs: 0 in a turn-based game, at least 1 in a real-time one. */
  wait: number;
  /** Why, as a sentence. */
  message: Message;
}

/**
 * A coach sees only the view, because real state would show it the coming random draws.
 * It keeps no memory and budgets by nodes, not by time, so equal views get equal advice.
 */
export interface Coach<View extends BaseView = BaseView, Given extends Advice = Advice> {
  /** A game with matches plays at any `level` from 1 to 10, which sets its pace too. Without one, it does its best. */
  advise(view: View, level?: number): Given;
}
