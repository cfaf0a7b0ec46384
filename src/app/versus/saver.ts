import { causeOf } from '../../core/errors.ts';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { isBlocked } from '../device/database.ts';
import { deleteMatch, type MatchSavePoint, newMatchSavePoint, saveMatch } from '../device/saved-matches.ts';
import { downloadMatch } from '../replays/download.ts';
import { resultOf } from './progress.ts';
import type { Round } from './round.ts';

/** A match is written whole, so less often than a run. */
const TICKS_BETWEEN_SAVES = 2 * TICKS_PER_SECOND;

/** Keeps a live match stored as it goes, one write at a time. */
export class MatchSaver {
  private savePoint: MatchSavePoint;
  private writes: Promise<void> = Promise.resolve();
  private saved: { ticks: number; inputs: number };
  private complained = false;

  constructor(
    private readonly round: Round,
    private readonly onSaved: (id: string) => void,
  ) {
    this.savePoint = round.savePoint ?? newMatchSavePoint();
    this.saved = this.progress();
  }

  get id(): string {
    return this.savePoint.id;
  }

  /** Saves if the match has ended, or gone on for a while. */
  follow(ticks: number, hasEnded: boolean): void {
    if (hasEnded || ticks - this.saved.ticks >= TICKS_BETWEEN_SAVES) this.settle();
  }

  /** Saves all that is new. Resolves when it is written, or has failed. */
  settle(): Promise<void> {
    const now = this.progress();
    if (now.ticks === this.saved.ticks && now.inputs === this.saved.inputs) return this.writes;
    this.saved = now;
    return this.queue(() => this.write());
  }

  /** Removes a round that is given up for a new one. */
  discard(): void {
    this.saved = this.progress();
    this.queue(() => deleteMatch(this.id));
  }

  private progress(): { ticks: number; inputs: number } {
    const { ticks, seats } = this.round.referee;
    return { ticks, inputs: seats.reduce((sum, { run }) => sum + run.inputCount, 0) };
  }

  private queue(job: () => Promise<void>): Promise<void> {
    this.writes = this.writes.then(job).catch((error: unknown) => this.complain(error));
    return this.writes;
  }

  private async write(): Promise<void> {
    const { referee, series, player } = this.round;
    const savedAt = Date.now();
    const result = resultOf(referee, player, savedAt);
    this.savePoint = await saveMatch(referee.replay(), this.savePoint, { player, savedAt, series }, result);
    this.onSaved(this.id);
  }

  private complain(error: unknown): void {
    if (this.complained || isBlocked(error)) return;
    this.complained = true;
    notifyProblem(t('This match is not being saved. {cause}', { cause: causeOf(error) }), {
      label: t('Download it'),
      run: () => downloadMatch(this.round.referee.replay()),
    });
  }
}
