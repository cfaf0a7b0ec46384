import { deepStrictEqual } from 'node:assert';
import { PLAYERS, randomPieces, Table } from '../src/games/blocks/coach/research/protocol.ts';
import { playGame } from './baselines/blocks.ts';
import { report, timeInTurns } from './measure.ts';

const HEIGHT = 10;
const SEEDS = ['bench 0', 'bench 1', 'bench 2'];
/** The tuned path plays the games over, so that both are timed for about as long. */
const REPEATS = 20;

const player = PLAYERS.dellacherie(HEIGHT);
const plain = (): { lines: number; pieces: number }[] => SEEDS.map((seed) => playGame(HEIGHT, randomPieces(seed)));
const tuned = (): unknown[] => SEEDS.map((seed) => new Table(player, HEIGHT, 0, randomPieces(seed)).playGame());

deepStrictEqual(
  tuned(),
  plain().map((game) => ({ ...game, ended: true })),
);
const [plainTime, tunedTime] = timeInTurns([plain, () => Array.from({ length: REPEATS }, tuned)], 3);
report('Dellacherie on one thread, against the plain player', (REPEATS * plainTime) / tunedTime, '×', { atLeast: 35 });
