// The ways into a run, by the parameters of a play page's address.
import { findEntry } from '../../catalog.ts';
import type { Game } from '../../core/game.ts';
import { DAILY_MODES, dailyName, isRealDay } from '../../ranking/daily.ts';
import { unpackRun } from '../../runs/challenge.ts';
import type { Recorder } from '../../runs/run.ts';
import type { Cabinet, Mode } from '../../stage/cabinet.ts';
import type { Screen, Setup } from '../../stage/screen.ts';
import type { Rival } from '../challenge/rival.tsx';
import { findWatchable } from '../replays/watchable.ts';
import { addressOf } from '../route.ts';
import { services } from '../services.ts';

export interface Start extends Setup {
  game: Game;
  /** The date of the daily that this is. */
  day?: string;
  rival?: Rival;
  /** The moment of another run that every try begins from. */
  moment?: Recorder;
}

const LONGEST_NAME = 40;
export const SECOND_TRY = 'Second try';

/** The address that takes a run over once it has made `inputs` inputs and lasted `tick` ticks. */
export function takeOverAddress(id: string, run: Recorder, inputs: number, tick: number): string {
  return addressOf([run.game.id, run.config.mode], { take: id, inputs: String(inputs), tick: String(tick) });
}

function like({ game, config, seed }: Recorder): Start {
  return { game, config, seed };
}

async function takeOver(id: string, params: URLSearchParams): Promise<Start> {
  const { run } = await findWatchable(id);
  const moment = run.asItWas(Number(params.get('inputs')), Number(params.get('tick')));
  if (!moment.playing) throw new Error('The run is over at that moment.');
  moment.assists.add('takeover');
  return { ...like(run), moment, title: SECOND_TRY, back: addressOf(['replays', id]) };
}

function race(run: Recorder, params: URLSearchParams): Start {
  const name = params.get('by')?.trim().slice(0, LONGEST_NAME) || 'the ghost';
  return { ...like(run), rival: { run, name }, title: `Against ${name}` };
}

function daily(game: Game, mode: Mode, day: string): Start {
  if (!isRealDay(day) || DAILY_MODES[game.id] !== mode.id) throw new Error('There is no such daily challenge.');
  const date = new Date(day).toLocaleDateString(undefined, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return { game, config: { mode: mode.id }, seed: dailyName(game.id, day), day, title: `Daily, ${date}`, back: '#/' };
}

/** A daily or a level is played again as it was; any other run starts afresh. */
async function goOn(id: string, mode: Mode, screen: Screen): Promise<Start> {
  const { run, title } = await findWatchable(id);
  const afresh = {
    game: findEntry(run.game.id).game,
    config: run.config,
    back: '#/replays',
    next: screen.nextAfter?.(run.config),
  };
  const day = run.seed.split('@').at(-1) ?? '';
  if (isRealDay(day) && run.seed === dailyName(run.game.id, day) && DAILY_MODES[run.game.id] === mode.id)
    return { ...daily(afresh.game, mode, day), back: afresh.back };
  return run.config.mode === 'level' ? { ...afresh, seed: run.seed, title: title ?? undefined } : afresh;
}

async function startBy(game: Game, mode: Mode, screen: Screen, params: URLSearchParams): Promise<Start> {
  const [saved, taken, code, rival, day] = ['run', 'take', 'race', 'rival', 'day'].map((name) => params.get(name));
  if (saved) return goOn(saved, mode, screen);
  if (taken) return takeOver(taken, params);
  if (code !== null) return race(unpackRun(code), params);
  if (rival) return race((await findWatchable(rival)).run, params);
  if (day) return daily(game, mode, day);
  const options = (mode.options ?? [])
    .filter(({ field }) => params.has(field))
    .map(({ field }) => [field, params.get(field)]);
  const setup: Setup = (await screen.prepare?.(mode.id, { params, services })) ?? {
    config: { mode: mode.id, ...Object.fromEntries(options) },
  };
  return { ...setup, game, seed: setup.seed ?? params.get('seed') ?? undefined };
}

export async function findStart(cabinet: Cabinet, mode: Mode, screen: Screen, params: URLSearchParams): Promise<Start> {
  const start = await startBy(findEntry(cabinet.id).game, mode, screen, params);
  if (start.game.id === cabinet.id && start.game.parseConfig(start.config).mode === mode.id) return start;
  throw new Error(`That run is not one of ${cabinet.title} ${mode.title}.`);
}
