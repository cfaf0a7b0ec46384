import { RecadeError } from '../core/errors.ts';
import type { Logic } from '../core/manifest.ts';
import { inEnglish, msg } from '../core/message.ts';
import type { DamagedLevel } from '../core/solver.ts';
import { parseJsonObject } from '../formats/json-file.ts';
import { type LevelFile, levelConfig, levelFile, openLevelFile, UNTITLED } from '../formats/level-file.ts';
import { splitLines } from '../formats/limits.ts';
import { isPackFile, type OpenedPack, openPack } from '../formats/pack.ts';
import type { Replay } from '../formats/replay.ts';
import { decodeText } from '../formats/text.ts';
import { Recorder } from './run.ts';

export interface SolvedLevel {
  name: string;
  solved: boolean;
  /** The inputs in the solution. Null without one, as is `replay`. */
  moves: number | null;
  reason: string;
  replay: Replay | null;
}

/** Recade's own level file, or several levels: a pack, or another program's set, which has no name. */
export type LevelsInFile = { kind: 'level'; file: LevelFile } | ({ kind: 'pack' | 'set' } & OpenedPack);

function checkSomeSound(levels: OpenedPack['levels']): void {
  if (levels.length === 0) throw new RecadeError('damaged', msg('The pack has no levels.'));
  if (levels.every((each) => 'damage' in each)) throw new RecadeError('damaged', levels[0].damage);
}

export function readLevels(bytes: Uint8Array, logics: readonly Logic[]): LevelsInFile {
  const text = decodeText(bytes);
  for (const { game, solver } of logics) {
    const set = solver?.readSet?.(splitLines(text));
    if (!set) continue;
    const levels = set.map((each) => ('damage' in each ? each : levelFile(game.id, each.name, each.level)));
    checkSomeSound(levels);
    return { kind: 'set', game: game.id, name: '', author: '', levels };
  }
  // A file that cannot be parsed is called what it set out to be.
  const noun = text.includes('"recade-pack"') ? 'pack' : 'level';
  const [parsed, games] = [parseJsonObject(text, noun), logics.map(({ game }) => game)];
  if (!isPackFile(parsed)) return { kind: 'level', file: openLevelFile(parsed, games) };
  const pack = openPack(parsed, games);
  checkSomeSound(pack.levels);
  return { kind: 'pack', ...pack };
}

/** The levels in a file of any of those kinds, not all damaged. */
export function levelsIn(bytes: Uint8Array, logics: readonly Logic[]): (LevelFile | DamagedLevel)[] {
  const found = readLevels(bytes, logics);
  return found.kind === 'level' ? [found.file] : found.levels;
}

/** A level counts as solved only once its solution has won a real run. */
export function solveWith({ game, solver }: Logic, { name, seed, level }: LevelFile): SolvedLevel {
  if (!solver) throw new RecadeError('bad-argument', `${game.id} has no levels.`);
  const unsolved = (reason: string): SolvedLevel => ({ name, solved: false, moves: null, reason, replay: null });
  const run = Recorder.start(game, levelConfig(level), seed);
  const solution = solver.solve(level, seed, run.rules);
  if (!solution.solved) return unsolved(inEnglish(solution.message));
  for (const { inputs, wait } of solution.steps) {
    for (const input of inputs) run.apply(input);
    run.tick(wait);
  }
  const { outcome, reason } = run.status();
  if (outcome !== 'won') return unsolved('The solution that was found did not win when it was played.');
  run.assists.add('auto');
  return { name, solved: true, moves: run.inputCount, reason: reason ?? '', replay: run.replay() };
}

/** What a designer shows as its maker draws. */
export function studyLevel(logic: Logic, level: unknown, seed: string): unknown {
  return logic.solver?.study?.(level, seed) ?? solveWith(logic, levelFile(logic.game.id, UNTITLED, level, seed));
}
