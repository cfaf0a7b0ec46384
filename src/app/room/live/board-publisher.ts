import { RunPublisher } from '../../../engine/run-publisher.ts';
import type { Recorder } from '../../../runs/run.ts';

/** After a longer jump than this, what happened on the way is not shown. */
const MOST_SHOWN_TICKS = 60;

/** Carries a room's board to the screen. Its run is replaced by a retry, and when the server has moved the board on. */
export abstract class BoardPublisher extends RunPublisher {
  private last: { run: Recorder; ticks: number; inputs: number };

  constructor(run: Recorder) {
    super(run);
    run.listener = this.collect;
    this.last = { run, ticks: run.ticks, inputs: run.inputCount };
  }

  protected show(run: Recorder, isJump = false): void {
    const { last } = this;
    if (run === last.run && run.ticks === last.ticks && run.inputCount === last.inputs) return;
    this.last = { run, ticks: run.ticks, inputs: run.inputCount };
    run.listener = this.collect;
    if (isJump || run !== last.run || run.ticks - last.ticks > MOST_SHOWN_TICKS) this.cutTo(run);
    else this.publish(run);
  }
}
