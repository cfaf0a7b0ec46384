import type { Press, TimedInput } from '../../../../formats/replay.ts';
import { costOf, fewestKeys, type Key } from '../../coach/fewest-keys.ts';
import type { BlocksConfig } from '../../rules/config.ts';
import { blocks } from '../../rules/game.ts';
import type { Kind } from '../../rules/pieces.ts';
import type { BlocksEvent, BlocksState, LockEvent } from '../../rules/state.ts';
import { isCovered, type Well } from '../../rules/well.ts';

/** Noted in place of a press when a finger drags or taps the well. */
export const GESTURE = 'gesture';

const STEERING: readonly string[] = ['left', 'right', 'cw', 'ccw', 'flip'];

export interface GradedPiece {
  kind: Kind;
  /** Counted from 1. */
  number: number;
  /** The inputs and ticks that had passed when it locked. */
  endInput: number;
  endTick: number;
  /** All its presses, drops and holds too, and those that steered it. */
  presses: number;
  keys: Key[];
  /** Null for a piece under an overhang, which is exempt. */
  fewest: Key[] | null;
  faults: number;
}

/** A run as far as it has been played, or shown. */
export interface Recording {
  inputs(from: number): TimedInput[];
  presses(from: number): Press[];
}

/** Plays a run again beside its presses, and grades each piece that was played by keys or buttons alone. */
export class Grader {
  readonly pieces: GradedPiece[] = [];
  faults = 0;
  private presses = 0;
  private readonly state: BlocksState;
  private wellBefore: Well;
  private inputsMade = 0;
  private pressesRead = 0;
  private pending: { presses: number; keys: Key[]; isGesture: boolean } = { presses: 0, keys: [], isGesture: false };
  /** The press that the next input may come from. Any other shift is a repeat of a held key. */
  private justPressed = '';

  constructor(config: BlocksConfig, seed: string, rules: number) {
    this.state = blocks.start(config, seed, rules);
    this.wellBefore = this.state.well;
  }

  get keysPerPiece(): number {
    return this.presses / Math.max(this.pieces.length, 1);
  }

  isPast(ticks: number): boolean {
    return this.state.ticks > ticks;
  }

  catchUp(run: Recording, ticks: number): this {
    const [inputs, presses] = [run.inputs(this.inputsMade), run.presses(this.pressesRead)];
    if (this.pressesRead + presses.length === 0) return this;
    const [firstInput, firstPress] = [this.inputsMade, this.pressesRead];
    while (!this.state.ending) {
      const [press, input] = [presses.at(this.pressesRead - firstPress), inputs.at(this.inputsMade - firstInput)];
      if (press && press[0] <= this.state.ticks && press[1] <= this.inputsMade) this.press(press[2]);
      else if (input && input[0] <= this.state.ticks) this.make(input[1]);
      else if (this.state.ticks < ticks) blocks.tick?.(this.state, this.hear);
      else break;
    }
    return this;
  }

  private press(action: string): void {
    this.pressesRead++;
    this.justPressed = action;
    this.pending.presses++;
    this.pending.isGesture ||= action === GESTURE;
    if (STEERING.includes(action)) this.pending.keys.push(action as Key);
  }

  private make(input: string): void {
    const { keys } = this.pending;
    if ((input === 'left' || input === 'right') && input !== this.justPressed) {
      const pressed = keys.findLastIndex((key) => key.endsWith(input));
      if (pressed >= 0) keys[pressed] = `held-${input}`;
    }
    this.justPressed = '';
    this.inputsMade++;
    blocks.apply(this.state, input, this.hear);
  }

  private readonly hear = (event: BlocksEvent): void => {
    if (event.type === 'lock') this.grade(event);
    if (event.type === 'lock' || event.type === 'retake') this.pending = { presses: 0, keys: [], isGesture: false };
    if (event.type === 'lock' || event.type === 'retake' || event.type === 'rise') this.wellBefore = this.state.well;
  };

  private grade({ kind, cells }: LockEvent): void {
    const { presses, keys, isGesture } = this.pending;
    // Without a press, the coach played it, or a page that noted none.
    if (isGesture || presses === 0) return;
    const fewest = isCovered(this.wellBefore, cells) ? null : fewestKeys(kind, cells);
    const faults = fewest ? Math.max(costOf(keys) - fewest.length, 0) : 0;
    const { pieces: number, ticks: endTick } = this.state;
    this.pieces.push({ kind, number, endInput: this.inputsMade, endTick, presses, keys, fewest, faults });
    this.presses += presses;
    this.faults += faults;
  }
}
