import type { BaseView, Refusal } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import type { Recorder } from '../../runs/run.ts';
import { RETRY } from '../board.ts';
import type { RoomClient } from './client.ts';
import type { OwnBoard } from './own-board.ts';
import type { ClientRound } from './round.ts';

const FIRST_MOVE_TICKS = 30;
const RETRY_TICKS = 90;

export interface BotTurn {
  run: Recorder;
  /** In a match it has the seat's number and team, and nothing of the other boards. */
  view: BaseView;
  random: Random;
  apply(input: string): Refusal | undefined;
}

/** Makes a turn's inputs, and returns the ticks until the next turn. */
export type TakeTurn = (turn: BotTurn) => Promise<number>;

/** Plays a client's seat. Its board waits while it thinks, and catches up afterwards. */
export class RoomBot {
  private round: ClientRound | undefined;
  private random = Random.fromSeed('');
  private turnAt = 0;
  private isThinking = false;

  constructor(
    private readonly client: RoomClient,
    private readonly takeTurn: TakeTurn,
  ) {}

  /** Plays up to the present. Call it after every message. */
  async play(): Promise<void> {
    const { round } = this.client;
    if (!round?.own || this.isThinking) return;
    if (round !== this.round) {
      this.round = round;
      this.random = Random.fromSeed(`${round.start.id} ${round.seat}`);
      this.turnAt = FIRST_MOVE_TICKS + this.random.below(FIRST_MOVE_TICKS);
    }
    this.isThinking = true;
    try {
      await this.catchUp(round, round.own);
    } finally {
      this.isThinking = false;
    }
  }

  private async catchUp(round: ClientRound, own: OwnBoard): Promise<void> {
    while (this.client.round === round && own.board.clock < round.playableUntil) {
      const { board } = own;
      if (board.clock >= this.turnAt) {
        const wait = board.run.playing ? await this.move(round, own) : this.tryAgain(round, own);
        this.turnAt = own.board.clock + Math.max(1, wait);
      }
      if (own.board.clock < round.playableUntil) own.tick();
    }
    own.flush();
  }

  private move({ start, seat }: ClientRound, own: OwnBoard): Promise<number> {
    const { board } = own;
    const { index, team } = start.seats[seat ?? 0];
    const inMatch = start.plan.kind === 'race' ? {} : { seat: index, team, target: null, opponents: [] };
    // The server may have moved the board on while the bot was thinking.
    const apply = (input: string): Refusal | undefined =>
      own.board === board && input !== RETRY ? own.apply(input) : 'illegal';
    return this.takeTurn({ run: board.run, view: { ...board.run.view(), ...inMatch }, random: this.random, apply });
  }

  private tryAgain({ start }: ClientRound, own: OwnBoard): number {
    if (!start.plan.retries || own.board.run.value !== null) return Number.POSITIVE_INFINITY;
    own.apply(RETRY);
    return RETRY_TICKS;
  }
}
