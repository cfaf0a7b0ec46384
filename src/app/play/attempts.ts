// Which run a start leads to: a saved one, or a new one.
import { causeOf } from '../../core/errors.ts';
import type { BaseConfig, Game } from '../../core/game.ts';
import type { Setup } from '../../engine/screen.ts';
import { openReplay, type Replay } from '../../formats/replay.ts';
import { type Board, boardFor, dailyOf } from '../../ranking/boards.ts';
import { dailyName } from '../../ranking/daily.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { playReplay } from '../../runs/load.ts';
import { Recorder } from '../../runs/run.ts';
import { slotOf } from '../../runs/slot.ts';
import type { Start } from '../../runs/start.ts';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { firstTryOf, today } from '../challenge/today.ts';
import type { RankingTerms } from '../device/database.ts';
import { listRuns, type RunDetails, readRun, type SavedRun, type SavePoint } from '../device/saved-runs.ts';
import { currentPlayer } from '../players/players.ts';
import { takeTicket, ticketOnItsWay } from '../players/tickets.ts';

/** All that it takes to begin a run. */
export interface RunPlan {
  game: Game;
  config: BaseConfig;
  start: Start;
}

/** What an address asks for, and where its page leads. */
export interface PlayRequest extends RunPlan, Pick<Setup, 'back' | 'next' | 'address'> {}

/** A run to play. One that is resumed has a save point. */
export interface Attempt extends RunDetails {
  run: Recorder;
  savePoint?: SavePoint;
}

const played = new WeakMap<Replay, Recorder>();

/** The run that a race or a second try starts from. It is played only once, since a restart must be immediate. */
export function runOf(game: Game, replay: Replay): Recorder {
  const run = played.get(replay) ?? playReplay(game, openReplay(replay));
  played.set(replay, run);
  return run;
}

function isFirstTry({ game, config, start }: RunPlan): boolean {
  return start.kind === 'daily' && start.day === today() && !firstTryOf(game.id, config.mode, start.day);
}

/** The board that a new run would enter. A seed that the player chose could have been practised. */
function boardOf(plan: RunPlan): Board | undefined {
  const board = boardFor(plan.game, plan.config);
  if (plan.start.kind === 'fresh') return board;
  return board && isFirstTry(plan) ? dailyOf(board, today()) : undefined;
}

function newRun({ game, config, start }: RunPlan, ticketSeed: string | undefined): Recorder {
  switch (start.kind) {
    case 'fresh':
      return Recorder.start(game, config, ticketSeed ?? freshSeed());
    case 'seeded':
    case 'level':
    case 'published':
    case 'assignment':
      return Recorder.start(game, config, start.seed ?? freshSeed());
    case 'daily':
      return Recorder.start(game, config, dailyName(game.id, config.mode, start.day));
    case 'race':
      return runOf(game, start.replay).fromTheStart();
    case 'second-try': {
      const run = runOf(game, start.replay).clone();
      run.assists.add('takeover');
      return run;
    }
  }
}

export function newAttempt(plan: RunPlan): Attempt {
  const player = currentPlayer().id;
  const board = boardOf(plan);
  const ticket = board && takeTicket(board);
  const run = newRun(plan, ticket?.seed);
  const daily = isFirstTry(plan) ? run.seed : null;
  const terms = { board: board?.name ?? null, player, ticket: ticket?.id ?? null, account: ticket?.account, daily };
  return { run, start: plan.start, player, ranking: board || daily ? terms : null };
}

/** What a restart begins: another run of the same kind. Where the seed is the puzzle, it is kept. */
export function retryOf({ run, start }: Attempt, keepsSeed: boolean): RunPlan {
  const again: Start = keepsSeed && start.kind === 'fresh' ? { kind: 'seeded', seed: run.seed } : start;
  return { game: run.game, config: run.config, start: again };
}

export function isOwn({ player, standing }: SavedRun): boolean {
  return player === currentPlayer().id && standing !== 'imported';
}

function hasConfigOf({ game, config }: RunPlan, { header, slot }: SavedRun): boolean {
  return header.game === game.id && slot === slotOf(game, config);
}

/** A daily that was given up may have been practised since. */
function termsOf({ standing, contest }: SavedRun): RankingTerms | null {
  return standing === 'abandoned' && contest?.daily ? null : contest;
}

/** The player's own saved run, if it has the plan's config. A finished one comes back too, with its end screen. */
export async function resume(plan: RunPlan, id: string): Promise<Attempt | undefined> {
  const stored = await readRun(id);
  if (!stored || !isOwn(stored.saved) || !hasConfigOf(plan, stored.saved)) return undefined;
  const { saved } = stored;
  if (saved.status.outcome !== 'playing' && saved.standing !== 'current') return undefined;
  try {
    const run = playReplay(plan.game, openReplay(stored.replay));
    // A level may have been renamed since.
    const start = plan.start.kind === 'level' && stored.start.kind === 'level' ? plan.start : stored.start;
    return { run, start, player: saved.player, ranking: termsOf(saved), savePoint: saved };
  } catch (error) {
    notifyProblem(t('The saved run cannot be resumed. {cause}', { cause: causeOf(error) }));
    return undefined;
  }
}

/** Whether whoever asks for this plan means that unfinished run. */
function isMeant(plan: RunPlan, { start, header, contest }: SavedRun): boolean {
  const wanted = plan.start;
  const isPlain = start.kind === 'fresh' || start.kind === 'seeded';
  switch (wanted.kind) {
    case 'fresh':
      // Where a new run would be ranked, only a ranked one takes its place.
      return boardOf(plan) ? start.kind === 'fresh' && contest !== null : isPlain;
    case 'seeded':
      return isPlain && header.seed === wanted.seed;
    case 'level':
      return start.kind === 'level' && (wanted.seed === null || header.seed === wanted.seed);
    case 'published':
      return start.kind === 'published' && start.id === wanted.id;
    case 'assignment':
      return start.kind === 'assignment' && start.id === wanted.id && start.item === wanted.item;
    case 'daily':
      // Practice on an earlier day must not stand in the way of the try that counts.
      return start.kind === 'daily' && start.day === wanted.day && (contest !== null || !isFirstTry(plan));
    case 'race':
    case 'second-try':
      return false;
  }
}

export async function latestUnfinished(plan: RunPlan): Promise<string | undefined> {
  const runs = await listRuns(slotOf(plan.game, plan.config));
  const isOpen = (saved: SavedRun): boolean =>
    isOwn(saved) && saved.standing === 'current' && saved.status.outcome === 'playing';
  return runs.find((saved) => isOpen(saved) && hasConfigOf(plan, saved) && isMeant(plan, saved))?.id;
}

/** Gives a ticket the moment that it needs to arrive, if a new run would use one. */
export async function awaitTicket(plan: RunPlan): Promise<void> {
  const board = boardOf(plan);
  if (board) await ticketOnItsWay(board);
}
