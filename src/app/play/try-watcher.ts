import type { Recorder } from '../../runs/run.ts';
import type { Attempt } from './attempts.ts';
import { handIn, type UnsentTry } from './tries.ts';

/** Hands a run in when it ends, or is given up. An undo can bring it to an end more than once. */
export class TryWatcher {
  private wasPlaying: boolean;

  constructor(
    private readonly attempt: Attempt,
    private readonly to: UnsentTry['to'],
    private readonly savedAs: () => Promise<string>,
  ) {
    this.wasPlaying = attempt.run.playing;
  }

  /** Told of every change to the run. */
  follow(run: Recorder): void {
    if (this.wasPlaying && !run.playing) this.send(run);
    this.wasPlaying = run.playing;
  }

  giveUp(run: Recorder): void {
    if (run.playing && run.inputCount > 0) this.send(run);
  }

  private async send(run: Recorder): Promise<void> {
    const replay = run.replay();
    await handIn({ id: await this.savedAs(), player: this.attempt.player, to: this.to, replay });
  }
}

/** `savedAs` gives the run's id. Undefined for a run that nobody is told of. */
export function watchTries(attempt: Attempt, savedAs: () => Promise<string>): TryWatcher | undefined {
  const { start } = attempt;
  return start.kind === 'published' ? new TryWatcher(attempt, { level: start.id }, savedAs) : undefined;
}
