// The weights for matches. A steady stream of garbage stands in for an opponent, who would cost as much again.
import type { Advice } from '../../src/core/coach.ts';
import type { BaseView, Game } from '../../src/core/game.ts';
import { Random } from '../../src/core/random.ts';
import { VERSUS } from '../../src/core/versus.ts';
import type { Weights as BlocksWeights } from '../../src/games/blocks/coach/appraise.ts';
import { adviseBy as adviseBlocks } from '../../src/games/blocks/coach/coach.ts';
import type { Strategy } from '../../src/games/blocks/coach/search.ts';
import { isDigging, strategyFor } from '../../src/games/blocks/coach/strategy.ts';
import shippedBlocks from '../../src/games/blocks/coach/weights/versus.json' with { type: 'json' };
import { blocks } from '../../src/games/blocks/rules/game.ts';
import type { BlocksView } from '../../src/games/blocks/rules/view.ts';
import { stackHeight, wellFrom } from '../../src/games/blocks/rules/well.ts';
import type { Weights as BubblesWeights } from '../../src/games/bubbles/coach/appraise-versus.ts';
import { adviseBy as adviseBubbles } from '../../src/games/bubbles/coach/coach.ts';
import { BEST_SKILL } from '../../src/games/bubbles/coach/levels.ts';
import shippedBubbles from '../../src/games/bubbles/coach/weights/versus.json' with { type: 'json' };
import { bubbles } from '../../src/games/bubbles/rules/game.ts';
import { boardOf, lowestRow } from '../../src/games/bubbles/rules/grid.ts';
import type { BubblesView } from '../../src/games/bubbles/rules/state.ts';
import { Recorder } from '../../src/runs/run.ts';
import { around, type Problem } from './cross-entropy.ts';

interface Trial<View> {
  game: Game;
  play(view: View): Pick<Advice, 'inputs' | 'wait'>;
  /** What a position is charged, in attack. Losses alone are too rare to tune by. */
  risk(view: View): number;
  turns: number;
  /** Garbage for each turn, on average. */
  garbage: number;
}

const LARGEST_ATTACK = 6;
const LONGEST_RUN = 150;
const LOSS = 50;

/** Attack for each turn, less the risk. A new run follows one that is lost or has gone on long enough. */
function netAttack<View extends BaseView>({ game, play, risk, turns, garbage }: Trial<View>, seed: string): number {
  const random = Random.fromSeed(seed);
  let total = 0;
  for (let played = 0; played < turns; ) {
    const run = Recorder.start(game, { mode: VERSUS }, `${seed} ${played}`);
    for (const last = Math.min(played + LONGEST_RUN, turns); played < last && run.playing; played++) {
      const view = run.view() as View;
      const { inputs, wait } = play(view);
      total -= risk(view);
      for (const input of inputs) run.apply(input);
      if (random.fraction() < (2 * garbage) / (LARGEST_ATTACK + 1)) {
        const amount = random.between(1, LARGEST_ATTACK);
        const pattern = run.versus.drawPattern(amount, random);
        run.takeFromReferee({ type: 'garbage', amount, heard: run.ledger().outgoing.length, pattern });
      }
      run.tick(wait);
    }
    total += run.ledger().attack - (run.playing ? 0 : LOSS);
  }
  return total / turns;
}

const BLOCKS_SPREADS: BlocksWeights = {
  holes: 40,
  holeRows: 50,
  cover: 10,
  rowTransitions: 10,
  wells: 6,
  height: 10,
  danger: 4,
  spill: 0,
  floor: 15,
  readyRows: 25,
  steps: 10,
  stepsSquared: 3,
  seats: 8,
  openAtEdge: 60,
  openBesideEdge: 50,
  landing: 6,
  smallClear: 90,
  smallClearRows: 70,
  quad: 180,
  spin: 150,
  spunRows: 80,
  plainT: 100,
  slotForNone: 100,
  slotForOne: 100,
  slotForTwo: 130,
  backToBack: 100,
  heldT: 80,
  heldI: 60,
  garbage: 40,
  delay: 5,
};

/** The fitness is net attack in 100 pieces, with garbage coming and without. */
export const blocksVersus: Problem = {
  start: around(shippedBlocks, BLOCKS_SPREADS),
  generations: 14,
  population: 24,
  fitness(weights, seed) {
    const strategyOf = (view: BlocksView): Strategy => {
      const usual = strategyFor(view);
      return { ...usual, weights: isDigging(view) ? usual.weights : (weights as BlocksWeights), width: 5, depth: 4 };
    };
    const trial = {
      game: blocks,
      play: (view: BlocksView) => ({ ...adviseBlocks(view, strategyOf(view)), wait: 20 }),
      risk: ({ rows }: BlocksView) => 0.01 * Math.max(stackHeight(wellFrom(rows)) - 11, 0) ** 2,
      turns: 300,
    };
    return 50 * (netAttack({ ...trial, garbage: 0 }, seed) + netAttack({ ...trial, garbage: 0.7 }, seed));
  },
};

const BUBBLES_SPREADS: BubblesWeights = {
  lone: 0.15,
  pairs: 0.15,
  groups: 0.15,
  bubbles: 0.1,
  openPairs: 0.15,
  openBubbles: 0.15,
  openColours: 0.15,
  onCeiling: 0.15,
  depth: 0.4,
  danger: 1,
  rowSoon: 0.4,
  waiting: 0.08,
  patience: 0.04,
  malusPatience: 0.1,
  flight: 0,
};

/** The fitness is net attack in 100 shots. */
export const bubblesVersus: Problem = {
  start: around(shippedBubbles, BUBBLES_SPREADS),
  generations: 12,
  population: 24,
  fitness(weights, seed) {
    const skill = { ...BEST_SKILL, depth: 2, width: 3 };
    const trial = {
      game: bubbles,
      play: (view: BubblesView) => adviseBubbles(view, weights as BubblesWeights, skill),
      risk: (view: BubblesView) => 0.04 * Math.max(lowestRow(boardOf(view)) - 7, 0) ** 2,
      turns: 450,
      garbage: 0.8,
    };
    return 100 * netAttack(trial, seed);
  },
};
