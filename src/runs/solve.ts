import { entries, findEntry } from '../catalog.ts';
import { RecadeError } from '../core/errors.ts';
import type { DamagedLevel } from '../core/solver.ts';
import { type LevelFile, levelConfig, levelFile, openLevelFile, UNTITLED } from './level-file.ts';
import { splitLines } from './limits.ts';
import type { Replay } from './replay.ts';
import { Recorder } from './run.ts';
import { decodeText } from './text.ts';

export interface SolvedLevel {
  name: string;
  solved: boolean;
  /** The inputs in the solution. Null without one, as is `replay`. */
  moves: number | null;
  reason: string;
  replay: Replay | null;
}

/** The levels in a file: Recade's own holds one, and another program's set may hold many, not all damaged. */
export function openLevels(bytes: Uint8Array, wantedGame?: string): (LevelFile | DamagedLevel)[] {
  const text = decodeText(bytes);
  for (const { game, solver } of entries) {
    if (wantedGame !== undefined && game.id !== wantedGame) continue;
    const set = solver?.readSet?.(splitLines(text));
    if (!set) continue;
    if (set.every((each) => 'damage' in each)) throw new RecadeError('damaged', set[0].damage);
    return set.map((each) => ('damage' in each ? each : levelFile(game.id, each.name, each.level)));
  }
  return [openLevelFile(text, wantedGame)];
}

/** A level counts as solved only once its solution has won a real run. */
export function solveLevel({ game: id, name, seed, level }: LevelFile): SolvedLevel {
  const { game, solver } = findEntry(id);
  if (!solver) throw new RecadeError('bad-argument', `${id} has no levels.`);
  const unsolved = (reason: string): SolvedLevel => ({ name, solved: false, moves: null, reason, replay: null });
  const solution = solver.solve(level, seed);
  if (!solution.solved) return unsolved(solution.reason);
  const run = Recorder.start(game, levelConfig(level), seed);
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
export function studyLevel(game: string, level: unknown, seed: string): unknown {
  return findEntry(game).solver?.study?.(level, seed) ?? solveLevel(levelFile(game, UNTITLED, level, seed));
}
