import { describe, expect, test } from 'vitest';
import { playGame } from '../../../../../bench/baselines/blocks.ts';
import { loadKernel } from '../../../../cli/research-kernel.ts';
import { Random } from '../../../../core/random.ts';
import { Board, DROPS } from './board.ts';
import { OVERFLOW } from './judge.ts';
import { newJudge, newPlayer, PLAYERS } from './players.ts';
import { randomPieces, Table } from './protocol.ts';
import { compileKernel, VectorJudge } from './vector-judge.ts';

const kernel = loadKernel();

describe.each([
  ['vector', kernel],
  ['plain', undefined],
])('on the %s path', (_, compiled) => {
  test.each([
    [4, 60],
    [5, 30],
    [6, 12],
    [8, 3],
  ])('at height %i Dellacherie plays the games of the baseline', (height, games) => {
    const plainPieces = randomPieces('same');
    const table = new Table(newPlayer('dellacherie', height, compiled), 0, randomPieces('same'));
    for (let game = 0; game < games; game++) {
      expect(table.playGame()).toEqual({ ...playGame(height, plainPieces), ended: true });
    }
  });

  test.each(Object.keys(PLAYERS))('an overflow ends the game of %s before rows clear', (name) => {
    const board = new Board();
    // An O on the right would fill the top row, but stick out above it.
    board.columns.fill(0b1000).fill(0b0100, 8);
    expect(newPlayer(name, 4, compiled).play(board, Uint8Array.of(1), 1)).toBe(false);
  });
});

test.each([4, 10, 15, 16, 30])('at height %i both paths rate every drop alike, by any weights', (height) => {
  const random = Random.fromSeed(`weights ${height}`);
  const any = Object.fromEntries(Object.keys(PLAYERS.tuned.weights).map((name) => [name, 40 * random.fraction() - 20]));
  const seen = { losses: 0, clears: 0 };
  for (const weights of [any, ...Object.values(PLAYERS).map((player) => player.weights)]) {
    const [vector, plain] = [newJudge(weights, height, kernel), newJudge(weights, height)];
    expect(vector).toBeInstanceOf(VectorJudge);
    const board = new Board();
    for (let turn = 0; turn < 500; turn++) {
      const kind = random.below(DROPS.length);
      const rated = (judge) => [judge.rateDrops(board, kind), ...judge.ratings.subarray(0, DROPS[kind].length)];
      const [best, ...ratings] = rated(plain);
      expect(rated(vector)).toEqual([best, ...ratings]);
      // Careless drops make the holes and the tall stacks that good play avoids.
      const fitting = DROPS[kind].filter((_, at) => ratings[at] !== OVERFLOW);
      if (best < 0) board.columns.fill(0);
      else board.drop(board, random.below(3) === 0 ? random.pick(fitting) : DROPS[kind][best]);
      seen.losses += Number(best < 0);
      seen.clears += board.cleared;
    }
  }
  expect(Math.min(seen.losses, seen.clears)).toBeGreaterThan(5);
});

test('an engine that cannot compile the kernel gets the plain path', () => {
  expect(compileKernel(Uint8Array.of(0, 1, 2))).toBeUndefined();
});

test('published weights, tuned ones, looking ahead and a preview each clear more rows', () => {
  const rowsPerLoss = (name, previews, pieces) => {
    const table = new Table(newPlayer(name, 6, kernel), previews, randomPieces('ladder'));
    let games = 0;
    for (let left = pieces; left > 0; games++) left -= table.playGame(left).pieces;
    return (0.4 * pieces) / games;
  };
  const ladder = [
    rowsPerLoss('dellacherie', 0, 100_000),
    rowsPerLoss('dt-10', 0, 100_000),
    rowsPerLoss('tuned', 0, 100_000),
    rowsPerLoss('best', 0, 10_000),
    rowsPerLoss('best', 1, 5000),
  ];
  expect(ladder).toEqual(ladder.toSorted((one, other) => one - other));
});
