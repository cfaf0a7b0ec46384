import { causeOf } from '../../core/errors.ts';
import { type Board, findBoard } from '../../ranking/boards.ts';
import type { Recorder } from '../../runs/run.ts';
import { t } from '../../ui/text.ts';
import { notifyProblem } from '../../ui/toast.tsx';
import { noteFirstTry } from '../challenge/today.ts';
import { runNote, writeBoard } from '../device/boards.ts';
import { isBlocked, type RankingTerms } from '../device/database.ts';
import { nameOf, playerWithId } from '../players/players.ts';
import { lastBoard } from './last-board.ts';
import { send } from './outbox.ts';
import { notePlacing } from './placings.ts';

/** What a run enters a board with: nothing until it is over, and nothing if it had help. */
export function earnedValue(run: Recorder): number | null {
  return run.playing || run.assists.size > 0 ? null : run.status().value;
}

/** Takes one run to its boards when it ends: this device's, and with a ticket the server's. */
export class Submission {
  private hasBegun = false;
  private hasEnded: boolean;

  /** `savedAs` gives the run's id in the replay library. */
  constructor(
    run: Recorder,
    private readonly terms: RankingTerms,
    private readonly savedAs: () => Promise<string>,
  ) {
    this.hasEnded = !run.playing;
  }

  /** Told of every change to the run. */
  follow(run: Recorder): void {
    if (this.hasEnded) return;
    const { board, player, daily } = this.terms;
    const value = earnedValue(run);
    // A daily's first try is spent by its first input.
    const isSpent = run.inputCount > 0 && !this.hasBegun;
    if (daily && (isSpent || !run.playing)) noteFirstTry(player, daily, { value });
    this.hasBegun ||= isSpent;
    this.hasEnded = !run.playing;
    if (value !== null && board !== null) this.enter(run, findBoard(board), value);
  }

  private enter(run: Recorder, board: Board, value: number): void {
    const { player, ticket, account } = this.terms;
    if (!board.day) lastBoard.value = board.name;
    notePlacing({ player, seed: run.seed }, ticket ? { delivery: { state: 'sending' } } : {});
    this.enterOnDevice(run, board, value).catch((error: unknown) => {
      if (isBlocked(error)) return;
      notifyProblem(t("The run did not enter this device's board. {cause}", { cause: causeOf(error) }));
    });
    if (ticket) send({ ticket, player, account, replay: run.replay() });
  }

  private async enterOnDevice({ seed }: Recorder, board: Board, value: number): Promise<void> {
    const { player } = this.terms;
    const runId = await this.savedAs();
    const deviceRank = await writeBoard(board, async (leaderboard) => {
      const name = nameOf(playerWithId(player));
      const [entry] = await leaderboard.add([{ owner: player, name, value, at: Date.now(), imported: false }]);
      await leaderboard.store.writeNote(runNote(entry.id), runId);
      return leaderboard.rankOf(entry);
    });
    await notePlacing({ player, seed }, { deviceRank });
  }
}
