import { Random } from '../../src/core/random.ts';
import type { Weights } from '../../src/games/blocks/coach/appraise.ts';
import { adviseBy } from '../../src/games/blocks/coach/coach.ts';
import type { Strategy } from '../../src/games/blocks/coach/search.ts';
import { strategyFor, UNHINDERED } from '../../src/games/blocks/coach/strategy.ts';
import type { BlocksConfig } from '../../src/games/blocks/rules/config.ts';
import { blocks } from '../../src/games/blocks/rules/game.ts';
import type { BlocksView } from '../../src/games/blocks/rules/view.ts';
import { stackHeight, wellFrom } from '../../src/games/blocks/rules/well.ts';
import { Recorder } from '../../src/runs/run.ts';
import type { Problem } from './cross-entropy.ts';

type Start = Record<keyof Weights, [guess: number, spread: number]>;

/** Losses are too rare to tune by, so a run is charged for every piece that it plays above this height. */
const CALM_HEIGHT = 11;

/** Tuning plays with a narrower search than the coach's own, which is quicker and gets into trouble sooner. */
function play(
  config: Partial<BlocksConfig>,
  seed: string,
  pieces: number,
  strategyOf: (view: BlocksView) => Strategy,
): { score: number; risk: number } {
  const run = Recorder.start(blocks, config, seed);
  let view = run.view();
  let risk = 0;
  for (let piece = 0; piece < pieces; piece++) {
    for (const input of adviseBy(view, strategyOf(view)).inputs) run.apply(input);
    run.tick();
    view = run.view();
    risk += Math.max(stackHeight(wellFrom(view.rows)) - CALM_HEIGHT, 0) ** 2;
  }
  return { score: view.score, risk };
}

/** A stack such as waiting too long for an I leaves: tall and rough, with the right edge open. */
function troubledRows(random: Random): string[] {
  const heights = Array.from({ length: 9 }, () => random.between(10, 14));
  const hole = [random.below(18), random.between(5, 9)];
  return Array.from({ length: 14 }, (_, y) =>
    heights.map((height, x) => (y < height && (x !== hole[0] || y !== hole[1]) ? '#' : '.')).join(''),
  )
    .map((row) => `${row}.`)
    .reverse();
}

const STACKING: Start = {
  holes: [-100, 50],
  holeRows: [-300, 90],
  cover: [-15, 10],
  rowTransitions: [-15, 10],
  wells: [-12, 8],
  height: [-5, 10],
  danger: [-14, 5],
  spill: [0, 0],
  floor: [0, 20],
  readyRows: [60, 30],
  steps: [-12, 10],
  stepsSquared: [-3, 3],
  seats: [10, 10],
  openAtEdge: [180, 70],
  openBesideEdge: [-20, 40],
  landing: [-5, 6],
  smallClear: [0, 70],
  smallClearRows: [-380, 50],
  quad: [-1300, 150],
  spin: [0, 0],
  spunRows: [0, 0],
  plainT: [0, 0],
  slotForNone: [0, 0],
  slotForOne: [0, 0],
  slotForTwo: [0, 0],
  backToBack: [0, 0],
  heldT: [0, 0],
  heldI: [0, 0],
  garbage: [0, 0],
  delay: [0, 0],
};

/** The fitness is points per piece, less the risk. */
export const classic: Problem = {
  start: STACKING,
  generations: 16,
  population: 40,
  fitness(weights, seed) {
    const pieces = 1500;
    const { score, risk } = play({ mode: 'classic' }, seed, pieces, (view) => {
      const usual = strategyFor(view);
      return { ...usual, weights: usual.racing ? usual.weights : (weights as Weights), width: 4 };
    });
    return (score - 2 * risk) / pieces;
  },
};

/** For Marathon and Ultra. The fitness is points per piece, less the risk. */
export const modern: Problem = {
  start: {
    ...STACKING,
    holes: [-120, 70],
    holeRows: [-200, 90],
    cover: [-25, 20],
    steps: [-30, 20],
    stepsSquared: [-8, 6],
    height: [-25, 25],
    danger: [-15, 8],
    readyRows: [70, 50],
    openAtEdge: [-60, 80],
    openBesideEdge: [-60, 80],
    smallClear: [-350, 150],
    smallClearRows: [-280, 100],
    quad: [-550, 250],
    spin: [-500, 200],
    spunRows: [0, 100],
    plainT: [-450, 150],
    slotForNone: [350, 150],
    slotForOne: [600, 150],
    slotForTwo: [600, 200],
    backToBack: [250, 120],
    heldT: [200, 120],
    heldI: [50, 80],
  },
  generations: 20,
  population: 40,
  fitness(weights, seed) {
    const pieces = 240;
    const strategy = { ...UNHINDERED, weights: weights as Weights, width: 5, depth: 4, racing: false };
    const { score, risk } = play({ mode: 'ultra' }, seed, pieces, () => strategy);
    return (score - 6 * risk) / pieces;
  },
};

/** For Sprint, and for a high stack in any mode. The fitness is minus the risk of digging out of trouble. */
export const clearing: Problem = {
  start: {
    ...STACKING,
    holes: [-60, 25],
    holeRows: [-200, 50],
    cover: [-15, 8],
    rowTransitions: [-35, 12],
    wells: [-22, 8],
    height: [-15, 15],
    danger: [-8, 5],
    spill: [-120, 0],
    readyRows: [0, 20],
    openAtEdge: [0, 25],
    openBesideEdge: [0, 25],
    landing: [-30, 12],
    smallClear: [0, 30],
    smallClearRows: [50, 30],
    quad: [200, 0],
  },
  generations: 10,
  population: 32,
  fitness(weights, seed) {
    const strategy = { ...UNHINDERED, weights: weights as Weights, width: 4, depth: 3, racing: true };
    const random = Random.fromSeed(seed);
    const risks = Array.from({ length: 30 }, (_, game) => {
      return play({ mode: 'classic', rows: troubledRows(random) }, `${seed} ${game}`, 24, () => strategy).risk;
    });
    return -risks.reduce((sum, risk) => sum + risk) / risks.length;
  },
};
