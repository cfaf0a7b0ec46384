import type { Command } from 'commander';
import { counted } from '../core/words.ts';
import { openLevels, type SolvedLevel, solveLevel } from '../runs/solve.ts';
import { readInput } from './input.ts';
import { addCommand, type CommonOptions } from './options.ts';
import { EXIT, print, printable, printJson } from './output.ts';
import { writeReplay } from './replay-folder.ts';

interface SolveOptions extends CommonOptions {
  replays?: string;
}

type Result = SolvedLevel & { file?: string };

function sentence({ name, moves, reason, file }: Result): string {
  if (moves === null) return `${name}: not solved. ${reason}`;
  return `${name}: solved in ${counted(moves, 'move')}.${file ? ` The replay is ${file}.` : ''}`;
}

async function solve(file: string, { json, replays }: SolveOptions): Promise<void> {
  const results: Result[] = [];
  for (const level of openLevels(await readInput(file))) {
    const result: Result = solveLevel(level);
    if (replays !== undefined && result.replay) result.file = await writeReplay(replays, result.name, result.replay);
    if (!json) print(printable(sentence(result)));
    results.push(result);
  }
  if (json) printJson(results);
  if (results.some(({ solved }) => !solved)) process.exitCode = EXIT.negativeVerdict;
}

export function addSolve(program: Command): void {
  addCommand(program, 'solve <file>', 'prove that the levels in a file can be won', 'recade solve level.json')
    .option('--replays <dir>', 'save each solution as a replay in this folder')
    .action(solve);
}
