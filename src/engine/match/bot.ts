import type { Advice } from '../../core/coach.ts';
import type { BaseView } from '../../core/game.ts';
import type { TimedInput } from '../../formats/replay.ts';
import type { LocalMatch } from '../../matches/match.ts';
import type { Recorder } from '../../runs/run.ts';

export type BotAdviser = (view: BaseView, level: number) => Promise<Advice>;

/** The least time that the coach is given to think, and the most that a late answer raises it to. */
const LEAST_NOTICE_TICKS = 6;
const MOST_NOTICE_TICKS = 60;
/** A hand makes its presses no further apart than this. */
const LONGEST_GAP_TICKS = 12;

interface Plan {
  advice: Advice;
  /** Those still to be made. */
  inputs: TimedInput[];
}

/** What a copy of a run is like after some inputs, at a tick. A refused one is left out, as it would be in play. */
function outcomeOf(run: Recorder, inputs: readonly TimedInput[], ticks: number): string {
  const copy = run.clone();
  for (const [tick, input] of inputs) {
    copy.tick(Math.max(0, tick - copy.ticks));
    copy.apply(input);
  }
  copy.tick(Math.max(0, ticks - copy.ticks));
  return JSON.stringify([copy.board(), copy.ledger().attack]);
}

/** The inputs with a gap between each and the next, and the last at `tick`. */
function endingAt(tick: number, inputs: readonly string[], gap: number): TimedInput[] {
  return inputs.map((input, index) => [tick - (inputs.length - 1 - index) * gap, input]);
}

/**
 * Plays a seat of a live match. Time does not wait for the coach, so it is asked ahead about the position at the
 * bot's next turn. The inputs are then spread over the time until that turn, if that gives the same result.
 */
export class Bot {
  private readonly run: Recorder;
  private turnAt: number;
  private plan: Plan | undefined;
  private notice = LEAST_NOTICE_TICKS;
  /** Numbers the questions, so that only the answer to the latest counts. */
  private asked = 0;
  private inputsWhenAsked = 0;

  constructor(
    private readonly match: LocalMatch,
    private readonly seat: number,
    private readonly advise: (view: BaseView) => Promise<Advice>,
  ) {
    this.run = match.referee.seats[seat].run;
    this.turnAt = this.run.ticks + MOST_NOTICE_TICKS / 2;
    this.ask();
  }

  /** What it is about to do. */
  get advice(): Advice | null {
    return this.plan?.advice ?? null;
  }

  /** Whether its turn has come, and the coach has not answered. */
  get isLate(): boolean {
    return this.run.playing && !this.plan && this.run.ticks >= this.turnAt;
  }

  /** Makes the inputs that are due. Call it before every tick. */
  act(): void {
    const { run, plan } = this;
    if (!run.playing) return;
    const hasBegun = plan !== undefined && plan.inputs.length < plan.advice.inputs.length;
    const gotGarbage = !hasBegun && run.inputCount !== this.inputsWhenAsked;
    if (gotGarbage && this.turnAt - run.ticks >= this.notice) this.ask();
    else if (plan) this.follow(plan);
  }

  private follow({ inputs, advice }: Plan): void {
    while (inputs.length > 0 && inputs[0][0] <= this.run.ticks) {
      this.match.apply(this.seat, inputs[0][1]);
      inputs.shift();
    }
    if (this.run.ticks < this.turnAt) return;
    this.turnAt = this.run.ticks + Math.max(1, advice.wait);
    this.ask();
  }

  private ask(): void {
    const question = ++this.asked;
    const future = this.run.clone();
    future.tick(this.turnAt - future.ticks);
    this.plan = undefined;
    this.inputsWhenAsked = this.run.inputCount;
    if (!future.playing) return;
    this.advise({ ...this.match.view(this.seat), ...future.view() }).then((advice) => {
      if (question === this.asked && this.run.playing) this.take(advice, future);
    });
  }

  private take(advice: Advice, future: Recorder): void {
    const { run, turnAt } = this;
    const { inputs } = advice;
    const atOnce = endingAt(turnAt, inputs, 0);
    if (run.ticks <= turnAt) {
      const gap = Math.min(LONGEST_GAP_TICKS, Math.floor((turnAt - run.ticks) / Math.max(1, inputs.length)));
      const spread = endingAt(turnAt, inputs, gap);
      const isSame = outcomeOf(run, spread, turnAt) === outcomeOf(run, atOnce, turnAt);
      this.plan = { advice, inputs: isSame ? spread : atOnce };
    } else if (outcomeOf(run, atOnce, run.ticks) === outcomeOf(future, atOnce, run.ticks)) {
      this.plan = { advice, inputs: atOnce };
    } else {
      // The answer came too late to fit.
      this.notice = Math.min(MOST_NOTICE_TICKS, 2 * this.notice);
      this.turnAt = run.ticks + this.notice;
      this.ask();
    }
  }
}
