import type { Emit, Game, GameStatus, Outcome, Refusal } from '../../../core/game.ts';
import { type Message, msg } from '../../../core/message.ts';
import { type BlocksConfig, MODES, parseConfig, TERMS } from './config.ts';
import { start } from './deal.ts';
import { canMake, make, tick } from './motion.ts';
import { historyFrom, practise, takeStep } from './practice.ts';
import { type BlocksEvent, type BlocksState, clone, type Ending, INPUTS, type Input, STEPS } from './state.ts';
import { versus } from './versus.ts';
import { type BlocksView, observe } from './view.ts';
import { wellFrom } from './well.ts';

const OUTCOMES: Record<Ending, Outcome> = {
  goal: 'won',
  time: 'ended',
  blocked: 'lost',
  above: 'lost',
  buried: 'lost',
  spent: 'lost',
};

function messageFor(ending: Ending, { terms: { goal }, lesson }: BlocksState): Message {
  if (ending === 'goal' && goal !== null) return msg('All {goal} rows are cleared.', { goal });
  if (ending === 'goal') return lesson ? msg('The lesson is passed.') : msg('All the garbage is cleared.');
  if (ending === 'spent') return msg('The lesson’s pieces are used up.');
  if (ending === 'time') return msg('The two minutes are up.');
  if (ending === 'buried') return msg('Garbage pushed the stack out of the well.');
  return ending === 'blocked'
    ? msg('The stack left no room for the next piece.')
    : msg('A piece locked above the well.');
}

function isInput(text: string): text is Input {
  return (INPUTS as readonly string[]).includes(text);
}

function begin(config: BlocksConfig, seed: string, rules: number): BlocksState {
  const state = start(config, seed, rules);
  if (config.mode === 'practice') state.history = historyFrom(state);
  return state;
}

function apply(state: BlocksState, input: string, emit?: Emit<BlocksEvent>): Refusal | undefined {
  if (state.ending) return 'finished';
  const { history } = state;
  if (history && (input === 'undo' || input === 'redo'))
    return takeStep(state, history, input, emit) ? undefined : 'illegal';
  if (!isInput(input)) return 'malformed';
  if (!canMake(state, input)) return 'illegal';
  if (history) practise(state, history, (heard) => make(state, input, heard), emit);
  else make(state, input, emit);
  return undefined;
}

function advance(state: BlocksState, emit?: Emit<BlocksEvent>): void {
  if (state.history && !state.ending) practise(state, state.history, (heard) => tick(state, heard), emit);
  else tick(state, emit);
}

/** A race is worth the time of a win, a match or practice nothing, and every other run its score, however it ends. */
function finalValue({ mode, terms, ending, ticks, score }: BlocksState): number | null {
  if (mode === 'versus' || mode === 'practice') return null;
  if (!terms.timed) return score;
  return ending === 'goal' ? ticks : null;
}

function status(state: BlocksState): GameStatus {
  const { ending, score, ticks } = state;
  if (!ending) return { outcome: 'playing', score, value: null, ticks, message: null };
  return { outcome: OUTCOMES[ending], score, value: finalValue(state), ticks, message: messageFor(ending, state) };
}

function moves({ mode, rows, piece, canHold, inputsLeft, ending, practice }: BlocksView): string[] {
  const position = { terms: TERMS[mode], well: wellFrom(rows), piece, canHold, inputsLeft };
  if (ending || inputsLeft === 0) return [];
  const steps = STEPS.filter((step) => (step === 'undo' ? practice?.canUndo : practice?.canRedo));
  return [...INPUTS.filter((input) => canMake(position, input)), ...steps];
}

export const blocks: Game<BlocksConfig, BlocksState, BlocksView, BlocksEvent> = {
  id: 'blocks',
  modes: MODES,
  parseConfig,
  start: begin,
  apply,
  tick: advance,
  clone,
  status,
  valueAtLimit: finalValue,
  observe,
  moves,
  versus,
};
