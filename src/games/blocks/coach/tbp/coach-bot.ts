// The coach as a bot of the Tetris Bot Protocol.
import { RecadeError } from '../../../../core/errors.ts';
import { entering, start } from '../../rules/deal.ts';
import { cellsOf, type Kind } from '../../rules/pieces.ts';
import { type BlocksView, observe } from '../../rules/view.ts';
import type { Choice } from '../choices.ts';
import { choicesFor, startOf } from '../coach.ts';
import { SKILLS, strategyAt } from '../levels.ts';
import { routeTo } from '../route.ts';
import { bestOf } from '../search.ts';
import type { BotMessage, FrontendMessage, Move } from './messages.ts';
import { afterChoice, choiceOf, moveOf, type Position, positionAt } from './position.ts';

/** All but the first are for a frontend whose rules differ a little, so a short search is enough for them. */
const MOST_MOVES = 4;
const SHORT_SEARCH = { depth: 2, width: 2 };
/** As many as the deepest search can use, with a hold. */
const MOST_PREVIEWS = 6;

const OPENING_VIEW = observe(start({ mode: 'versus', rows: [], queue: '' }, '', 1));

function viewOf({ well, hand: { pieces, held }, combo, backToBack }: Position): BlocksView {
  const piece = entering(well, pieces[0] as Kind, true);
  return {
    ...OPENING_VIEW,
    rows: well.toReversed(),
    piece: { ...piece, cells: cellsOf(piece) },
    queue: pieces.slice(1, 1 + MOST_PREVIEWS),
    hold: held,
    canHold: held !== null || pieces.length > 1,
    combo,
    backToBack,
  };
}

/** The best first. None needs a half turn, which the protocol's rules do not have. */
function movesIn(position: Position, level: number): Move[] {
  if (position.hand.pieces === '') return [];
  const view = viewOf(position);
  const strategy = strategyAt(view, SKILLS[level - 1]);
  const moves: Move[] = [];
  let choices: Choice[] = choicesFor(view, strategy);
  while (choices.length > 0 && moves.length < MOST_MOVES) {
    const { choice } = bestOf(view, choices, moves.length === 0 ? strategy : { ...strategy, ...SHORT_SEARCH });
    if (routeTo(position.well, startOf(view, choice), choice, false)) moves.push(moveOf(choice));
    choices = choices.filter((other) => other !== choice);
  }
  return moves;
}

export class CoachBot {
  private position: Position | undefined;

  constructor(private readonly level: number) {}

  /** Throws at a message that does not fit the position. */
  answer(message: FrontendMessage): BotMessage | undefined {
    if (message.type === 'rules') return { type: 'ready' };
    if (message.type === 'suggest') {
      return { type: 'suggestion', moves: this.position ? movesIn(this.position, this.level) : [] };
    }
    this.position = this.positionAfter(message);
    return undefined;
  }

  /** After a message that could not be followed, the position may no longer be the frontend's. */
  forget(): void {
    this.position = undefined;
  }

  private positionAfter(message: FrontendMessage): Position | undefined {
    const { position } = this;
    if (message.type === 'start') return positionAt(message);
    if (message.type !== 'play' && message.type !== 'new_piece') return undefined;
    if (!position) throw new RecadeError('bad-argument', `There is no position for ${message.type}. Send start first.`);
    if (message.type === 'play') return afterChoice(position, choiceOf(position, message.move));
    return { ...position, hand: { ...position.hand, pieces: position.hand.pieces + message.piece } };
  }
}
