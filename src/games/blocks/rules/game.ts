import type { Emit, Game, GameStatus, Outcome, Refusal } from '../../../core/game.ts';
import { type Message, msg } from '../../../core/message.ts';
import { type BlocksConfig, MODES, parseConfig, TERMS } from './config.ts';
import { start } from './deal.ts';
import { canMake, make, tick } from './motion.ts';
import { type BlocksEvent, type BlocksState, clone, type Ending, INPUTS, type Input } from './state.ts';
import { versus } from './versus.ts';
import { type BlocksView, observe } from './view.ts';
import { wellFrom } from './well.ts';

const OUTCOMES: Record<Ending, Outcome> = {
  goal: 'won',
  time: 'ended',
  blocked: 'lost',
  above: 'lost',
  buried: 'lost',
};

function messageFor(ending: Ending, goal: number | null): Message {
  if (ending === 'goal') return msg('All {goal} rows are cleared.', { goal: goal ?? 0 });
  if (ending === 'time') return msg('The two minutes are up.');
  if (ending === 'buried') return msg('Garbage pushed the stack out of the well.');
  return ending === 'blocked'
    ? msg('The stack left no room for the next piece.')
    : msg('A piece locked above the well.');
}

function isInput(text: string): text is Input {
  return (INPUTS as readonly string[]).includes(text);
}

function apply(state: BlocksState, input: string, emit?: Emit<BlocksEvent>): Refusal | undefined {
  if (state.ending) return 'finished';
  if (!isInput(input)) return 'malformed';
  if (!canMake(state, input)) return 'illegal';
  make(state, input, emit);
  return undefined;
}

/** A sprint is worth the time of a win, a match only its place, and every other run its score, however it ends. */
function finalValue({ mode, ending, ticks, score }: BlocksState): number | null {
  if (mode === 'versus') return null;
  if (mode !== 'sprint') return score;
  return ending === 'goal' ? ticks : null;
}

function status(state: BlocksState): GameStatus {
  const { ending, score, ticks, terms } = state;
  if (!ending) return { outcome: 'playing', score, value: null, ticks, message: null };
  return { outcome: OUTCOMES[ending], score, value: finalValue(state), ticks, message: messageFor(ending, terms.goal) };
}

function moves({ mode, rows, piece, canHold, inputsLeft, ending }: BlocksView): string[] {
  const position = { terms: TERMS[mode], well: wellFrom(rows), piece, canHold, inputsLeft };
  return ending ? [] : INPUTS.filter((input) => canMake(position, input));
}

export const blocks: Game<BlocksConfig, BlocksState, BlocksView, BlocksEvent> = {
  id: 'blocks',
  modes: MODES,
  parseConfig,
  start,
  apply,
  tick,
  clone,
  status,
  valueAtLimit: finalValue,
  observe,
  moves,
  versus,
};
