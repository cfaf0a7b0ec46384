import { AS_GOOD, flawAndBetter, type Judge, type Verdict } from '../../../core/judge.ts';
import { type Message, msg } from '../../../core/message.ts';
import { parseAim } from '../rules/game.ts';
import { type Board, boardOf, copyBoard } from '../rules/grid.ts';
import { isPastLine, land } from '../rules/landing.ts';
import { hasPressure } from '../rules/pressure.ts';
import type { BubblesEvent, BubblesView } from '../rules/state.ts';
import { type BubblesAdvice, bubblesCoach } from './coach.ts';
import { BEST_SKILL, SURVIVAL_SKILL } from './levels.ts';
import { rateShots } from './rate.ts';
import { waitAfter } from './search.ts';
import { bestForSurvival, tallyAfter } from './search-survival.ts';
import { bestForAttack } from './search-versus.ts';
import { settled } from './settle.ts';
import { type Shot, shotOf } from './shots.ts';
import versus from './weights/versus.json' with { type: 'json' };

interface Result {
  removed: number;
  fatal: boolean;
  /** Whether a new row follows the shot, and takes a bubble past the line. */
  isPushedPast: boolean;
}

function resultOf(before: Board, view: BubblesView, shot: Shot): Result {
  const { line } = view;
  const board = copyBoard(before);
  const removed = shot.cell === null ? 0 : land(board, shot.cell, shot.colour).removed;
  const isRowDue =
    view.mode === 'survival' ? tallyAfter(view, before, shot.colour, shot.cell).isRowDue : view.rowIn === 1;
  const isPushedPast = isRowDue && line !== null && isPastLine(board, line - 1);
  return { removed, fatal: isPastLine(board, line), isPushedPast };
}

function flawOf(board: Board, view: BubblesView, played: Shot, better: Shot): Message {
  const [mine, best] = [resultOf(board, view, played), resultOf(board, view, better)];
  if (mine.fatal) return msg('This sticks past the line and loses the game.');
  if (mine.isPushedPast) return msg('The new row pushes this board past the line, which loses the game.');
  if (mine.removed >= best.removed) return msg('This leaves less for the coming bubbles.');
  if (mine.removed === 0 && view.streak > 1)
    return msg('This bursts nothing, and ends a streak of ×{streak}.', { streak: view.streak });
  return mine.removed === 0
    ? msg('This bursts nothing.')
    : msg('This takes only {removed, plural, one {# bubble} other {# bubbles}}.', { removed: mine.removed });
}

function lossOf(view: BubblesView, played: Shot, better: Shot): number {
  if (!hasPressure(view.mode)) {
    const [mine, best] = rateShots(view, [played.aim, better.aim]);
    return Math.max(0, mine - best);
  }
  if (played.cell === better.cell && played.colour === better.colour) return 0;
  const [mine, best] = [played, better].map((shot) =>
    view.mode === 'survival'
      ? bestForSurvival(view, [shot], SURVIVAL_SKILL).rating
      : bestForAttack(view, [shot], { skill: BEST_SKILL, weights: versus }).rating,
  );
  return Math.max(0, best - mine);
}

function verdictOnSwap(): Verdict<BubblesAdvice> {
  const message = msg('A swap costs nothing. The shot after it is what counts.');
  const swap = { inputs: ['swap'], wait: 1, message, aim: null };
  return { loss: 0, message, played: swap, better: swap };
}

/**
 * A loss is roughly in shots, in a match in bubbles of attack, and in Survival in bubbles. A shot is judged on the board that those still in
 * flight will leave.
 */
export const bubblesJudge: Judge<BubblesView, BubblesEvent, BubblesAdvice> = {
  judge({ view: seen, inputs }): Verdict<BubblesAdvice> {
    if (inputs[0] === 'swap') return verdictOnSwap();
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
    const mine = shotOf(board, view.queue, aim);
    const best = shotOf(board, view.queue, better.aim, better.inputs[0] === 'swap');
    const loss = lossOf(view, mine, best);
    const message = loss > 0 ? flawAndBetter(flawOf(board, view, mine, best), better) : AS_GOOD;
    const earlier = view.ticks - seen.ticks;
    const played = { inputs, wait: Math.max(earlier, waitAfter(board, aim)), message, aim };
    return { loss, message, played, better: { ...better, wait: Math.max(earlier, better.wait) } };
  },
};
