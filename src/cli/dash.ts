import type { Command } from 'commander';
import { inEnglish } from '../core/message.ts';
import { splitLines } from '../formats/limits.ts';
import { decodeText } from '../formats/text.ts';
import { findObstacle } from '../games/dash/coach/obstacle.ts';
import { checkLevel, checkMoves } from '../games/dash/rules/arguments.ts';
import { countPlays } from '../games/dash/rules/count.ts';
import { judgePlay } from '../games/dash/rules/play.ts';
import { findShortestPlay } from '../games/dash/rules/shortest.ts';
import type { Level } from '../games/dash/rules/track.ts';
import { addBatch } from './dash-batch.ts';
import { addCases } from './dash-cases.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { addCommand, wholeNumberFrom } from './options.ts';
import { EXIT, print, printJson, warn } from './output.ts';

interface LevelOptions extends TextOptions {
  energy?: number;
  target: number;
}

const ENERGY = ['--energy <E>', 'the energy to start with', wholeNumberFrom(0)] as const;
const TARGET = ['--target <T>', 'the energy to have left on the last tile', wholeNumberFrom(0), 0] as const;

/** A long level in a file may be wrapped over many lines. */
async function readLevel(argument: string, { energy, target, encoding }: LevelOptions): Promise<Level> {
  if (argument !== '-') return checkLevel(argument, energy ?? null, target);
  const lines = splitLines(decodeText(await readInput('-', encoding)));
  return checkLevel(lines.map((line) => line.trim()).join(''), energy ?? null, target);
}

async function check(tiles: string, plays: string[], options: LevelOptions): Promise<void> {
  const level = await readLevel(tiles, options);
  const verdicts = plays.map(checkMoves).map((play) => {
    const { success, message, failingMove } = judgePlay(level, play);
    return { play, success, reason: inEnglish(message), failingMove };
  });
  if (options.json) printJson(verdicts);
  else
    for (const { play, success, reason } of verdicts)
      print(`${play || '""'} ${success ? 'succeeds' : 'fails'}. ${reason}`);
  if (verdicts.some(({ success }) => !success)) process.exitCode = EXIT.negativeVerdict;
}

async function shortest(tiles: string, options: LevelOptions): Promise<void> {
  const level = await readLevel(tiles, options);
  const play = findShortestPlay(level);
  if (options.json) printJson({ play });
  else if (play !== null) print(play);
  if (play !== null) return;
  warn(`The level cannot be won. ${inEnglish(findObstacle(level).message)}`);
  process.exitCode = EXIT.negativeVerdict;
}

async function count(tiles: string, options: LevelOptions): Promise<void> {
  const digits = String(countPlays(await readLevel(tiles, options)));
  if (options.json) printJson({ count: digits });
  else print(digits);
}

export function addDash(program: Command): void {
  const dash = program
    .command('dash')
    .description('exact answers for Dash levels')
    .addHelpText(
      'after',
      '\nA level is a row of _ (floor), ^ (spike) and * (teleport), in quotes, or - for standard input.' +
        "\nA play is a row of moves: 0 rests, and 1, 2 and 3 hop.\n\nExample:\n  recade dash shortest '__^^_*^^^_' --energy 3",
    );
  addCommand(dash, 'check <level> <play...>', 'say whether plays succeed, or why not', "recade dash check '__^^__' 131")
    .option(...ENERGY)
    .option(...TARGET)
    .addOption(encodingOption())
    .action(check);
  addCommand(dash, 'shortest <level>', 'find a play with the fewest moves', "recade dash shortest '__^^__' --energy 3")
    .requiredOption(...ENERGY)
    .option(...TARGET)
    .addOption(encodingOption())
    .action(shortest);
  addCommand(dash, 'count <level>', 'count the successful plays', "recade dash count '__^^__' --energy 3")
    .requiredOption(...ENERGY)
    .option(...TARGET)
    .addOption(encodingOption())
    .action(count);
  addBatch(dash);
  addCases(dash);
}
