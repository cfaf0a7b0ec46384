// The frontend's side of the Tetris Bot Protocol: it keeps a bot's position in step with a run, and makes its moves.
import { RecadeError } from '../../../../core/errors.ts';
import { KINDS, type Kind, moved } from '../../rules/pieces.ts';
import type { Input } from '../../rules/state.ts';
import type { BlocksView } from '../../rules/view.ts';
import { garbageRow, solidRows, type Well, wellFrom } from '../../rules/well.ts';
import type { Choice } from '../choices.ts';
import { inputsFor } from '../coach.ts';
import { handIn, sizeOf } from '../hand.ts';
import type { FrontendMessage, Move, Start } from './messages.ts';
import { afterChoice, choiceOf, type Position, refusal, startAt } from './position.ts';

export const RULES = { type: 'rules', randomizer: 'seven_bag' } as const;

/** Finding that no route exists takes a while, so no more of one suggestion are tried. */
const MOST_MOVES_TRIED = 50;

type BagStart = Start & { randomizer: { type: 'seven_bag'; bag_state: Kind[] } };

export interface Outcome {
  /** Those of the first move that can be made, if any can. */
  inputs: Input[] | undefined;
  /** Why each move before it cannot. */
  refusals: string[];
}

/**
 * The protocol has no rows that never clear. So that a bot still knows how high its stack is, they are shown as garbage
 * whose hole lies under a filled cell. With nothing above them they are left out, and `lowered` counts them.
 */
function shownWell(well: Well): { well: Well; lowered: number } {
  const solid = solidRows(well);
  const stack = well.slice(solid);
  const hole = stack[0]?.search(/[^.]/) ?? -1;
  if (hole < 0) return { well: wellFrom(stack.toReversed()), lowered: solid };
  return { well: [...new Array<string>(solid).fill(garbageRow(hole)), ...stack], lowered: 0 };
}

function positionIn(view: BlocksView): Position {
  const { combo, backToBack } = view;
  return { well: shownWell(wellFrom(view.rows)).well, hand: handIn(view), combo, backToBack };
}

/** Whether `later` differs only by new pieces at the end of the queue. */
function continues(earlier: Position, later: Position): boolean {
  const summary = ({ well, hand, combo, backToBack }: Position): string =>
    `${well} ${hand.held} ${combo} ${backToBack}`;
  return summary(earlier) === summary(later) && later.hand.pieces.startsWith(earlier.hand.pieces);
}

/** One bot's game, which it must see from the first piece on. */
export class Frontend {
  /** The last move, which the bot has yet to hear of, and the position that it will then believe in. */
  private last: { move: Move; position: Position } | undefined;
  private hasStarted = false;
  /** The pieces that have been seen of the newest bag, and of all bags. */
  private drawn = '';
  private dealt = 0;

  /** What the bot must be told before it suggests a move. It starts afresh when garbage has changed its board. */
  messagesFor(view: BlocksView): (FrontendMessage | BagStart)[] {
    const { last, hasStarted } = this;
    const position = positionIn(view);
    this.countBag(position, view.pieces);
    this.last = undefined;
    this.hasStarted = true;
    if (last && continues(last.position, position)) {
      const added = [...position.hand.pieces.slice(last.position.hand.pieces.length)] as Kind[];
      return [{ type: 'play', move: last.move }, ...added.map((piece) => ({ type: 'new_piece' as const, piece }))];
    }
    const left = KINDS.filter((kind) => !this.drawn.includes(kind));
    const start: BagStart = { ...startAt(position), randomizer: { type: 'seven_bag', bag_state: left } };
    return hasStarted ? [{ type: 'stop' }, start] : [start];
  }

  /** Takes the most preferred move that the real rules allow. */
  follow(view: BlocksView, moves: readonly Move[]): Outcome {
    const position = positionIn(view);
    const refusals: string[] = [];
    for (const move of moves.slice(0, MOST_MOVES_TRIED)) {
      try {
        const choice = choiceOf(position, move);
        const inputs = inputsTo(view, choice, move);
        this.last = { move, position: afterChoice(position, choice) };
        return { inputs, refusals };
      } catch (error) {
        if (!(error instanceof RecadeError)) throw error;
        refusals.push(error.message);
      }
    }
    return { inputs: undefined, refusals };
  }

  private countBag({ hand }: Position, locked: number): void {
    const dealt = locked + sizeOf(hand);
    for (const kind of hand.pieces.slice(hand.pieces.length - (dealt - this.dealt))) {
      this.drawn = this.drawn.length === KINDS.length - 1 ? '' : this.drawn + kind;
    }
    this.dealt = dealt;
  }
}

function inputsTo(view: BlocksView, shown: Choice, move: Move): Input[] {
  const piece = moved(shown.piece, 0, shownWell(wellFrom(view.rows)).lowered);
  // Only a T can spin here, though other games count the spins of every piece.
  const choice = { ...shown, piece, spin: piece.kind === 'T' ? shown.spin : 'none' };
  const inputs = inputsFor(view, choice);
  if (inputs) return inputs;
  const onlySpinFails = choice.spin !== 'none' && inputsFor(view, { ...choice, spin: 'none' });
  throw refusal(
    move,
    onlySpinFails ? `cannot get there with a ${choice.spin} spin` : 'is out of the reach of any inputs',
  );
}
