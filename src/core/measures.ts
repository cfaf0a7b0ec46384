import { type Message, msg, verbatim } from './message.ts';
import { formatTicks } from './words.ts';

/** What a value counts, as tables and rank files name their column. A time is in ticks. */
export type Unit = 'Score' | 'Time' | 'Shots' | 'Moves';

/** How a mode's `value` is shown and compared. */
export interface Measure {
  unit: Unit;
  label: Message;
  best: 'highest' | 'lowest';
  format(value: number): Message;
}

export const SCORE: Measure = {
  unit: 'Score',
  label: msg('Score'),
  best: 'highest',
  format: (score) => msg('{score, number}', { score }),
};

export const TIME: Measure = {
  unit: 'Time',
  label: msg('Time'),
  best: 'lowest',
  format: (ticks) => verbatim(formatTicks(ticks, true)),
};

export const SHOTS: Measure = {
  unit: 'Shots',
  label: msg('Result'),
  best: 'lowest',
  format: (shots) => msg('{shots, plural, one {# shot} other {# shots}}', { shots }),
};

export const MOVES: Measure = {
  unit: 'Moves',
  label: msg('Result'),
  best: 'lowest',
  format: (moves) => msg('{moves, plural, one {# move} other {# moves}}', { moves }),
};

export function beats(value: number, other: number, { best }: Pick<Measure, 'best'>): boolean {
  return best === 'highest' ? value > other : value < other;
}
