// The simpler game on which papers compare players: ten columns, even and independent pieces, no hold,
// straight drops, and an overflow that ends the game before rows clear.
import { Random } from '../../../../core/random.ts';
import { KINDS } from '../../rules/pieces.ts';
import { Board, type Player } from './board.ts';

export interface GameResult {
  lines: number;
  /** With the one that did not fit. */
  pieces: number;
  /** False if the pieces ran out first. */
  ended: boolean;
}

/** Gives places in `KINDS`, and -1 when it has run out. */
export type PieceSource = () => number;

export function randomPieces(seed: string): PieceSource {
  const random = Random.fromSeed(seed);
  return () => Math.floor(random.fraction() * KINDS.length);
}

const PIECES_PER_REPORT = 1024;

/** Deals one stream of pieces to a player, game after game. */
export class Table {
  private readonly inView: Uint8Array;
  private known = 0;

  constructor(
    private readonly player: Player,
    previews: number,
    private readonly source: PieceSource,
  ) {
    this.inView = new Uint8Array(1 + previews);
  }

  /** `report` hears of the pieces played, a batch at a time. */
  playGame(mostPieces = Number.POSITIVE_INFINITY, report?: (pieces: number) => void): GameResult {
    const board = new Board();
    let lines = 0;
    let pieces = 0;
    let ended = false;
    while (!ended && pieces < mostPieces && this.deal()) {
      ended = !this.player.play(board, this.inView, this.known);
      if (!ended) lines += board.cleared;
      this.known--;
      for (let at = 0; at < this.known; at++) this.inView[at] = this.inView[at + 1];
      if (++pieces % PIECES_PER_REPORT === 0) report?.(PIECES_PER_REPORT);
    }
    report?.(pieces % PIECES_PER_REPORT);
    return { lines, pieces, ended };
  }

  private deal(): boolean {
    while (this.known < this.inView.length) {
      const piece = this.source();
      if (piece < 0) break;
      this.inView[this.known++] = piece;
    }
    return this.known > 0;
  }
}
