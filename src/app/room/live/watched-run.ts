import { Board } from '../../../rooms/board.ts';
import type { ClientRound } from '../../../rooms/client/round.ts';
import { BoardPublisher } from './board-publisher.ts';

/** A board is shown this far in the past, so that its inputs are here in time and it moves evenly. */
export const WATCHING_DELAY_TICKS = 20;
const MOST_SHOWN_INPUTS = 30;

/** Somebody else's board, played from the inputs that the server passes on. */
export class WatchedRun extends BoardPublisher {
  private readonly board: Board;
  private played = 0;

  constructor(
    private readonly round: ClientRound,
    private readonly seat: number,
  ) {
    const board = new Board(round.newRun(seat));
    super(board.run);
    this.board = board;
  }

  catchUp(): void {
    const { board, round } = this;
    const stream = round.streams.get(this.seat);
    if (!stream) return;
    const moment = round.clock - WATCHING_DELAY_TICKS;
    const until = Math.min(Math.floor(moment), stream.clock);
    const [from, isTimed] = [this.played, board.run.game.tick !== undefined];
    if (isTimed && board.run.playing && until > board.clock) this.previous = this.view.peek();
    const ticks = until - board.clock;
    for (; this.played < stream.inputs.length && stream.inputs[this.played][0] <= until; this.played++) {
      board.repeat(stream.inputs[this.played]);
    }
    if (until > board.clock) board.tick(until - board.clock);
    this.blend = isTimed && board.run.playing && ticks <= 1 ? Math.min(1, Math.max(0, moment - until)) : 1;
    this.show(board.run, this.played - from > MOST_SHOWN_INPUTS);
  }
}
