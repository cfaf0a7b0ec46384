import { deepStrictEqual } from 'node:assert';
import { loadKernel } from '../src/cli/research-kernel.ts';
import type { Player } from '../src/games/blocks/coach/research/board.ts';
import { newPlayer } from '../src/games/blocks/coach/research/players.ts';
import { type GameResult, randomPieces, Table } from '../src/games/blocks/coach/research/protocol.ts';
import { playGame } from './baselines/blocks.ts';
import { report, timeInTurns } from './measure.ts';

const HEIGHT = 10;
const SEEDS = ['bench 0', 'bench 1', 'bench 2'];
/** The faster paths play the games over, so that all are timed for about as long. */
const REPEATS = { vector: 100, fallback: 10 };

const baseline = (): GameResult[] => SEEDS.map((seed) => ({ ...playGame(HEIGHT, randomPieces(seed)), ended: true }));
const gamesOf = (player: Player) => (): GameResult[] =>
  SEEDS.map((seed) => new Table(player, 0, randomPieces(seed)).playGame());
const vector = gamesOf(newPlayer('dellacherie', HEIGHT, loadKernel()));
const fallback = gamesOf(newPlayer('dellacherie', HEIGHT));

const expected = baseline();
deepStrictEqual(vector(), expected);
deepStrictEqual(fallback(), expected);
const [baselineTime, vectorTime, fallbackTime] = timeInTurns([
  baseline,
  () => Array.from({ length: REPEATS.vector }, vector),
  () => Array.from({ length: REPEATS.fallback }, fallback),
]);
report('Dellacherie on one thread, against the plain baseline', (REPEATS.vector * baselineTime) / vectorTime, '×', {
  atLeast: 160,
});
report('  without WebAssembly', (REPEATS.fallback * baselineTime) / fallbackTime, '×');
