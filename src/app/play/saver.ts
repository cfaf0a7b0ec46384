import { messageOf } from '../../core/errors.ts';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import type { Recorder } from '../../runs/run.ts';
import { notifyProblem } from '../../stage/widgets/toast.tsx';
import { type SavedRun, StorageError } from '../device/database.ts';
import { type Bookmark, newBookmark, saveRun } from '../device/saved-runs.ts';
import { downloadReplay } from '../replays/files.ts';

const TICKS_BETWEEN_SAVES = TICKS_PER_SECOND / 2;

export type Labels = Pick<SavedRun, 'title' | 'player' | 'contest'>;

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
    readonly labels: Labels,
    private readonly onSaved: (id: string) => void,
    private bookmark: Bookmark = newBookmark(),
  ) {
    this.noted = this.mark();
    this.savedTicks = run.ticks;
  }

  get id(): string {
    return this.bookmark.id;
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
    if (this.bookmark.revision === 0 && run.inputCount === 0 && run.playing) return Promise.resolve();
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
      this.bookmark = { ...this.bookmark, inputCount: Math.min(this.bookmark.inputCount, this.unchangedInputs) };
      this.unchangedInputs = Number.POSITIVE_INFINITY;
      this.savedTicks = this.run.ticks;
      try {
        this.bookmark = await saveRun(this.run, this.bookmark, { ...this.labels, standing: this.standing });
        if (this.standing === 'current') this.onSaved(this.bookmark.id);
      } catch (error) {
        this.complain(error);
      }
    }
    this.writing = undefined;
  }

  private complain(error: unknown): void {
    const alreadyTold = this.complained || (error instanceof StorageError && error.kind === 'blocked');
    if (alreadyTold) return;
    this.complained = true;
    notifyProblem(`This run is not being saved. ${messageOf(error)}`, {
      label: 'Download it',
      run: () => downloadReplay(this.run.replay()),
    });
  }
}
