import { AS_GOOD, flawAndBetter, type Judge, type Verdict } from '../../../core/judge.ts';
import { type Message, msg } from '../../../core/message.ts';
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

function flawOf(board: Board, view: BubblesView, played: Aim, better: Aim): Message {
  const [mine, best] = [resultOf(board, view, played), resultOf(board, view, better)];
  if (mine.fatal) return msg('This sticks past the line and loses the game.');
  if (mine.removed >= best.removed) return msg('This leaves less for the coming bubbles.');
  return mine.removed === 0
    ? msg('This bursts nothing.')
    : msg('This takes only {removed, plural, one {# bubble} other {# bubbles}}.', { removed: mine.removed });
}

/** A loss is roughly in shots. A shot is judged on the board that those still in flight will leave. */
export const bubblesJudge: Judge<BubblesView, BubblesEvent, BubblesAdvice> = {
  judge({ view: seen, inputs }): Verdict<BubblesAdvice> {
    const view = settled(seen);
    const board = boardOf(view);
    const better = bubblesCoach.advise(view);
    const aim = parseAim(inputs[0]);
    if (view.ending) {
      const message =
        view.ending === 'cleared'
          ? msg('An earlier shot, still in flight, clears the board.')
          : msg('An earlier shot, still in flight, loses the game.');
      const none = { inputs: [], wait: view.ticks - seen.ticks, message, aim: null };
      return { loss: 0, message, played: { ...none, inputs }, better: none };
    }
    if (!aim || !better.aim) return { loss: 0, message: AS_GOOD, played: better, better };
    const [mine, best] = rateShots(view, [aim, better.aim]);
    const loss = Math.max(0, mine - best);
    const message = loss > 0 ? flawAndBetter(flawOf(board, view, aim, better.aim), better) : AS_GOOD;
    const earlier = view.ticks - seen.ticks;
    const played = { inputs, wait: Math.max(earlier, waitAfter(board, aim)), message, aim };
    return { loss, message, played, better: { ...better, wait: Math.max(earlier, better.wait) } };
  },
};
