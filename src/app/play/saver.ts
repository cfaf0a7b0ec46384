import { causeOf } from '../../core/errors.ts';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import type { Recorder } from '../../runs/run.ts';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { isBlocked } from '../device/database.ts';
import { newSavePoint, type RunDetails, type SavedRun, type SavePoint, saveRun } from '../device/saved-runs.ts';
import { downloadReplay } from '../replays/download.ts';

const TICKS_BETWEEN_SAVES = TICKS_PER_SECOND / 2;

/** Keeps a live run stored as it goes, one write at a time. */
export class Saver {
  private standing: SavedRun['standing'] = 'current';
  private writing: Promise<void> | undefined;
  private dirty = false;
  private complained = false;
  private noted: string;
  private savedTicks: number;
  /** The fewest inputs that the run has had since the last write began. */
  private unchangedInputs = Number.POSITIVE_INFINITY;

  constructor(
    private run: Recorder,
    private readonly details: RunDetails,
    private readonly onSaved: (id: string) => void,
    private savePoint: SavePoint = newSavePoint(),
  ) {
    this.noted = this.mark();
    this.savedTicks = run.ticks;
  }

  get id(): string {
    return this.savePoint.id;
  }

  /** Saves if the run has changed by more than a few ticks. */
  follow(run: Recorder): void {
    this.run = run;
    this.unchangedInputs = Math.min(this.unchangedInputs, run.inputCount);
    if (this.mark() !== this.noted) this.flush();
  }

  /** Saves now. Resolves when all is written, or has failed. */
  private flush(): Promise<void> {
    const { run } = this;
    // A run that was only looked at is not worth a place in the library.
    if (this.savePoint.revision === 0 && run.inputCount === 0 && run.playing) return Promise.resolve();
    this.noted = this.mark();
    this.dirty = true;
    this.writing ??= this.writeWhileDirty();
    return this.writing;
  }

  /** Saves the last few ticks too. */
  settle(): Promise<void> {
    return this.run.ticks === this.savedTicks ? (this.writing ?? Promise.resolve()) : this.flush();
  }

  abandon(): void {
    if (!this.run.playing) return;
    this.standing = 'abandoned';
    this.flush();
  }

  private mark(): string {
    const { inputCount, ticks, assists } = this.run;
    const { outcome, score } = this.run.status();
    return `${inputCount} ${Math.floor(ticks / TICKS_BETWEEN_SAVES)} ${assists.size} ${outcome} ${score}`;
  }

  private async writeWhileDirty(): Promise<void> {
    while (this.dirty) {
      this.dirty = false;
      this.savePoint = { ...this.savePoint, inputCount: Math.min(this.savePoint.inputCount, this.unchangedInputs) };
      this.unchangedInputs = Number.POSITIVE_INFINITY;
      this.savedTicks = this.run.ticks;
      try {
        this.savePoint = await saveRun(this.run, this.savePoint, { ...this.details, standing: this.standing });
        if (this.standing === 'current') this.onSaved(this.savePoint.id);
      } catch (error) {
        this.complain(error);
      }
    }
    this.writing = undefined;
  }

  private complain(error: unknown): void {
    if (this.complained || isBlocked(error)) return;
    this.complained = true;
    notifyProblem(t('This run is not being saved. {cause}', { cause: causeOf(error) }), {
      label: t('Download it'),
      run: () => downloadReplay(this.run.replay()),
    });
  }
}
