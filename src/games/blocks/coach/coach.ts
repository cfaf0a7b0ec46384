import type { Advice, Coach } from '../../../core/coach.ts';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp } from '../../../core/maths.ts';
import { msg } from '../../../core/message.ts';
import { TERMS } from '../rules/config.ts';
import { entering } from '../rules/deal.ts';
import { type Cell, cellsOf } from '../rules/pieces.ts';
import { INPUTS_PER_TICK, type Input } from '../rules/state.ts';
import type { BlocksView } from '../rules/view.ts';
import { wellFrom } from '../rules/well.ts';
import { type Choice, choicesIn, isTucked } from './choices.ts';
import { directions } from './directions.ts';
import { explain } from './explain.ts';
import { fewestKeys, type Key } from './fewest-keys.ts';
import { lessonChoice } from './lesson.ts';
import { SKILLS, strategyAt } from './levels.ts';
import { routeTo, type Step } from './route.ts';
import { bestOf, type Strategy } from './search.ts';
import { strategyFor } from './strategy.ts';

export interface BlocksAdvice extends Advice {
  /** Where the piece ends up, which may be the one that a hold brings. */
  cells: Cell[];
  /** How many pieces had locked when the advice was given. */
  pieces: number;
}

/** Four pieces a second: the pace of a very good player, so that the coach's replays can be watched. */
const LONGEST_WAIT = 15;

/** Where the way to a choice begins. */
export function startOf({ mode, rows, piece, kick }: BlocksView, choice: Choice): Step {
  if (!choice.hold) return { piece, kick, inputs: [] };
  return { piece: entering(wellFrom(rows), choice.piece.kind, TERMS[mode].modern), kick: null, inputs: ['hold'] };
}

export function inputsFor(view: BlocksView, choice: Choice): Input[] | undefined {
  const inputs = routeTo(wellFrom(view.rows), startOf(view, choice), choice, TERMS[view.mode].modern);
  return inputs && inputs.length <= INPUTS_PER_TICK ? inputs : undefined;
}

export function choicesFor(view: BlocksView, { holds, tucks }: Strategy): Choice[] {
  const choices = choicesIn({ ...view, canHold: view.canHold && holds });
  if (tucks) return choices;
  const well = wellFrom(view.rows);
  return choices.filter((choice) => !isTucked(well, choice)).map((choice) => ({ ...choice, spin: 'none' }));
}

type Plan = Omit<BlocksAdvice, 'wait' | 'pieces'>;

/** What a learner should press: where finesse is graded, the presses that it asks for. */
function pressesFor(view: BlocksView, choice: Choice, inputs: readonly Input[]): readonly (Input | Key)[] {
  const well = wellFrom(view.rows);
  const { kind } = choice.piece;
  const holds = inputs[0] === 'hold';
  const isUntouched = holds || (view.piece?.rotation === 0 && view.piece.x === entering(well, kind, true).x);
  if (!isUntouched || choice.spin !== 'none' || isTucked(well, choice)) return inputs;
  const keys = fewestKeys(kind, cellsOf(choice.piece));
  return holds ? ['hold', ...keys, 'drop'] : [...keys, 'drop'];
}

/** Undefined where the usual search is the better guide. */
function lessonPlan(view: BlocksView): Plan | undefined {
  const lesson = view.practice?.lesson;
  if (!lesson || lesson.aim === 'dig') return undefined;
  const choice = lessonChoice(view, lesson);
  const inputs = choice && inputsFor(view, choice);
  if (choice && inputs) {
    const message = msg('For the {kind}: {directions}.', {
      kind: choice.piece.kind,
      directions: directions(pressesFor(view, choice, inputs)),
    });
    return { inputs, message, cells: cellsOf(choice.piece) };
  }
  if (!view.practice?.canUndo) return undefined;
  return { inputs: ['undo'], message: msg('The lesson cannot be finished from here. Undo a piece.'), cells: [] };
}

function plan(view: BlocksView, strategy: Strategy): Plan {
  let choices = choicesFor(view, strategy);
  while (choices.length > 0) {
    const { choice } = bestOf(view, choices, strategy);
    const inputs = inputsFor(view, choice);
    if (inputs) return { inputs, message: explain(view, choice), cells: cellsOf(choice.piece) };
    choices = choices.filter((other) => other !== choice);
  }
  return { inputs: ['drop'], message: msg('There is nowhere better to go.'), cells: view.ghost };
}

/** The next piece is to be still at the top when its turn comes. */
export function waitAfterPiece({ millisecondsPerRow }: BlocksView): number {
  return clamp(Math.floor((millisecondsPerRow * TICKS_PER_SECOND) / 1000), 1, LONGEST_WAIT);
}

export function adviseBy(view: BlocksView, strategy: Strategy): BlocksAdvice {
  const { pieces } = view;
  if (view.ending) return { inputs: [], wait: 1, message: msg('The run is over.'), cells: [], pieces };
  const advice = { ...(lessonPlan(view) ?? plan(view, strategy)), pieces };
  // A piece's inputs are all made in one tick, so gravity cannot get between them.
  if (advice.inputs.length > view.inputsLeft) return { ...advice, inputs: [], wait: 1 };
  return { ...advice, wait: waitAfterPiece(view) };
}

function advise(view: BlocksView, level?: number): BlocksAdvice {
  if (level === undefined) return adviseBy(view, strategyFor(view));
  const skill = SKILLS[level - 1];
  const advice = adviseBy(view, strategyAt(view, skill));
  return advice.inputs.length > 0 ? { ...advice, wait: skill.ticksPerPiece } : advice;
}

export const blocksCoach: Coach<BlocksView, BlocksAdvice> = { advise };
