import { Random } from '../../src/core/random.ts';

export type Weights = Record<string, number>;

export interface Problem {
  /** Each weight's first guess and the spread of the search around it. A spread of 0 fixes it. */
  start: Record<string, [guess: number, spread: number]>;
  generations: number;
  population: number;
  /** Higher is better. */
  fitness(weights: Weights, seed: string): number;
}

/** A start that goes on from the weights that are in use. */
export function around(weights: Weights, spreads: Weights): Problem['start'] {
  return Object.fromEntries(Object.entries(weights).map(([name, guess]) => [name, [guess, spreads[name]]]));
}

const ELITE_SHARE = 0.25;
// Fitness is noisy, so the distribution moves only part of the way to the elite's, and narrows slowly.
const MEAN_RATE = 0.7;
const SPREAD_RATE = 0.2;

function gaussian(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
}

const average = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The cross-entropy method. Yields the mean weights and the mean fitness of each generation. */
export function* crossEntropy(problem: Problem, seed: string): Generator<{ weights: Weights; fitness: number }> {
  const random = Random.fromSeed(seed);
  const names = Object.keys(problem.start);
  const named = (values: number[]): Weights => Object.fromEntries(names.map((name, at) => [name, values[at]]));
  let means = names.map((name) => problem.start[name][0]);
  let spreads = names.map((name) => problem.start[name][1]);
  for (let generation = 0; generation < problem.generations; generation++) {
    // Samples come in mirrored pairs, which keeps the luck of the draw from moving the mean.
    const samples = Array.from({ length: problem.population / 2 }, () => spreads.map((by) => by * gaussian(random)))
      .flatMap((offsets) => [1, -1].map((sign) => means.map((mean, at) => mean + sign * offsets[at])))
      .map((values) => ({ values, fitness: problem.fitness(named(values), `${seed} ${generation}`) }))
      .sort((one, other) => other.fitness - one.fitness);
    const elite = samples.slice(0, problem.population * ELITE_SHARE).map(({ values }) => values);
    const centre = names.map((_, at) => average(elite.map((values) => values[at])));
    spreads = spreads.map((spread, at) => {
      const variance = average(elite.map((values) => (values[at] - centre[at]) ** 2));
      return Math.sqrt((1 - SPREAD_RATE) * spread ** 2 + SPREAD_RATE * variance);
    });
    means = means.map((mean, at) => mean + MEAN_RATE * (centre[at] - mean));
    yield {
      weights: named(means.map((mean) => Math.round(mean * 100) / 100)),
      fitness: average(samples.map(({ fitness }) => fitness)),
    };
  }
}
