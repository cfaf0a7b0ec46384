// What `runs/` does for one game, for whichever game a file or a view names, and at once.
// This brings in the rules of every game, so the page does without it and loads them one by one.

import * as z from 'zod/mini';
import type { Advice } from '../core/coach.ts';
import { type FileErrorCode, messageOf, RecadeError } from '../core/errors.ts';
import type { BaseView, Status } from '../core/game.ts';
import type { Logic } from '../core/manifest.ts';
import { type WithReason, withReason } from '../core/reason.ts';
import type { DamagedLevel } from '../core/solver.ts';
import { validate, wholeNumber } from '../core/validate.ts';
import { TOP_LEVEL } from '../core/versus.ts';
import { parseJsonObject } from '../formats/json-file.ts';
import type { LevelFile } from '../formats/level-file.ts';
import { isMatchFile, openMatch } from '../formats/match.ts';
import { openReplay } from '../formats/replay.ts';
import { checkRules, manifestOf, manifests } from '../manifests.ts';
import { playMatch } from '../matches/load.ts';
import type { MatchStatus, Referee } from '../matches/referee.ts';
import { playBy } from '../runs/advise.ts';
import { playReplay } from '../runs/load.ts';
import { type Review, reviewRun } from '../runs/review.ts';
import type { Recorder, Run } from '../runs/run.ts';
import { levelsIn, type SolvedLevel, solveWith } from '../runs/solve.ts';
import { everyLogic } from './logic.ts';

export function logicOf(game: unknown): Logic {
  return everyLogic[manifests.indexOf(manifestOf(game))];
}

/** Plays a replay (bytes, text or an object) to its end. Throws a RecadeError unless it is valid. */
export function loadRecorder(source: unknown): Recorder {
  const replay = openReplay(source);
  return playReplay(logicOf(replay.game).game, replay);
}

/** The same for a match. */
export function loadReferee(source: unknown): Referee {
  const match = openMatch(source);
  return playMatch(logicOf(match.game).game, match);
}

type Verified<Result> = ({ valid: true } & Result) | { valid: false; code: FileErrorCode; reason: string };
export type Verification = Verified<Status>;
export type MatchVerification = Verified<MatchStatus>;

function verified<Result>(play: () => Result): Verified<Result> {
  try {
    return { valid: true, ...play() };
  } catch (error) {
    const { code, message } = error as RecadeError;
    return { valid: false, code: code as FileErrorCode, reason: message };
  }
}

/** Plays a replay, given as an object or as a file's text or bytes, and says how it ends. Never throws. */
export function verify(replay: unknown): Verification {
  return verified(() => loadRecorder(replay).status());
}

/** The same for a match, whose garbage and places are all derived again. Never throws. */
export function verifyMatch(replay: unknown): MatchVerification {
  return verified(() => loadReferee(replay).status());
}

/** For a file that may hold a run or a match. */
export function verifyEither(bytes: Uint8Array): Verification | MatchVerification {
  const parsed = verified(() => ({ file: parseJsonObject(bytes, 'replay') }));
  if (!parsed.valid) return parsed;
  return isMatchFile(parsed.file) ? verifyMatch(parsed.file) : verify(parsed.file);
}

/** Compares each decision of a replay with the coach's, judging by what the player could see then. */
export function review(replay: unknown): Review {
  const run = loadRecorder(replay);
  return reviewRun(run, logicOf(run.game.id).judge);
}

const viewFields = z.object({ game: z.string(), rules: z.int(), mode: z.string() });

const adviceOptions = z.object({ level: z.optional(wholeNumber(1, TOP_LEVEL)) });

export type ExplainedAdvice = WithReason<Advice>;

/** What the game's coach would do, judged from the view alone. In a match, a `level` from 1 to 10 sets its skill and pace. */
export function advise(view: BaseView, options?: { level?: number }): ExplainedAdvice {
  const { game, rules, mode } = validate(viewFields, view, 'view');
  checkRules(game, mode, rules);
  // `views.map(advise)` passes a number here.
  const { level } = validate(adviceOptions, typeof options === 'object' ? (options ?? {}) : {}, 'options');
  try {
    return withReason(logicOf(game).coach.advise(view, level));
  } catch (error) {
    if (error instanceof RecadeError) throw error;
    throw new RecadeError('bad-argument', `This is not a whole view of ${game}: ${messageOf(error)}.`);
  }
}

export function playByCoach(run: Run, mostTurns?: number): void {
  playBy(logicOf(run.view().game).coach, run, mostTurns);
}

export function openLevels(bytes: Uint8Array): (LevelFile | DamagedLevel)[] {
  return levelsIn(bytes, everyLogic);
}

export function solveLevel(file: LevelFile): SolvedLevel {
  return solveWith(logicOf(file.game), file);
}
