import * as z from 'zod/mini';
import { catalog, findEntry } from '../catalog.ts';
import { asFileError, describe, type FileErrorCode, RecadeError } from '../core/errors.ts';
import type { Refusal, Status } from '../core/game.ts';
import { validate } from '../core/validate.ts';
import { grouped } from '../core/words.ts';
import { openJsonFile } from './json-file.ts';
import { MOST_INPUTS, MOST_TICKS } from './limits.ts';
import { REPLAY_VERSION, type TimedInput } from './replay.ts';
import { Recorder } from './run.ts';

const gameFields = z.object({ game: z.string(), rules: z.int().check(z.minimum(1)) });

const runFields = z.object({
  config: z.looseObject({}),
  seed: z.string(),
  ticks: z.int().check(z.minimum(0)),
  claim: z.optional(
    z.object({
      outcome: z.optional(z.enum(['playing', 'won', 'lost', 'ended'])),
      score: z.optional(z.number()),
      value: z.optional(z.nullable(z.number())),
    }),
  ),
  assists: z.optional(z.array(z.string().check(z.maxLength(40))).check(z.maxLength(40))),
});

const REFUSALS: Record<Refusal, string> = {
  malformed: 'is not an input of this game',
  illegal: 'cannot be made at that moment',
  finished: 'comes after the end of the run',
};

/** Checked by hand: a schema would collect an error for each of 250,000 bad inputs before naming the first. */
function readInputs(raw: unknown, ticks: number): TimedInput[] {
  if (!Array.isArray(raw)) throw new RecadeError('damaged', `replay.inputs must be a list, not ${describe(raw)}.`);
  if (raw.length > MOST_INPUTS) {
    throw new RecadeError('too-large', `The replay has more than the limit of ${grouped(MOST_INPUTS)} inputs.`);
  }
  let latest = 0;
  for (let index = 0; index < raw.length; index++) {
    const pair: unknown = raw[index];
    if (!Array.isArray(pair) || pair.length !== 2 || !Number.isInteger(pair[0]) || typeof pair[1] !== 'string') {
      throw new RecadeError('damaged', `Input ${index + 1} must be a whole tick and a text, such as [12, "left"].`);
    }
    const tick: number = pair[0];
    if (tick > MOST_TICKS) throw new RecadeError('too-large', `Input ${index + 1} is past the limit of 24 hours.`);
    if (tick < latest) throw new RecadeError('damaged', `Input ${index + 1} goes back in time, to tick ${tick}.`);
    if (tick > ticks) {
      throw new RecadeError('damaged', `Input ${index + 1} is at tick ${tick}, but the replay lasts ${ticks} ticks.`);
    }
    latest = tick;
  }
  return raw;
}

function advanceTo(run: Recorder, tick: number): void {
  run.tick(tick - run.ticks);
  if (run.ticks === tick) return;
  const cause = run.game.tick ? `the run ends at tick ${run.ticks}` : 'time does not pass in a turn-based game';
  throw new RecadeError('mismatch', `The replay goes on to tick ${tick}, but ${cause}.`);
}

/** Makes recorded inputs on a run, and lets time pass up to `ticks`. Throws if the rules do not allow that. */
function playInputs(run: Recorder, inputs: readonly TimedInput[], ticks: number): void {
  inputs.forEach(([tick, input], index) => {
    advanceTo(run, tick);
    const refusal = run.apply(input);
    if (refusal) throw new RecadeError('mismatch', `Input ${index + 1}, ${describe(input)}, ${REFUSALS[refusal]}.`);
  });
  advanceTo(run, ticks);
}

function checkClaim(claim: Partial<Status>, status: Status): void {
  for (const field of ['outcome', 'score', 'value'] as const) {
    if (claim[field] === undefined || claim[field] === status[field]) continue;
    const [claimed, found] = [describe(claim[field]), describe(status[field])];
    throw new RecadeError('mismatch', `The replay claims the ${field} ${claimed}, but its inputs give ${found}.`);
  }
}

/** Sees a replay's run before any of it is played, and how many ticks it will last. It may throw, or listen. */
type Inspector = (run: Recorder, ticks: number) => void;

function replayFile(source: unknown, inspect?: Inspector): Recorder {
  const file = openJsonFile(source, 'replay', REPLAY_VERSION);
  const { game, rules } = validate(gameFields, file, 'replay');
  if (!Object.hasOwn(catalog, game))
    throw new RecadeError('damaged', `There is no game named ${describe(game)}. If it is new, update Recade.`);
  const entry = findEntry(game, rules);
  const { config, seed, ticks, claim = {}, assists = [] } = validate(runFields, file, 'replay');
  if (ticks > MOST_TICKS) throw new RecadeError('too-large', 'The replay is longer than the limit of 24 hours.');
  const inputs = readInputs(file.inputs, ticks);
  const run = Recorder.start(entry.game, config, seed);
  inspect?.(run, ticks);
  playInputs(run, inputs, ticks);
  checkClaim(claim, run.status());
  for (const assist of assists) run.assists.add(assist);
  return run;
}

/** Plays a replay (bytes, text or an object) to its end. Throws a RecadeError unless it is valid. */
export function loadRecorder(source: unknown, inspect?: Inspector): Recorder {
  try {
    return replayFile(source, inspect);
  } catch (error) {
    throw asFileError(error);
  }
}

export type Verification = ({ valid: true } & Status) | { valid: false; code: FileErrorCode; reason: string };

/** Plays a replay, given as an object or as a file's text or bytes, and says how it ends. Never throws. */
export function verify(replay: unknown): Verification {
  try {
    return { valid: true, ...loadRecorder(replay).status() };
  } catch (error) {
    const { code, message } = error as RecadeError;
    return { valid: false, code: code as FileErrorCode, reason: message };
  }
}
