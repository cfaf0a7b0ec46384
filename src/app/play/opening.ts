// Works out from an address which run to put on screen: a saved one, or a new one.
import { findEntry } from '../../catalog.ts';
import { messageOf } from '../../core/errors.ts';
import { boardFor } from '../../ranking/boards.ts';
import { freshSeed } from '../../runs/fresh-seed.ts';
import { loadRecorder } from '../../runs/load.ts';
import { Recorder } from '../../runs/run.ts';
import type { Cabinet, Mode } from '../../stage/cabinet.ts';
import type { Screen, Setup } from '../../stage/screen.ts';
import { slotOf } from '../../stage/services.ts';
import { notifyProblem } from '../../stage/widgets/toast.tsx';
import type { Contest } from '../device/database.ts';
import { type Bookmark, listRuns, newBookmark, readRun } from '../device/saved-runs.ts';
import { currentPlayer } from '../ranks/players.ts';
import { takeTicket, ticketOnItsWay } from '../ranks/tickets.ts';
import { services } from '../services.ts';

/** A run to play. One that is resumed has a bookmark. */
export interface Attempt {
  run: Recorder;
  contest: Contest | null;
  bookmark?: Bookmark;
}

export interface Opening {
  setup: Setup;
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

/** Each tab notes its run in its history entry, so that a reload finds that run and not another tab's. */
export function rememberRun(id: string | null): void {
  const state: unknown = history.state;
  if (rememberedRun() !== id) history.replaceState({ ...(state as object | null), run: id }, '');
}

function rememberedRun(): string | null {
  const { run } = (history.state ?? {}) as { run?: unknown };
  return typeof run === 'string' ? run : null;
}

async function resume(id: string | null | undefined): Promise<Attempt | undefined> {
  const stored = id ? await readRun(id) : undefined;
  if (stored?.saved.status.outcome !== 'playing') return undefined;
  try {
    const run = loadRecorder(stored.replay);
    if (stored.saved.standing !== 'imported') return { run, contest: stored.saved.contest, bookmark: stored.saved };
    // Anyone may have made the file, so going on with it is an assisted run of its own.
    run.assists.add('takeover');
    return { run, contest: null, bookmark: newBookmark() };
  } catch (error) {
    notifyProblem(`The saved run cannot be resumed. ${messageOf(error)}`);
    return undefined;
  }
}

async function latestUnfinished(fresh: Recorder, seed: string | undefined): Promise<string | undefined> {
  const runs = await listRuns(slotOf(fresh.config));
  return runs.find(
    ({ header, status, standing }) =>
      standing === 'current' &&
      status.outcome === 'playing' &&
      header.game === fresh.game.id &&
      (seed === undefined || header.seed === seed),
  )?.id;
}

function configFromOptions(mode: Mode, params: URLSearchParams): unknown {
  const given = (mode.options ?? []).filter(({ field }) => params.has(field));
  return { mode: mode.id, ...Object.fromEntries(given.map(({ field }) => [field, params.get(field)])) };
}

async function setupOfSaved(id: string): Promise<Setup> {
  const stored = await readRun(id);
  if (!stored) throw new Error('That run is no longer on this device.');
  return { config: stored.replay.config, title: stored.saved.title ?? undefined, back: '#/replays' };
}

export async function findOpening(
  cabinet: Cabinet,
  mode: Mode,
  screen: Screen,
  params: URLSearchParams,
): Promise<Opening> {
  const wanted = params.get('run');
  const prepared = wanted ? await setupOfSaved(wanted) : await screen.prepare?.(mode.id, { params, services });
  const setup = prepared ?? { config: configFromOptions(mode, params) };
  const seed = setup.seed ?? params.get('seed') ?? undefined;
  const { game } = findEntry(cabinet.id);
  const fresh = Recorder.start(game, setup.config, seed ?? '');
  const board = seed === undefined ? boardFor(game, fresh.config) : undefined;
  const newAttempt = (chosenSeed = seed): Attempt => {
    const start = (from: string): Recorder => Recorder.start(game, setup.config, from);
    // A seed that the player chose could have been practised, so it enters no board.
    if (!board || chosenSeed !== undefined) return { run: start(chosenSeed ?? freshSeed()), contest: null };
    const ticket = takeTicket(board);
    const contest = { board: board.name, player: currentPlayer().id, ticket: ticket?.id ?? null };
    return { run: start(ticket?.seed ?? freshSeed()), contest };
  };
  const resumed = await resume(rememberedRun() ?? wanted ?? (await latestUnfinished(fresh, seed)));
  if (board && !resumed) await ticketOnItsWay(board);
  return { setup, newAttempt, resumed };
}
