import type { Command } from 'commander';
import type { DamagedLevel } from '../core/solver.ts';
import { counted } from '../core/words.ts';
import { openLevels, solveLevel } from '../library/any-game.ts';
import type { SolvedLevel } from '../runs/solve.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { addCommand } from './options.ts';
import { EXIT, print, printable, printJson } from './output.ts';
import { writeReplay } from './replay-folder.ts';

interface SolveOptions extends TextOptions {
  replays?: string;
}

type Result = SolvedLevel & { file?: string; damaged?: true };

function sentence({ name, moves, reason, file, damaged }: Result): string {
  if (damaged) return `${name}: damaged. ${reason}`;
  if (moves === null) return `${name}: not solved. ${reason}`;
  return `${name}: solved in ${counted(moves, 'move')}.${file ? ` The replay is ${file}.` : ''}`;
}

function damagedResult({ name, damage }: DamagedLevel): Result {
  return { name, solved: false, moves: null, reason: damage, replay: null, damaged: true };
}

async function solve(file: string, { json, replays, encoding }: SolveOptions): Promise<void> {
  const results: Result[] = [];
  for (const level of openLevels(await readInput(file, encoding))) {
    const result: Result = 'damage' in level ? damagedResult(level) : solveLevel(level);
    if (replays !== undefined && result.replay) result.file = await writeReplay(replays, result.name, result.replay);
    if (!json) print(printable(sentence(result)));
    results.push(result);
  }
  if (json) printJson(results);
  if (results.some(({ damaged }) => damaged)) process.exitCode = EXIT.badInput;
  else if (results.some(({ solved }) => !solved)) process.exitCode = EXIT.negativeVerdict;
}

export function addSolve(program: Command): void {
  addCommand(program, 'solve <file>', 'prove that a level, or those of a pack, can be won', 'recade solve level.json')
    .option('--replays <dir>', 'save each solution as a replay in this folder')
    .addOption(encodingOption())
    .action(solve);
}
