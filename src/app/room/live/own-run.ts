import { type ReadonlySignal, signal } from '@preact/signals';
import type { Refusal } from '../../../core/game.ts';
import { TICK_MS } from '../../../engine/clock.ts';
import { frameTime } from '../../../engine/frames.ts';
import type { PlayedRun } from '../../../engine/player-input.ts';
import { RETRY } from '../../../rooms/board.ts';
import type { OwnBoard } from '../../../rooms/client/own-board.ts';
import type { ClientRound } from '../../../rooms/client/round.ts';
import { BoardPublisher } from './board-publisher.ts';

/** Held keys do not repeat through a longer stall than this, since nobody saw it pass. */
const MOST_STEERED_TICKS = 15;

/** The board that is played on this device. It keeps to the round's clock, and never pauses. */
export class OwnRun extends BoardPublisher implements PlayedRun {
  readonly paused: ReadonlySignal<boolean> = signal(false);
  beforeTick: (() => void) | undefined;

  constructor(
    private readonly round: ClientRound,
    private readonly own: OwnBoard,
  ) {
    super(own.board.run);
  }

  get live(): boolean {
    return this.own.board.run.playing;
  }

  send(input: string): Refusal | undefined {
    if (!this.isOpen) return 'illegal';
    const refusal = this.own.apply(input);
    // Turns are few and each one counts, so a reload right after one must not undo it.
    if (!this.own.board.run.game.tick) this.own.flush();
    this.show(this.own.board.run);
    return refusal;
  }

  retry(): void {
    const { run } = this.own.board;
    if (this.round.start.plan.retries && (run.inputCount > 0 || !run.playing)) this.send(RETRY);
  }

  catchUpTo(sinceFrame: number): void {
    const ticksAgo = (performance.now() - frameTime() - sinceFrame) / TICK_MS;
    this.catchUp(Math.min(this.round.playableUntil, Math.round(this.round.clock - ticksAgo)));
  }

  catchUp(until = this.round.playableUntil): void {
    const { own, round } = this;
    this.show(own.board.run);
    while (own.board.clock < until) {
      const { run, clock } = own.board;
      if (run.playing && until - clock <= MOST_STEERED_TICKS) this.beforeTick?.();
      if (until - clock === 1 && run.game.tick) this.previous = run.view();
      own.tick();
    }
    own.sendIfDue();
    if (own.board.clock >= round.limit) own.flush();
    this.blend = this.live && this.isOpen ? Math.min(1, Math.max(0, round.clock - until)) : 1;
    this.show(own.board.run);
  }

  /** Whether inputs count: from the start, until time is up. */
  private get isOpen(): boolean {
    const { clock, limit, isWaitingForServer } = this.round;
    return clock >= 0 && clock < limit && !isWaitingForServer;
  }
}
