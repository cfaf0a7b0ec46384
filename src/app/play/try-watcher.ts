import type { Recorder } from '../../runs/run.ts';
import type { Attempt } from './attempts.ts';
import { handIn, type UnsentTry } from './tries.ts';

/** How often a teacher hears of a run that goes on. */
const REPORT_EVERY_MS = 10_000;

/** Hands a run in when it ends or is given up, and a pupil's also as it goes. An undo can bring it to an end more than once. */
export class TryWatcher {
  private wasPlaying: boolean;
  private sentInputs: number;
  private sentAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly attempt: Attempt,
    private readonly to: UnsentTry['to'],
    private readonly savedAs: () => Promise<string>,
  ) {
    this.wasPlaying = attempt.run.playing;
    this.sentInputs = attempt.run.inputCount;
  }

  /** Told of every change to the run. */
  follow(run: Recorder): void {
    if (this.wasPlaying && !run.playing) this.send(run);
    else if (performance.now() - this.sentAt >= REPORT_EVERY_MS) this.leave(run);
    this.wasPlaying = run.playing;
  }

  /** The run may be resumed, so only a teacher is told. */
  leave(run: Recorder): void {
    if ('assignment' in this.to && run.inputCount !== this.sentInputs) this.giveUp(run);
  }

  giveUp(run: Recorder): void {
    if (run.playing && run.inputCount > 0) this.send(run);
  }

  private async send(run: Recorder): Promise<void> {
    const replay = run.replay();
    this.sentInputs = run.inputCount;
    this.sentAt = performance.now();
    await handIn({ id: await this.savedAs(), player: this.attempt.player, to: this.to, replay });
  }
}

/** `savedAs` gives the run's id. Undefined for a run that nobody is told of. */
export function watchTries(attempt: Attempt, savedAs: () => Promise<string>): TryWatcher | undefined {
  const { start } = attempt;
  if (start.kind === 'assignment') return new TryWatcher(attempt, { assignment: start.id, item: start.item }, savedAs);
  return start.kind === 'published' ? new TryWatcher(attempt, { level: start.id }, savedAs) : undefined;
}
