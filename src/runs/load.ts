import { asFileError, describe, RecadeError } from '../core/errors.ts';
import type { Game, Refusal, Status } from '../core/game.ts';
import { type OpenedReplay, openReplay, type TimedInput } from '../formats/replay.ts';
import { loadLogic } from '../manifests.ts';
import { Recorder } from './run.ts';

const REFUSALS: Record<Refusal, string> = {
  malformed: 'is not an input of this game',
  illegal: 'cannot be made at that moment',
  finished: 'comes after the end of the run',
};

function advanceTo(run: Recorder, tick: number): void {
  run.tick(tick - run.ticks);
  if (run.ticks === tick) return;
  const cause = run.game.tick ? `the run ends at tick ${run.ticks}` : 'time does not pass in a turn-based game';
  throw new RecadeError('mismatch', `The replay goes on to tick ${tick}, but ${cause}.`);
}

/** Makes the next input of a recording. Throws if the rules do not allow it. */
export function repeatInput(run: Recorder, input: string): void {
  const refusal = run.repeat(input);
  if (!refusal) return;
  throw new RecadeError('mismatch', `Input ${run.inputCount + 1}, ${describe(input)}, ${REFUSALS[refusal]}.`);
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
    throw new RecadeError('mismatch', `The replay claims the ${field} ${claimed}, but its inputs give ${found}.`);
  }
}

/** Sees a replay's run before any of it is played, and how many ticks it will last. It may throw, or listen. */
type Inspector = (run: Recorder, ticks: number) => void;

/** Plays a replay of this game to its end. Throws a RecadeError unless it is valid. */
export function playReplay(game: Game, replay: OpenedReplay, inspect?: Inspector): Recorder {
  const { config, seed, rules, inputs, ticks, claim, assists } = replay;
  try {
    const run = Recorder.start(game, config, seed, rules);
    inspect?.(run, ticks);
    playInputs(run, inputs, ticks);
    checkClaim(claim, run.status());
    for (const assist of assists) run.assists.add(assist);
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
