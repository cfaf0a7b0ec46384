import { asFileError, describe, RecadeError } from '../core/errors.ts';
import type { Game, Refusal, Status } from '../core/game.ts';
import { type Message, msg } from '../core/message.ts';
import { type OpenedReplay, openReplay, type TimedInput } from '../formats/replay.ts';
import { loadLogic } from '../manifests.ts';
import { Recorder } from './run.ts';

/** Why a recording's input, counted from 1, was not taken. */
export function refusedInput(number: number, input: string, refusal: Refusal): Message {
  const found = describe(input);
  if (refusal === 'malformed') return msg('Input {number}, {found}, is not an input of this game.', { number, found });
  if (refusal === 'illegal') return msg('Input {number}, {found}, cannot be made at that moment.', { number, found });
  return msg('Input {number}, {found}, comes after the end of the run.', { number, found });
}

export function mismatch(problem: Message): never {
  throw new RecadeError('mismatch', problem);
}

function advanceTo(run: Recorder, tick: number): void {
  run.tick(tick - run.ticks);
  if (run.ticks === tick) return;
  if (run.game.tick)
    mismatch(msg('The replay goes on to tick {tick}, but the run ends at tick {end}.', { tick, end: run.ticks }));
  mismatch(msg('The replay goes on to tick {tick}, but time does not pass in a turn-based game.', { tick }));
}

/** Makes the next input of a recording. Throws if the rules do not allow it. */
export function repeatInput(run: Recorder, input: string): void {
  const refusal = run.repeat(input);
  if (refusal) mismatch(refusedInput(run.inputCount + 1, input, refusal));
}

/** Makes recorded inputs on a run, and lets time pass up to `ticks`. Throws if the rules do not allow that. */
function playInputs(run: Recorder, inputs: readonly TimedInput[], ticks: number): void {
  for (const [tick, input] of inputs) {
    advanceTo(run, tick);
    repeatInput(run, input);
  }
  advanceTo(run, ticks);
}

export function checkClaim(claim: Partial<Status>, status: Status): void {
  for (const field of ['outcome', 'score', 'value'] as const) {
    if (claim[field] === undefined || claim[field] === status[field]) continue;
    const [claimed, found] = [describe(claim[field]), describe(status[field])];
    mismatch(msg('The replay claims the {field} {claimed}, but its inputs give {found}.', { field, claimed, found }));
  }
}

/** Sees a replay's run before any of it is played, and how many ticks it will last. It may throw, or listen. */
type Inspector = (run: Recorder, ticks: number) => void;

/** Plays a replay of this game to its end. Throws a RecadeError unless it is valid. */
export function playReplay(game: Game, replay: OpenedReplay, inspect?: Inspector): Recorder {
  const { config, seed, rules, inputs, ticks, claim, assists, presses = [] } = replay;
  try {
    const run = Recorder.start(game, config, seed, rules);
    inspect?.(run, ticks);
    playInputs(run, inputs, ticks);
    checkClaim(claim, run.status());
    for (const assist of assists) run.assists.add(assist);
    run.adoptPresses(presses);
    return run;
  } catch (error) {
    throw asFileError(error);
  }
}

/** Opens a replay (bytes, text or an object), loads its game's rules, and plays it to its end. */
export async function loadReplay(source: unknown): Promise<Recorder> {
  const replay = openReplay(source);
  return playReplay((await loadLogic(replay.game)).game, replay);
}
