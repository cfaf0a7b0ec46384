import { type Message, msg } from '../../../core/message.ts';
import type { Input } from '../rules/state.ts';
import type { Key } from './fewest-keys.ts';

/** A message's choices cannot have a hyphen. */
const CHOICES: Partial<Record<Input | Key, string>> = { 'held-left': 'heldLeft', 'held-right': 'heldRight' };

function wordsFor(input: Input | Key, times: number): Message {
  return msg(
    `{input, select,
  left {left}
  right {right}
  heldLeft {left to the wall}
  heldRight {right to the wall}
  cw {turn right}
  ccw {turn left}
  flip {half turn}
  hold {hold}
  down {lower}
  other {drop}}{times, plural, one {} other { ×#}}`,
    { input: CHOICES[input] ?? input, times: input === 'down' ? 1 : times },
  );
}

/** A piece's inputs in words, for a learner to follow. */
export function directions(inputs: readonly (Input | Key)[]): Message {
  const times = inputs.findIndex((input) => input !== inputs[0]);
  if (times < 0) return wordsFor(inputs[0], inputs.length);
  return msg('{first}, {rest}', { first: wordsFor(inputs[0], times), rest: directions(inputs.slice(times)) });
}
