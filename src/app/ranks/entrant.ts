import { signal } from '@preact/signals';
import { messageOf } from '../../core/errors.ts';
import { type Board, findBoard } from '../../ranking/boards.ts';
import type { Recorder } from '../../runs/run.ts';
import { notifyProblem } from '../../stage/widgets/toast.tsx';
import { noteFirstTry } from '../challenge/today.ts';
import { runNote, writeBoard } from '../device/boards.ts';
import { type Contest, StorageError } from '../device/database.ts';
import { lastBoard } from './last-board.ts';
import { type Delivery, send } from './outbox.ts';
import { nameOf, playerWithId } from './players.ts';

/** Takes one run to its boards when it ends: this device's, and with a ticket the server's. */
export class Entrant {
  readonly board: Board | null;
  readonly entered = signal(false);
  readonly deviceRank = signal<number | null>(null);
  readonly delivery = signal<Delivery | 'sending' | null>(null);
  /** The run's id in the replay library, once it is saved. */
  runId: string | undefined;
  private noted = false;

  constructor(readonly contest: Contest) {
    this.board = contest.board === null ? null : findBoard(contest.board);
  }

  /** Told of every change to the run. `savedAs` gives its id in the replay library. */
  follow(run: Recorder, savedAs: () => Promise<string>): void {
    const { board, contest } = this;
    const value = run.playing || run.assists.size > 0 ? null : run.status().value;
    // A daily's first try is spent by its first input.
    if (contest.daily && (!run.playing || (run.inputCount > 0 && !this.noted))) {
      noteFirstTry(contest.player, contest.daily, { value });
      this.noted = true;
    }
    if (this.entered.value || value === null || !board) return;
    this.entered.value = true;
    if (!board.day) lastBoard.value = board.name;
    this.enterHere(board, value, savedAs()).catch((error: unknown) => {
      const alreadyTold = error instanceof StorageError && error.kind === 'blocked';
      if (!alreadyTold) notifyProblem(`The run did not enter this device's board. ${messageOf(error)}`);
    });
    const { ticket, player } = this.contest;
    if (!ticket) return;
    this.delivery.value = 'sending';
    send({ ticket, player, replay: run.replay() }).then((delivery) => {
      this.delivery.value = delivery;
    });
  }

  private async enterHere(board: Board, value: number, savedAs: Promise<string>): Promise<void> {
    const [owner, runId] = [this.contest.player, await savedAs];
    this.deviceRank.value = await writeBoard(board, async (leaderboard) => {
      const [entry] = await leaderboard.add([
        { owner, name: nameOf(playerWithId(owner)), value, at: Date.now(), imported: false },
      ]);
      await leaderboard.store.writeNote(runNote(entry.id), runId);
      return (await leaderboard.rankOf(entry)) ?? null;
    });
  }
}

let latest: Entrant | undefined;

/** Whoever comes back to the last run's end screen finds its ranks again. */
export function entrantFor(contest: Contest, runId: string | undefined): Entrant {
  if (runId === undefined || latest?.runId !== runId) latest = new Entrant(contest);
  return latest;
}
