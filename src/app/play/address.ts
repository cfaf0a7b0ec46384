// The ways into a run, by the parameters of a play page's address.
import type { Game } from '../../core/game.ts';
import type { Manifest, Mode } from '../../core/manifest.ts';
import type { Screen, Setup } from '../../engine/screen.ts';
import { unpackRun } from '../../formats/run-link.ts';
import { loadLogic } from '../../manifests.ts';
import { isRealDay } from '../../ranking/daily.ts';
import { loadReplay } from '../../runs/load.ts';
import type { Recorder } from '../../runs/run.ts';
import type { Start } from '../../runs/start.ts';
import { t } from '../../ui/text.ts';
import { sharerOf } from '../challenge/sharer.ts';
import { readRun } from '../device/saved-runs.ts';
import { findWatchable, serverEntryOf } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { services } from '../services.ts';
import { isOwn, type PlayRequest, type RunPlan } from './attempts.ts';

/** The address that takes a run over once it has made `inputs` inputs and lasted `tick` ticks. */
export function takeOverAddress(id: string, run: Recorder, inputs: number, tick: number): string {
  return addressOf([run.game.id, run.config.mode], { take: id, inputs: String(inputs), tick: String(tick) });
}

function secondTry(moment: Recorder, of: string): RunPlan {
  if (!moment.playing) throw new Error(t('The run is over at that moment.'));
  return { game: moment.game, config: moment.config, start: { kind: 'second-try', of, replay: moment.replay() } };
}

async function takeOver(id: string, params: URLSearchParams): Promise<PlayRequest> {
  const { run } = await findWatchable(id);
  const moment = run.asItWas(Number(params.get('inputs')), Number(params.get('tick')));
  return { ...secondTry(moment, id), back: addressOf(['replays', id]) };
}

function race(ghost: Recorder, rival: string | null): PlayRequest {
  return { game: ghost.game, config: ghost.config, start: { kind: 'race', rival, replay: ghost.replay() } };
}

function daily(game: Game, mode: Mode, day: string): PlayRequest {
  if (!isRealDay(day) || !mode.daily) throw new Error(t('There is no such daily challenge.'));
  return { game, config: game.parseConfig({ mode: mode.id }), start: { kind: 'daily', day }, back: '#/' };
}

/** A player's own run goes on as what it was. Going on with a file, or with another's run, is a second try. */
async function goOn(id: string, screen: Screen): Promise<PlayRequest> {
  const [{ run }, stored] = await Promise.all([findWatchable(id), readRun(id)]);
  const { game, config } = run;
  const plan = stored && isOwn(stored.saved) ? { game, config, start: stored.start } : secondTry(run, id);
  return { ...plan, back: '#/replays', next: screen.nextAfter?.(config) };
}

function startOf({ title, seed }: Setup): Start {
  if (title) return { kind: 'level', title, seed: seed ?? null };
  return seed === undefined ? { kind: 'fresh' } : { kind: 'seeded', seed };
}

async function plainly(game: Game, mode: Mode, screen: Screen, params: URLSearchParams): Promise<PlayRequest> {
  const options = (mode.options ?? [])
    .filter(({ field }) => params.has(field))
    .map(({ field }) => [field, params.get(field)]);
  const setup: Setup = (await screen.prepare?.(mode.id, { params, services })) ?? {
    config: { mode: mode.id, ...Object.fromEntries(options) },
  };
  const { next, address, seed = params.get('seed') ?? undefined } = setup;
  const origin = params.get('back');
  const back = origin?.startsWith('#/') ? origin : setup.back;
  return { game, config: game.parseConfig(setup.config), start: startOf({ ...setup, seed }), back, next, address };
}

async function requestBy(game: Game, mode: Mode, screen: Screen, params: URLSearchParams): Promise<PlayRequest> {
  const [saved, taken, code, rival, day] = ['run', 'take', 'race', 'rival', 'day'].map((name) => params.get(name));
  if (saved) return goOn(saved, screen);
  if (taken) return takeOver(taken, params);
  if (code !== null) return race(await loadReplay(unpackRun(code)), await sharerOf(params));
  if (rival) return race((await findWatchable(rival)).run, await sharerOf(params, serverEntryOf(rival)));
  const published = params.get('published');
  if (published) return (await import('../gallery/playing.ts')).publishedLevel(game, published, params.get('in'));
  const assignment = params.get('assignment');
  if (assignment)
    return (await import('../class/playing.ts')).assignedRun(game, assignment, Number(params.get('item')));
  if (day) return daily(game, mode, day);
  return plainly(game, mode, screen, params);
}

export async function readAddress(
  manifest: Manifest,
  mode: Mode,
  screen: Screen,
  params: URLSearchParams,
): Promise<PlayRequest> {
  const { game } = await loadLogic(manifest.id);
  const request = await requestBy(game, mode, screen, params);
  if (request.game === game && request.config.mode === mode.id) return request;
  throw new Error(t('That run is not one of {game} {mode}.', { game: manifest.title, mode: mode.title }));
}
