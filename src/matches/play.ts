import type { Advice } from '../core/coach.ts';
import type { LocalMatch, SeatView } from './match.ts';

export type SeatPlayer = (view: SeatView) => Pick<Advice, 'inputs' | 'wait'>;

/** Plays a match to its end. Those whose turns fall on one tick all choose before any of them moves. */
export function playOut(match: LocalMatch, players: readonly SeatPlayer[]): void {
  const { seats } = match.referee;
  const nextTurn = seats.map(({ run }) => run.ticks);
  while (match.playing) {
    const now = match.referee.ticks;
    const living = [...seats.keys()].filter((seat) => seats[seat].run.playing);
    const turns = living
      .filter((seat) => nextTurn[seat] <= now)
      .map((seat) => ({ seat, ...players[seat](match.view(seat)) }));
    match.together(() => {
      for (const { seat, inputs, wait } of turns) {
        for (const input of inputs) match.apply(seat, input);
        nextTurn[seat] = now + Math.max(1, wait);
      }
    });
    match.tick(Math.min(...living.map((seat) => nextTurn[seat])) - now);
  }
}
