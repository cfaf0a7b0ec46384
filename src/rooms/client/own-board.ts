import type { Refusal } from '../../core/game.ts';
import { VERSUS } from '../../core/versus.ts';
import type { TimedInput } from '../../formats/replay.ts';
import type { Recorder } from '../../runs/run.ts';
import { Board } from '../board.ts';
import { BATCH_TICKS, type Batch, type BoardLog, MOST_BATCH_INPUTS } from '../protocol.ts';

/** A player's side of the line. Inputs are made at once, and go to the server in numbered batches. */
export class OwnBoard {
  /** It is replaced when the server has moved the board on. */
  board: Board;
  private epoch: number | undefined;
  private isAwaitingLog = true;
  private batches = 0;
  /** Those that the server has not confirmed. */
  private unconfirmed: Batch[] = [];
  private sent = { inputs: 0, clock: 0, attack: 0 };
  private garbage: TimedInput[] = [];
  /** How many pieces of garbage the board has taken in. */
  private taken = 0;

  constructor(
    private readonly round: string,
    private readonly untouched: Recorder,
    private readonly send: (batch: Batch) => void,
  ) {
    this.board = new Board(untouched.clone());
  }

  /** The connection is new. Batches are held back until the server has said which it has. */
  awaitLog(): void {
    this.isAwaitingLog = true;
  }

  /** Goes on from the server's log: by sending what that lacks, or else by starting again from it. */
  load(log: BoardLog): void {
    this.isAwaitingLog = false;
    const takenThere = log.inputs.filter(([, input]) => input.startsWith('garbage ')).length;
    const oldest = this.unconfirmed[0]?.number ?? this.batches + 1;
    // Another tab may have played on in between.
    const isBeginning = log.inputs.every(
      ([tick, input], index) => this.board.log[index]?.[0] === tick && this.board.log[index][1] === input,
    );
    if (log.epoch === this.epoch && log.batch <= this.batches && log.batch + 1 >= oldest && isBeginning) {
      this.confirm(log.batch);
      for (const batch of this.unconfirmed) this.send(batch);
    } else this.restartFrom(log, takenThere);
    this.garbage = log.garbage.slice(this.taken - takenThere);
  }

  confirm(batch: number): void {
    this.unconfirmed = this.unconfirmed.filter(({ number }) => number > batch);
  }

  addGarbage(input: TimedInput): void {
    this.garbage.push(input);
  }

  apply(input: string): Refusal | undefined {
    const refusal = this.board.apply(input);
    if (!refusal) this.sendIfUrgent();
    return refusal;
  }

  tick(): void {
    const { board, garbage } = this;
    while (garbage.length > 0 && garbage[0][0] <= board.clock && board.run.playing) {
      board.repeat([board.clock, garbage[0][1]]);
      garbage.shift();
      this.taken++;
    }
    const wasPlaying = board.run.playing;
    board.tick();
    if (wasPlaying) this.sendIfUrgent();
  }

  /** Call it once the ticks of a frame have passed. */
  sendIfDue(): void {
    if (this.board.clock - this.sent.clock >= BATCH_TICKS) this.flush();
  }

  flush(): void {
    const { log, clock } = this.board;
    const { epoch, sent } = this;
    if (epoch === undefined) return;
    while (sent.inputs < log.length || sent.clock < clock) {
      const inputs = log.slice(sent.inputs, sent.inputs + MOST_BATCH_INPUTS);
      sent.inputs += inputs.length;
      sent.clock = log[sent.inputs]?.[0] ?? clock;
      const batch: Batch = {
        type: 'batch',
        round: this.round,
        epoch,
        number: ++this.batches,
        clock: sent.clock,
        inputs,
      };
      this.unconfirmed.push(batch);
      if (!this.isAwaitingLog) this.send(batch);
    }
    sent.attack = this.attack;
  }

  private get attack(): number {
    const { run } = this.board;
    return run.config.mode === VERSUS ? run.ledger().attack : 0;
  }

  private sendIfUrgent(): void {
    if (!this.board.run.playing || this.attack !== this.sent.attack) this.flush();
  }

  private restartFrom({ epoch, batch, clock, inputs }: BoardLog, taken: number): void {
    const board = new Board(this.untouched.clone());
    for (const input of inputs) board.repeat(input);
    board.tick(clock - board.clock);
    this.board = board;
    this.epoch = epoch;
    this.batches = batch;
    this.unconfirmed = [];
    this.taken = taken;
    this.sent = { inputs: inputs.length, clock, attack: this.attack };
  }
}
