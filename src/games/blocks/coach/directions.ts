import { type Message, msg } from '../../../core/message.ts';
import type { Input } from '../rules/state.ts';

function wordsFor(input: Input, times: number): Message {
  return msg(
    `{input, select,
  left {left}
  right {right}
  cw {turn right}
  ccw {turn left}
  flip {half turn}
  hold {hold}
  down {lower}
  other {drop}}{times, plural, one {} other { ×#}}`,
    { input, times: input === 'down' ? 1 : times },
  );
}

/** A piece's inputs in words, for a learner to follow. */
export function directions(inputs: readonly Input[]): Message {
  const times = inputs.findIndex((input) => input !== inputs[0]);
  if (times < 0) return wordsFor(inputs[0], inputs.length);
  return msg('{first}, {rest}', { first: wordsFor(inputs[0], times), rest: directions(inputs.slice(times)) });
}
