import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { meanAndError } from '../core/statistics.ts';
import { counted, grouped } from '../core/words.ts';
import { checkSeed } from '../formats/limits.ts';
import { decodeText } from '../formats/text.ts';
import { LEAST_HEIGHT, MOST_HEIGHT } from '../games/blocks/coach/research/board.ts';
import { PLAYERS } from '../games/blocks/coach/research/players.ts';
import { MOST_PREVIEWS } from '../games/blocks/coach/research/searcher.ts';
import { parseSequence } from '../games/blocks/coach/research/sequence.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { addCommand, wholeNumberFrom } from './options.ts';
import { print, printJson, warn } from './output.ts';
import { withProgress } from './progress.ts';
import { type Progress, playSeeded, playSequence } from './research-games.ts';
import type { Setup } from './research-worker.ts';

interface Options extends TextOptions, Setup {
  games?: number;
  maxPieces?: number;
  seed?: string;
  sequence?: string;
  threads?: number;
}

const USUAL_GAMES = 20;
const MOST_THREADS = 256;

interface Findings {
  games: number;
  lines: number;
  pieces: number;
  meanLines: number | null;
  standardError: number | null;
  piecesPerSecond: number;
}

function sentences({ games, lines, pieces, meanLines, standardError, piecesPerSecond }: Findings): string {
  const rounded = (rows: number): string => (rows < 100 ? rows.toFixed(1) : grouped(Math.round(rows)));
  const error = standardError === null ? '' : ` ± ${rounded(standardError)}`;
  const mean =
    meanLines === null ? 'No game ended.' : `${rounded(meanLines)}${error} rows a game over ${counted(games, 'game')}.`;
  return `${mean}\n${counted(lines, 'row')} and ${counted(pieces, 'piece')} in all, at ${grouped(piecesPerSecond)} pieces a second.`;
}

async function research(options: Options): Promise<void> {
  const { player, height, previews, maxPieces, sequence, encoding, json } = options;
  const setup = { player, height, previews };
  const seed = checkSeed(options.seed ?? '1');
  const dealt = sequence === undefined ? undefined : parseSequence(decodeText(await readInput(sequence, encoding)));
  const limits = {
    games: options.games ?? (dealt || maxPieces ? Number.POSITIVE_INFINITY : USUAL_GAMES),
    pieces: Math.min(maxPieces ?? Number.POSITIVE_INFINITY, dealt?.length ?? Number.POSITIVE_INFINITY),
  };
  const threads = Math.min(options.threads ?? availableParallelism(), limits.games);
  if (dealt && options.seed !== undefined) warn('The sequence gives the pieces, so --seed has no effect.');
  if (!PLAYERS[player].searches && previews > 0) warn('Only the player best looks ahead, so --previews has no effect.');

  const started = performance.now();
  let next = 0;
  const totals = await withProgress((show) => {
    const progress: Progress = (games, pieces) =>
      show(
        Math.max(games / limits.games, pieces / limits.pieces),
        () => `${counted(games, 'game')}, ${counted(pieces, 'piece')}`,
      );
    return dealt
      ? playSequence(setup, () => (next < dealt.length ? dealt[next++] : -1), limits, progress)
      : playSeeded(setup, seed, limits, threads, progress);
  });
  const { games, lines, pieces } = totals;
  const { mean, error } = meanAndError(totals.results);
  const piecesPerSecond = Math.round((1000 * pieces) / (performance.now() - started));
  const findings = { games, lines, pieces, meanLines: mean, standardError: error, piecesPerSecond };
  if (json) printJson(findings);
  else print(sentences(findings));
}

export function addResearch(program: Command): void {
  addCommand(
    program,
    'research',
    'measure a Blocks player on the simple game that papers use',
    'recade research --player best --height 8 --games 100',
  )
    .addOption(new Option('--player <name>', 'who plays').choices(Object.keys(PLAYERS)).default('dellacherie'))
    .option('--height <rows>', 'the height of the well', wholeNumberFrom(LEAST_HEIGHT, MOST_HEIGHT), 10)
    .option('--previews <count>', 'how many coming pieces the player sees', wholeNumberFrom(0, MOST_PREVIEWS), 0)
    .option(
      '--games <count>',
      `stop after this many games (${USUAL_GAMES} if nothing else stops it)`,
      wholeNumberFrom(1),
    )
    .option('--max-pieces <count>', 'stop after this many pieces in all', wholeNumberFrom(1))
    .option('--seed <text>', 'the seed of the pieces (default: "1")')
    .option('--sequence <file>', 'play the piece letters in this file, game after game')
    .option(
      '--threads <count>',
      'how many games to play at once (default: one a core)',
      wholeNumberFrom(1, MOST_THREADS),
    )
    .addOption(encodingOption())
    .action(research);
}
