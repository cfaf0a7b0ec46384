import { RecadeError } from '../core/errors.ts';
import { TICKS_PER_SECOND } from '../core/game.ts';
import { loadRecorder } from '../runs/load.ts';
import type { Recorder } from '../runs/run.ts';
import { boardFor, findBoard } from './boards.ts';

/** What a ticket binds a run to. */
export interface Terms {
  board: string;
  seed: string;
  /** The real time since the ticket was given. */
  mostTicks: number;
}

const MOST_PIECES_A_SECOND = 15;

function refuse(reason: string): never {
  throw new RecadeError('mismatch', reason);
}

/** No hand locks pieces that fast. */
function watchPace(run: Recorder): void {
  const locks: number[] = [];
  run.listener = (event): void => {
    const { type, byItself } = event as { type?: string; byItself?: boolean };
    if (type !== 'lock') return;
    // A lock by gravity comes within a tick that has not been counted yet.
    const tick = run.ticks + (byItself ? 1 : 0);
    if (
      locks.push(tick) > MOST_PIECES_A_SECOND &&
      tick - locks[locks.length - 1 - MOST_PIECES_A_SECOND] < TICKS_PER_SECOND
    ) {
      refuse(`The run locks more than ${MOST_PIECES_A_SECOND} pieces in one second.`);
    }
  };
}

/** The value that a run enters its board with. Throws if it enters none. */
export function rankedValue(run: Recorder): number {
  const { outcome, value } = run.status();
  if (run.assists.size > 0) refuse('An assisted run is never ranked.');
  if (outcome === 'playing') refuse('The run is not finished.');
  return value ?? refuse('Only a win enters this board.');
}

/** Plays a replay under a ticket's terms. The cheap checks come before any of it is played. */
export function referee(replay: unknown, terms: Terms): Recorder {
  const board = findBoard(terms.board);
  return loadRecorder(replay, (run, ticks) => {
    if (run.game !== board.game || run.config.mode !== board.mode)
      refuse(`The ticket is for ${board.name}, and the run is not.`);
    if (!boardFor(run.game, run.config)) refuse("Only runs with the mode's default settings are ranked.");
    if (run.seed !== terms.seed) refuse("The run was not played on the ticket's seed.");
    if (ticks > terms.mostTicks) refuse('The run is longer than the time that has passed since its ticket.');
    if (board.game.id === 'blocks') watchPace(run);
  });
}
