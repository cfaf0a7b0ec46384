// All that touches a submitted run happens here, off the server's main thread: parsing it too.
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { type ErrorCode, RecadeError } from '../core/errors.ts';
import { type Message, msg } from '../core/message.ts';
import { validate } from '../core/validate.ts';
import { parseJsonObject } from '../formats/json-file.ts';
import { type LevelFile, openLevelFile } from '../formats/level-file.ts';
import { type OpenedReplay, openReplay } from '../formats/replay.ts';
import { logicOf } from '../library/any-game.ts';
import { everyLogic } from '../library/logic.ts';
import { modeOf } from '../manifests.ts';
import { hasDefaults } from '../ranking/boards.ts';
import { rankedValue, replayUnderTicket, type Terms } from '../ranking/ranked-run.ts';
import { playOnLevel } from '../runs/level-run.ts';
import { mismatch, playReplay } from '../runs/load.ts';
import type { Recorder } from '../runs/run.ts';

export interface Accepted {
  value: number;
  /** Equal for the same run, however its file was laid out. */
  hash: string;
  packed: string;
}

export interface ProvenLevel {
  file: LevelFile;
  rules: number;
  par: number | null;
  packOnly: boolean;
}

export interface JudgedTry {
  id: string;
  /** Null unless it has earned one. */
  value: number | null;
  assists: string[];
  /** Where it failed, if it did. */
  spots?: number[];
  hasOnlyBegun: boolean;
  packed: string;
}

/** An error's class does not survive the way between threads, so refusals travel as values. */
export type Answer<Value> = { value: Value } | { refusal: { code: ErrorCode; message: Message } };

const file = z.union([z.string(), z.looseObject({})], 'must be an object');
const submission = z.object({ ticket: z.string().check(z.maxLength(100)), replay: file });
const offer = z.object({ level: file, replay: z.nullish(file), packOnly: z._default(z.boolean(), false) });
const handedIn = z.object({ replay: file, id: z.optional(z.string().check(z.regex(/^[\w-]{1,64}$/))) });

function open<Shape extends z.core.$ZodType>(shape: Shape, body: Uint8Array): z.output<Shape> {
  return validate(shape, parseJsonObject(body, 'request'), 'request');
}

function answer<Value>(work: () => Value): Answer<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof RecadeError)) throw error;
    return { refusal: { code: error.code, message: error.text } };
  }
}

/** What is stored is the server's own record of the run, without whatever else the file carried. */
function recordOf(run: Recorder): { hash: string; packed: string } {
  const text = JSON.stringify(run.replay());
  return { hash: createHash('sha256').update(text).digest('hex'), packed: gzipSync(text).toString('base64') };
}

export function readTicket(body: Uint8Array): Answer<string> {
  return answer(() => open(submission, body).ticket);
}

export function judge({ body, terms }: { body: Uint8Array; terms: Terms }): Answer<Accepted> {
  return answer(() => {
    const replay = openReplay(open(submission, body).replay);
    const run = replayUnderTicket(logicOf(replay.game).game, replay, terms);
    const value = rankedValue(run);
    return { value, ...recordOf(run) };
  });
}

export function proveLevel(body: Uint8Array): Answer<ProvenLevel> {
  return answer(() => {
    const { level, replay, packOnly } = open(offer, body);
    const opened = openLevelFile(
      level,
      everyLogic.map(({ game }) => game),
    );
    if (!replay) mismatch(msg('A level is published with a replay that wins it, and the request has no replay.'));
    const logic = logicOf(opened.game);
    const run = playOnLevel(logic, opened, openReplay(replay));
    if (run.outcome !== 'won') mismatch(msg('The replay does not win the level.'));
    if (run.rules !== modeOf(opened.game, 'level').rules) mismatch(msg('The replay is of older rules.'));
    const seed = logic.solver?.ignoresSeed ? '' : opened.seed;
    return {
      file: { ...opened, seed },
      rules: run.rules,
      par: logic.solver?.par?.(opened.level) ?? run.value,
      packOnly,
    };
  });
}

/** What a try must be a run of: a level, or a mode with its default settings. */
export type Target = { level: LevelFile; rules?: number } | { game: string; mode: string };

function playTarget(target: Target, replay: OpenedReplay): Recorder {
  if ('level' in target) {
    const run = playOnLevel(logicOf(target.level.game), target.level, replay);
    if (run.rules !== (target.rules ?? run.rules))
      mismatch(msg('The replay is of other rules than the level was published for.'));
    return run;
  }
  return playReplay(logicOf(replay.game).game, replay, ({ game, config }) => {
    if (game.id !== target.game || config.mode !== target.mode || !hasDefaults(game, config))
      mismatch(msg('The replay is not of {game} {mode} with its default settings.', target));
  });
}

export function judgeTry({ body, target }: { body: Uint8Array; target: Target }): Answer<JudgedTry> {
  return answer(() => {
    const { replay, id } = open(handedIn, body);
    const run = playTarget(target, openReplay(replay));
    const { hash, packed } = recordOf(run);
    const isFailure = 'level' in target && run.outcome !== 'won';
    return {
      id: id ?? hash.slice(0, 20),
      value: isFailure || run.playing ? null : run.value,
      assists: [...run.assists],
      spots: isFailure ? (logicOf(run.game.id).solver?.failureSpots?.(run.view()) ?? []) : undefined,
      hasOnlyBegun: run.playing && run.inputCount <= 1,
      packed,
    };
  });
}
