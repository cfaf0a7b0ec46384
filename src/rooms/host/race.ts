import { describe } from '../../core/errors.ts';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import type { Mode } from '../../core/manifest.ts';
import type { TimedInput } from '../../formats/replay.ts';
import { modeOf } from '../../manifests.ts';
import type { Recorder } from '../../runs/run.ts';
import { Board, RETRY } from '../board.ts';
import type { RoundPlan } from '../plans.ts';
import type { Figure } from '../protocol.ts';
import { compareInRace, placeAmong, type RaceStanding } from '../standing.ts';
import { pointsFor, type RoundRules, Violation } from './round-rules.ts';

interface Try extends RaceStanding {
  run: Recorder;
}

interface Runner {
  /** The best of the tries before this one. */
  earlier?: Try;
  finishedAt: number | null;
  hasGone: boolean;
}

/** Everyone plays the same run, to a time limit. */
export class Race implements RoundRules {
  readonly boards: readonly Board[];
  readonly limit: number;
  readonly log = [];
  private readonly runners: Runner[];
  private readonly mode: Mode;

  constructor(
    private readonly plan: RoundPlan,
    run: Recorder,
    seats: number,
  ) {
    this.mode = modeOf(plan.game, plan.mode);
    this.limit = (plan.seconds ?? 0) * TICKS_PER_SECOND;
    this.boards = Array.from({ length: seats }, () => new Board(run.clone()));
    this.runners = this.boards.map(() => ({ finishedAt: null, hasGone: false }));
  }

  tick(seat: number, now: number): void {
    this.boards[seat].tick();
    this.noteFinish(seat, now);
  }

  apply(seat: number, input: string, now: number): void {
    if (input === RETRY) {
      if (!this.plan.retries) throw new Violation('This race allows no retries.');
      Object.assign(this.runners[seat], { earlier: this.bestOf(seat), finishedAt: null });
    }
    if (this.boards[seat].apply(input)) throw new Violation(`The input ${describe(input)} cannot be made.`);
    this.noteFinish(seat, now);
  }

  standIn(): void {
    // A race has no garbage.
  }

  giveUp(seat: number): void {
    this.runners[seat].hasGone = true;
  }

  garbageFor(): TimedInput[] {
    return [];
  }

  /** Whoever has lost may still try again, so the round waits for them. */
  isDone(seat: number): boolean {
    const [{ run, clock }, { hasGone, earlier }] = [this.boards[seat], this.runners[seat]];
    if (hasGone || clock >= this.limit) return true;
    return !run.playing && (!this.plan.retries || (run.value ?? earlier?.value ?? null) !== null);
  }

  figureOf(seat: number): Figure {
    const { value, progress } = this.bestOf(seat);
    return [seat, value, progress, this.isDone(seat), null];
  }

  outcome(): ReturnType<RoundRules['outcome']> {
    const tries = this.boards.map((_, seat) => this.bestOf(seat));
    const seats = tries.map((best, seat) => {
      const place = placeAmong(best, tries, (one, other) => compareInRace(one, other, this.mode));
      const { value, progress } = best;
      return { place, points: pointsFor(place, tries.length), value, progress, replay: seat, seat: null };
    });
    return { seats, replays: tries.map(({ run }) => run.replay()) };
  }

  private noteFinish(seat: number, now: number): void {
    if (!this.boards[seat].run.playing) this.runners[seat].finishedAt ??= now;
  }

  private bestOf(seat: number): Try {
    const [{ run }, { earlier, finishedAt }] = [this.boards[seat], this.runners[seat]];
    const progress = this.mode.progress?.of(run.view()) ?? run.score;
    // To be out early is not to have finished first.
    const latest = { run, value: run.value, progress, finishedAt: run.outcome === 'lost' ? null : finishedAt };
    return earlier && compareInRace(earlier, latest, this.mode) <= 0 ? earlier : latest;
  }
}
