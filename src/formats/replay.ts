import * as z from 'zod/mini';
import { asFileError, describe, RecadeError } from '../core/errors.ts';
import type { BaseConfig, Outcome, Status } from '../core/game.ts';
import { msg } from '../core/message.ts';
import { validate } from '../core/validate.ts';
import { checkKnown, checkRules } from '../manifests.ts';
import { openJsonFile } from './json-file.ts';
import { MOST_INPUTS, MOST_PRESSES, MOST_TICKS } from './limits.ts';

export const REPLAY_VERSION = 1;

/** An input, and the number of ticks that had passed when it was made. */
export type TimedInput = [tick: number, input: string];

/** A key or button going down, after so many ticks and inputs. It may have made no input, or many. */
export type Press = [tick: number, inputs: number, action: string];

/** The kinds of help that keep a run out of rankings and personal bests. */
export type Assist = 'hint' | 'auto' | 'undo' | 'takeover';

export interface Claim {
  outcome: Outcome;
  score: number;
}

export interface Replay<Config extends BaseConfig = BaseConfig> {
  format: 'recade-replay';
  version: number;
  game: string;
  rules: number;
  config: Config;
  seed: string;
  inputs: TimedInput[];
  ticks: number;
  claim: Claim;
  /** Texts rather than `Assist`, so that a kind of help added later does not make a file unreadable. */
  assists: string[];
  /** Only where a game's controls note them. They change no outcome. */
  presses?: Press[];
}

/** A replay as a file's text: one field a line, so that people can read it. */
export function formatReplay(replay: Replay): string {
  const lines = Object.entries(replay).map(([field, value]) => `  "${field}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** A replay that has the right shape. Only playing it tells whether its config, inputs and claim are right. */
export interface OpenedReplay
  extends Pick<Replay, 'game' | 'rules' | 'seed' | 'inputs' | 'ticks' | 'assists' | 'presses'> {
  config: unknown;
  claim: Partial<Pick<Status, 'outcome' | 'score' | 'value'>>;
}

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

/** Checked by hand: a schema would collect an error for each of 250,000 bad inputs before naming the first. */
function readInputs(raw: unknown, ticks: number): TimedInput[] {
  if (!Array.isArray(raw))
    throw new RecadeError('damaged', msg('replay.inputs must be a list, not {found}.', { found: describe(raw) }));
  if (raw.length > MOST_INPUTS) {
    throw new RecadeError(
      'too-large',
      msg('The replay has more than the limit of {most, number} inputs.', { most: MOST_INPUTS }),
    );
  }
  let latest = 0;
  for (let index = 0; index < raw.length; index++) {
    const pair: unknown = raw[index];
    if (!Array.isArray(pair) || pair.length !== 2 || !Number.isInteger(pair[0]) || typeof pair[1] !== 'string') {
      throw new RecadeError(
        'damaged',
        msg('Input {number} must be a whole tick and a text, such as [12, "left"].', { number: index + 1 }),
      );
    }
    const tick: number = pair[0];
    if (tick > MOST_TICKS)
      throw new RecadeError('too-large', msg('Input {number} is past the limit of 24 hours.', { number: index + 1 }));
    if (tick < latest)
      throw new RecadeError(
        'damaged',
        msg('Input {number} goes back in time, to tick {tick}.', { number: index + 1, tick }),
      );
    if (tick > ticks) {
      throw new RecadeError(
        'damaged',
        msg('Input {number} is at tick {tick}, but the replay lasts {ticks} ticks.', {
          number: index + 1,
          tick,
          ticks,
        }),
      );
    }
    latest = tick;
  }
  return raw;
}

function isPress(raw: unknown): raw is Press {
  if (!Array.isArray(raw) || raw.length !== 3) return false;
  const [tick, inputs, action] = raw;
  return Number.isInteger(tick) && Number.isInteger(inputs) && typeof action === 'string' && action.length <= 12;
}

/** A replay is valid whatever this field holds, so presses that make no sense are left out, all of them. */
function readPresses(raw: unknown): Pick<Replay, 'presses'> {
  if (!Array.isArray(raw) || raw.length > MOST_PRESSES || !raw.every(isPress)) return {};
  const isInOrder = raw.every(
    ([tick, inputs], at) => tick >= (raw[at - 1]?.[0] ?? 0) && inputs >= (raw[at - 1]?.[1] ?? 0),
  );
  return isInOrder ? { presses: raw } : {};
}

/** Opens a replay, given as bytes, text or an object. Throws a RecadeError that says what is wrong with it. */
export function openReplay(source: unknown): OpenedReplay {
  try {
    const file = openJsonFile(source, 'replay', REPLAY_VERSION);
    // What a later release wrote may be shaped in any way, so it is told apart before the rest is read.
    const { game, rules } = validate(gameFields, file, 'replay');
    const mode = (file.config as { mode?: unknown } | null | undefined)?.mode;
    checkKnown(game, mode);
    if (typeof mode === 'string') checkRules(game, mode, rules);
    const { config, seed, ticks, claim = {}, assists = [] } = validate(runFields, file, 'replay');
    if (ticks > MOST_TICKS) throw new RecadeError('too-large', msg('The replay is longer than the limit of 24 hours.'));
    const inputs = readInputs(file.inputs, ticks);
    return { game, rules, config, seed, ticks, claim, assists, inputs, ...readPresses(file.presses) };
  } catch (error) {
    throw asFileError(error);
  }
}
