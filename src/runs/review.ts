import type { Coach } from '../core/coach.ts';
import { TICKS_PER_SECOND } from '../core/game.ts';
import type { Decision, Judge, Verdict } from '../core/judge.ts';
import { inEnglish } from '../core/message.ts';
import { parseRefereeInput } from '../core/versus.ts';
import type { Replay } from '../formats/replay.ts';
import { playBy } from './advise.ts';
import type { Recorder } from './run.ts';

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
  const run = whole.fromTheStart();
  let [opened, closed] = [false, false];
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
    opened ||= judge.opens?.(event) ?? false;
    closed = judge.closes(event);
  };
  const inputs = whole.inputs();
  while (run.inputCount < inputs.length || run.ticks < whole.ticks) {
    const [tick, input] = inputs[run.inputCount] ?? [];
    if (tick === run.ticks && parseRefereeInput(input)) {
      run.repeat(input);
    } else if (tick === run.ticks) {
      // What counts is the position in which the player began to act.
      if (decision.inputs.length === 0 && !judge.opens) decision = open();
      decision.inputs.push(input);
      run.apply(input);
      closed ||= !judge.closes;
    } else {
      run.tick();
    }
    if (opened && !closed) decision = open();
    opened = false;
    if (!closed) continue;
    const { view, inputs: made, events, ...start } = decision;
    yield { ...judge.judge({ view, inputs: made, events }), ...start, endInput: run.inputCount, endTick: run.ticks };
    closed = false;
    decision = open();
  }
}

/** A run's decisions, one by one, each compared with the coach's. A game without a judge has none. */
export function judgedDecisions(whole: Recorder, judge: Judge | undefined): Iterable<Judged> {
  return judge ? judgeAll(whole, judge) : [];
}

/** Enough to compare two runs by, and quick to play. */
const LONGEST_TWIN = 3 * 60 * TICKS_PER_SECOND;

/** The coach's run from a replay's seed and settings, for as long as the replay lasts, up to three minutes. */
export function coachedTwin(run: Recorder, coach: Coach): Replay {
  const twin = run.fromTheStart();
  while (twin.playing && twin.ticks < Math.min(run.ticks, LONGEST_TWIN)) playBy(coach, twin, 1);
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

export function reviewRun(run: Recorder, judge: Judge | undefined): Review {
  return {
    decisions: Array.from(judgedDecisions(run, judge), ({ input, tick, loss, better, message }) => ({
      input,
      tick,
      loss,
      better: better.inputs,
      reason: inEnglish(message),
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
