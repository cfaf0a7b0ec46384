import { findEntry } from '../catalog.ts';
import { TICKS_PER_SECOND } from '../core/game.ts';
import type { Decision, Judge, Verdict } from '../core/judge.ts';
import { playByCoach } from './advise.ts';
import { loadRecorder } from './load.ts';
import type { Replay } from './replay.ts';
import { Recorder } from './run.ts';

/** A verdict, and the stretch of the run that it is about. */
export interface Judged extends Verdict {
  /** The index of the decision's first input, and the tick at which it was made. */
  input: number;
  tick: number;
  /** How many inputs had been made, and ticks had passed, when it was over. */
  endInput: number;
  endTick: number;
}

function* judgeAll(whole: Recorder, judge: Judge): Generator<Judged> {
  const run = Recorder.start(whole.game, whole.config, whole.seed);
  let closed = false;
  const open = (): Decision & Pick<Judged, 'input' | 'tick'> => ({
    view: run.view(),
    inputs: [],
    events: [],
    input: run.inputCount,
    tick: run.ticks,
  });
  let decision = open();
  run.listener = (event): void => {
    if (!judge.closes || closed) return;
    decision.events.push(event);
    closed = judge.closes(event);
  };
  const inputs = whole.inputs();
  while (run.inputCount < inputs.length || run.ticks < whole.ticks) {
    const [tick, input] = inputs[run.inputCount] ?? [];
    if (tick === run.ticks) {
      // What counts is the position in which the player began to act.
      if (decision.inputs.length === 0) decision = open();
      decision.inputs.push(input);
      run.apply(input);
      closed ||= !judge.closes;
    } else {
      run.tick();
    }
    if (!closed) continue;
    const { view, inputs: made, events, ...start } = decision;
    yield { ...judge.judge({ view, inputs: made, events }), ...start, endInput: run.inputCount, endTick: run.ticks };
    closed = false;
    decision = open();
  }
}

/** A run's decisions, one by one, each compared with the coach's. A game without a judge has none. */
export function judgedDecisions(replay: unknown): Iterable<Judged> {
  const whole = loadRecorder(replay);
  const { judge } = findEntry(whole.game.id, whole.game.rules);
  return judge ? judgeAll(whole, judge) : [];
}

/** Enough to compare two runs by, and quick to play. */
const LONGEST_TWIN = 3 * 60 * TICKS_PER_SECOND;

/** The coach's run from a replay's seed and settings, for as long as the replay lasts, up to three minutes. */
export function coachedTwin(replay: unknown): Replay {
  const { game, config, seed, ticks } = loadRecorder(replay);
  const twin = Recorder.start(game, config, seed);
  while (twin.playing && twin.ticks < Math.min(ticks, LONGEST_TWIN)) playByCoach(twin, 1);
  return twin.replay();
}

export interface Review {
  decisions: {
    /** The index of the decision's first input in the replay. For a piece that was left alone, where it would be. */
    input: number;
    /** When the decision began. */
    tick: number;
    loss: number;
    /** The coach's inputs in that position. */
    better: string[];
    reason: string;
  }[];
}

/** Compares each decision of a replay with the coach's, judging by what the player could see then. */
export function review(replay: unknown): Review {
  return {
    decisions: Array.from(judgedDecisions(replay), ({ input, tick, loss, better, reason }) => ({
      input,
      tick,
      loss,
      better: better.inputs,
      reason,
    })),
  };
}

/** The decisions that lost the most, worst first; among equals, the earlier. */
export function costliest<Item extends { loss: number }>(decisions: readonly Item[], count = 3): Item[] {
  return decisions
    .filter(({ loss }) => loss > 0)
    .sort((one, other) => other.loss - one.loss)
    .slice(0, count);
}
