import { expect, test } from 'vitest';
import { playGame } from '../../../../../bench/baselines/blocks.ts';
import { KINDS } from '../../rules/pieces.ts';
import { distinctProfiles } from '../profiles.ts';
import weights from '../weights/research.json' with { type: 'json' };
import { Board, END, FIRST } from './board.ts';
import { Judge } from './judge.ts';
import { PLAYERS, randomPieces, Table } from './protocol.ts';
import { NO_LOOK_AHEAD, Searcher } from './searcher.ts';

test.each([
  [4, 60],
  [5, 30],
  [6, 12],
  [8, 3],
])('at height %i Dellacherie plays the games of the plain player', (height, games) => {
  const plainPieces = randomPieces('same');
  const table = new Table(PLAYERS.dellacherie(height), height, 0, randomPieces('same'));
  for (let game = 0; game < games; game++) {
    expect(table.playGame()).toEqual({ ...playGame(height, plainPieces), ended: true });
  }
});

test('an overflow ends the game before rows clear', () => {
  const board = new Board(4);
  const [flat] = distinctProfiles('I');
  // An O on the right would fill the top row, but stick out above it.
  board.columns.fill(0b1000, FIRST, END - 2).fill(0b0100, END - 2, END);
  board.drop(board, { ...flat, width: 0 }, FIRST, 0);
  for (const player of Object.values(PLAYERS)) expect(player(4).play(board, Uint8Array.of(1), 1)).toBe(false);
});

test('a drop rated from its own columns is rated as the whole board would be', () => {
  const next = randomPieces('rate');
  const [judge, whole] = [new Judge(12, weights), new Judge(12, weights)];
  let board = new Board(12);
  const after = new Board(12);
  for (let turn = 0; turn < 400; turn++) {
    judge.study(board);
    const drops = distinctProfiles(KINDS[next()])
      .flatMap((piece) => Array.from({ length: 11 - piece.width }, (_, x) => [piece, FIRST + x]))
      .map(([piece, x]) => [piece, x, board.landing(piece, x)])
      .filter(([piece, , y]) => y + piece.height <= 12);
    for (const [piece, x, y] of drops) {
      after.drop(board, piece, x, y);
      whole.study(after);
      expect(judge.rate(piece, x, y, -Infinity)).toBeCloseTo(whole.worth + whole.rateMove(piece, y, after.eroded));
      expect(board.seats(piece, x)).toBe(piece.bottoms.every((bottom, i) => board.heights[x + i] === y + bottom));
    }
    if (drops.length === 0) board = new Board(12);
    else board.drop(board, ...drops.toSorted((one, other) => one[2] - other[2])[(turn % 2) % drops.length]);
  }
});

test('tuned weights, looking ahead and a preview each clear more rows', () => {
  const rowsPerLoss = (player, previews, pieces) => {
    const table = new Table(player, 5, previews, randomPieces('ladder'));
    let games = 0;
    for (let left = pieces; left > 0; games++) left -= table.playGame(left).pieces;
    return (0.4 * pieces) / games;
  };
  const ladder = [
    rowsPerLoss(PLAYERS.dellacherie(5), 0, 12_000),
    rowsPerLoss(new Searcher(5, weights, NO_LOOK_AHEAD), 0, 12_000),
    rowsPerLoss(PLAYERS.best(5), 0, 4000),
    rowsPerLoss(PLAYERS.best(5), 1, 1500),
  ];
  expect(ladder).toEqual(ladder.toSorted((one, other) => one - other));
});
