// The terms on which a board takes a run.
import { RecadeError } from '../core/errors.ts';
import { type Game, TICKS_PER_SECOND } from '../core/game.ts';
import type { Pace } from '../core/manifest.ts';
import { type Message, msg } from '../core/message.ts';
import type { OpenedReplay } from '../formats/replay.ts';
import { modeOf } from '../manifests.ts';
import { playReplay } from '../runs/load.ts';
import type { Recorder } from '../runs/run.ts';
import { findBoard, hasDefaults } from './boards.ts';

/** What a ticket binds a run to. */
export interface Terms {
  board: string;
  seed: string;
  /** The real time since the ticket was given. */
  mostTicks: number;
}

function refuse(reason: Message): never {
  throw new RecadeError('mismatch', reason);
}

function watchPace(run: Recorder, { mostPerSecond, tickOf, refusal }: Pace): void {
  const ticks: number[] = [];
  run.listener = (event): void => {
    const tick = tickOf(event, run.ticks);
    if (tick === undefined) return;
    const earlier = ticks.at(-mostPerSecond);
    if (earlier !== undefined && tick - earlier < TICKS_PER_SECOND) refuse(refusal);
    ticks.push(tick);
  };
}

/** The value that a run enters its board with. Throws if it enters none. */
export function rankedValue(run: Recorder): number {
  const { outcome, value } = run.status();
  if (run.assists.size > 0) refuse(msg('An assisted run is never ranked.'));
  if (outcome === 'playing') refuse(msg('The run is not finished.'));
  return value ?? refuse(msg('Only a win enters this board.'));
}

/** Plays a replay of this game under a ticket's terms. The cheap checks come before any of it is played. */
export function replayUnderTicket(game: Game, replay: OpenedReplay, terms: Terms): Recorder {
  const board = findBoard(terms.board);
  return playReplay(game, replay, (run, ticks) => {
    if (game.id !== board.game || run.config.mode !== board.mode || run.rules !== board.rules)
      refuse(msg('The ticket is for {board}, and the run is not.', { board: board.name }));
    if (!hasDefaults(game, run.config)) refuse(msg("Only runs with the mode's default settings are ranked."));
    if (run.seed !== terms.seed) refuse(msg("The run was not played on the ticket's seed."));
    if (ticks > terms.mostTicks) refuse(msg('The run is longer than the time that has passed since its ticket.'));
    const { pace } = modeOf(board.game, board.mode);
    if (pace) watchPace(run, pace);
  });
}
