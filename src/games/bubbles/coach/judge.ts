import { AS_GOOD, type Judge, type Verdict } from '../../../core/judge.ts';
import { counted } from '../../../core/words.ts';
import { parseAim } from '../rules/game.ts';
import { type Board, boardOf, copyBoard } from '../rules/grid.ts';
import { isPastLine, land } from '../rules/landing.ts';
import type { BubblesEvent, BubblesView } from '../rules/state.ts';
import { type Aim, trace } from '../rules/tracer.ts';
import { type BubblesAdvice, bubblesCoach } from './coach.ts';
import { rateShots } from './rate.ts';
import { waitAfter } from './search.ts';
import { settled } from './settle.ts';

function resultOf(before: Board, { queue, line }: BubblesView, aim: Aim): { removed: number; fatal: boolean } {
  const board = copyBoard(before);
  const { cell } = trace(before, aim);
  const removed = cell === null ? 0 : land(board, cell, queue[0]).removed;
  return { removed, fatal: isPastLine(board, line) };
}

function flawOf(board: Board, view: BubblesView, played: Aim, better: Aim): string {
  const [mine, best] = [resultOf(board, view, played), resultOf(board, view, better)];
  if (mine.fatal) return 'This sticks past the line and loses the game';
  if (mine.removed >= best.removed) return 'This leaves less for the coming bubbles';
  return mine.removed === 0 ? 'This bursts nothing' : `This takes only ${counted(mine.removed, 'bubble')}`;
}

/** A loss is roughly in shots. A shot is judged on the board that those still in flight will leave. */
export const bubblesJudge: Judge<BubblesView, BubblesEvent, BubblesAdvice> = {
  judge({ view: seen, inputs }): Verdict<BubblesAdvice> {
    const view = settled(seen);
    const board = boardOf(view);
    const better = bubblesCoach.advise(view);
    const aim = parseAim(inputs[0]);
    if (view.ending) {
      const reason = `An earlier shot, still in flight, ${view.ending === 'cleared' ? 'clears the board' : 'loses the game'}.`;
      const none = { inputs: [], wait: view.ticks - seen.ticks, reason, aim: null };
      return { loss: 0, reason, played: { ...none, inputs }, better: none };
    }
    if (!aim || !better.aim) return { loss: 0, reason: AS_GOOD, played: better, better };
    const [mine, best] = rateShots(view, [aim, better.aim]);
    const loss = Math.max(0, mine - best);
    const reason = loss > 0 ? `${flawOf(board, view, aim, better.aim)}. Better: ${better.reason}` : AS_GOOD;
    const earlier = view.ticks - seen.ticks;
    const played = { inputs, wait: Math.max(earlier, waitAfter(board, aim)), reason, aim };
    return { loss, reason, played, better: { ...better, wait: Math.max(earlier, better.wait) } };
  },
};
