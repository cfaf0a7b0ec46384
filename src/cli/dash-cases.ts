import { type Command, Option } from 'commander';
import { type CsvCell, formatCsv } from '../formats/csv.ts';
import { checkSeed } from '../formats/limits.ts';
import { type Case, drawCases } from '../games/dash/exercise/cases.ts';
import { formatJunit } from '../games/dash/exercise/junit.ts';
import { freshSeed } from '../runs/fresh-seed.ts';
import { addCommand, type CommonOptions, wholeNumberFrom } from './options.ts';
import { printCsv, printData, printJson, warn } from './output.ts';

interface Options extends CommonOptions {
  count: number;
  seed?: string;
  junit?: boolean;
}

/** Four tests a case stay well within what one Java class can hold. */
const MOST_CASES = 2000;
const COLUMNS = ['case', 'task', 'level', 'energy', 'target', 'play', 'answer'];

/** One row for each question, as `batch` reads them. */
function rowsOf({ level, energy, target, shortest, count, plays }: Case, index: number): CsvCell[][] {
  const row = (task: string, play: string, answer: CsvCell): CsvCell[] => [
    index + 1,
    task,
    level,
    energy,
    target,
    play,
    answer,
  ];
  return [
    ...plays.map(({ play, success }) => row('play', play, success)),
    row('shortest', '', shortest === null ? 'unplayable' : plays[0].play),
    row('count', '', count),
  ];
}

function cases({ count, seed, junit, json }: Options): void {
  const used = seed === undefined ? freshSeed() : checkSeed(seed);
  const drawn = drawCases(count, used);
  if (json) printJson(drawn);
  else if (junit) printData(formatJunit(drawn));
  else printCsv(formatCsv(COLUMNS, drawn.flatMap(rowsOf)));
  if (seed === undefined) warn(`--seed ${used} gives these cases again.`);
}

export function addCases(dash: Command): void {
  addCommand(
    dash,
    'cases',
    'write fresh test cases with their answers, as CSV',
    'recade dash cases --junit > GeometryDashTest.java',
  )
    .option('--count <number>', 'how many cases', wholeNumberFrom(1, MOST_CASES), 24)
    .option('--seed <text>', 'the same seed gives the same cases (default: a fresh one)')
    .addOption(new Option('--junit', 'write a JUnit 5 class for geometrydash.GeometryDash').conflicts('json'))
    .action(cases);
}
