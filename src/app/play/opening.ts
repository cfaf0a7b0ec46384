// Works out from an address which run to put on screen: a saved one, or a new one.

import { messageOf } from '../../core/errors.ts';
import { type Board, boardFor, dailyOf } from '../../ranking/boards.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { loadRecorder } from '../../runs/load.ts';
import { Recorder } from '../../runs/run.ts';
import type { Cabinet, Mode } from '../../stage/cabinet.ts';
import type { Screen } from '../../stage/screen.ts';
import { slotOf } from '../../stage/services.ts';
import { notifyProblem } from '../../stage/widgets/toast.tsx';
import { firstTryOf, today } from '../challenge/today.ts';
import type { SavedRun } from '../device/database.ts';
import { type Bookmark, listRuns, newBookmark, readRun } from '../device/saved-runs.ts';
import { currentPlayer } from '../ranks/players.ts';
import { takeTicket, ticketOnItsWay } from '../ranks/tickets.ts';
import { addressOf, isLeaving, replaceAddress, route } from '../route.ts';
import type { Labels } from './saver.ts';
import { findStart, SECOND_TRY, type Start } from './starts.ts';

/** A run to play. One that is resumed has a bookmark. */
export interface Attempt extends Labels {
  run: Recorder;
  bookmark?: Bookmark;
}

export interface Opening {
  start: Start;
  newAttempt(keptSeed?: string): Attempt;
  resumed?: Attempt;
}

/** All that is settled about a play page before its first run. */
export interface Billing {
  cabinet: Cabinet;
  mode: Mode;
  screen: Screen;
  opening: Opening;
}

/**
 * Each tab notes its run in its history entry, so that a reload finds that run and not another tab's.
 * An empty id stands for a run that has not been saved yet.
 */
export function rememberRun(id: string): void {
  const state: unknown = history.state;
  if (isLeaving() || rememberedRun() === id) return;
  history.replaceState({ ...(state as object | null), run: id }, '');
  // Restarting erases earlier runs, so an address that goes on with one follows to the newest.
  const { path, params } = route.peek();
  if (id && params.has('run')) replaceAddress(addressOf(path, { run: id }));
}

/** Leads back to this play page, with the end screen of that run. */
export function addressOfEnding(id: string): string {
  const { path, params } = route.peek();
  return addressOf(path, { ...Object.fromEntries(params), ended: id });
}

function rememberedRun(): string | null {
  const { run } = (history.state ?? {}) as { run?: unknown };
  return typeof run === 'string' ? run : null;
}

/** A finished run comes back too, with its end screen. */
function belongsTo({ game, config }: Start, { header, slot, standing, status }: SavedRun): boolean {
  if (header.game !== game.id || slot !== slotOf(game.parseConfig(config))) return false;
  return status.outcome === 'playing' || standing === 'current';
}

async function resume(start: Start, id: string | null | undefined, askedFor: boolean): Promise<Attempt | undefined> {
  const stored = id ? await readRun(id) : undefined;
  if (!stored || !belongsTo(start, stored.saved)) return undefined;
  const { saved } = stored;
  const [player, title] = [currentPlayer().id, start.title ?? saved.title];
  const isOwn = saved.player === player && saved.standing !== 'imported';
  if (!isOwn && !(askedFor && saved.status.outcome === 'playing')) return undefined;
  try {
    const run = loadRecorder(stored.replay);
    // A daily that was given up may have been practised since.
    const contest = saved.standing === 'abandoned' && saved.contest?.daily ? null : saved.contest;
    if (isOwn) return { run, title, player, contest, bookmark: saved };
    // Going on with a file, or with another player's run, is an assisted run of its own.
    run.assists.add('takeover');
    return { run, title: title ?? SECOND_TRY, player, contest: null, bookmark: newBookmark() };
  } catch (error) {
    notifyProblem(`The saved run cannot be resumed. ${messageOf(error)}`);
    return undefined;
  }
}

async function latestUnfinished({ game, config, seed, title }: Start): Promise<string | undefined> {
  const runs = await listRuns(slotOf(game.parseConfig(config)));
  return runs.find(
    (saved) =>
      saved.player === currentPlayer().id &&
      saved.standing === 'current' &&
      saved.status.outcome === 'playing' &&
      saved.header.game === game.id &&
      (seed === undefined
        ? saved.title === (title ?? null)
        : saved.header.seed === seed && !saved.header.assists.includes('takeover')),
  )?.id;
}

/** The board that a run from this start would enter. A seed that the player chose could have been practised. */
function boardOf({ game, config, seed, day }: Start): Board | undefined {
  const board = boardFor(game, game.parseConfig(config));
  if (day) return board && dailyOf(board, day);
  return seed === undefined ? board : undefined;
}

function newAttempt(start: Start, keptSeed?: string): Attempt {
  const { game, config, day, moment } = start;
  const labels = { title: start.title ?? null, player: currentPlayer().id, contest: null };
  if (moment) return { ...labels, run: moment.clone() };
  const isFirstTry = day === today() && !firstTryOf(game.id, day);
  const board = isFirstTry || (!day && keptSeed === undefined) ? boardOf(start) : undefined;
  const ticket = board && takeTicket(board);
  const run = Recorder.start(game, config, start.seed ?? keptSeed ?? ticket?.seed ?? freshSeed());
  if (!board && !isFirstTry) return { ...labels, run };
  const daily = isFirstTry ? run.seed : null;
  return {
    ...labels,
    run,
    contest: { board: board?.name ?? null, player: labels.player, ticket: ticket?.id ?? null, daily },
  };
}

export async function findOpening(
  cabinet: Cabinet,
  mode: Mode,
  screen: Screen,
  params: URLSearchParams,
): Promise<Opening> {
  const start = await findStart(cabinet, mode, screen, params);
  const isBorrowed = start.moment || start.rival;
  const resumed = await resume(
    start,
    rememberedRun() ??
      params.get('ended') ??
      params.get('run') ??
      (isBorrowed ? undefined : await latestUnfinished(start)),
    params.has('run'),
  );
  const board = boardOf(start);
  if (board && !resumed) await ticketOnItsWay(board);
  return { start, resumed, newAttempt: (keptSeed) => newAttempt(start, keptSeed) };
}
