import type { Design } from '../../../../editor/design.ts';
import { boardOf, type Point } from '../../rules/grid.ts';
import { EMPTY } from '../../rules/kinds.ts';
import type { Level } from '../../rules/level.ts';
import { advancedKind, cellsAlong, cellUnder, painted } from './edits.ts';

const LONG_PRESS_MS = 500;
/** A pointer that strays this many radii is dragging. */
const SLOP = 0.6;

export interface Hand {
  /** A kind, `EMPTY` for the eraser, or null. */
  tool: string | null;
  mirror: boolean;
}

interface Stroke {
  pointer: number;
  start: Point;
  last: Point;
  phase: 'pressed' | 'dragging' | 'held';
  timer: ReturnType<typeof setTimeout>;
}

/** Taps, drags and long presses on the grid, with points in radii. Each is one step of the history. */
export class Gestures {
  private stroke: Stroke | undefined;

  constructor(
    private readonly design: Design<Level>,
    private readonly hand: () => Hand,
  ) {}

  down(pointer: number, at: Point): void {
    if (this.stroke) return;
    const cell = cellUnder(this.design.level, at);
    const hold = (): void => {
      if (cell === undefined) return;
      stroke.phase = 'held';
      this.erase(cell);
    };
    const stroke: Stroke = { pointer, start: at, last: at, phase: 'pressed', timer: setTimeout(hold, LONG_PRESS_MS) };
    this.stroke = stroke;
    this.paintTo(stroke, at);
  }

  move(pointer: number, at: Point): void {
    const { stroke } = this;
    if (stroke?.pointer !== pointer || stroke.phase === 'held') return;
    if (stroke.phase === 'pressed' && Math.hypot(at.x - stroke.start.x, at.y - stroke.start.y) < SLOP) return;
    stroke.phase = 'dragging';
    clearTimeout(stroke.timer);
    this.paintTo(stroke, at);
  }

  up(pointer: number, at: Point): void {
    const { stroke } = this;
    if (stroke?.pointer !== pointer) return;
    this.move(pointer, at);
    const cell = cellUnder(this.design.level, stroke.start);
    if (stroke.phase === 'pressed' && cell !== undefined) this.tap(cell);
    this.cancel();
  }

  cancel(): void {
    clearTimeout(this.stroke?.timer);
    this.stroke = undefined;
  }

  tap(cell: number): void {
    this.set([cell], this.hand().tool ?? advancedKind(boardOf(this.design.level).kinds[cell]));
  }

  erase(cell: number): void {
    this.set([cell], EMPTY);
  }

  private paintTo(stroke: Stroke, at: Point): void {
    const { tool } = this.hand();
    if (tool !== null) this.set(cellsAlong(this.design.level, stroke.last, at), tool);
    stroke.last = at;
  }

  private set(cells: readonly number[], kind: string): void {
    const { level } = this.design;
    // A tap on an empty cell changes nothing, so it must not empty the mirrored one either.
    const { tool, mirror } = this.hand();
    const idle = tool === null && kind === EMPTY && cells.every((cell) => boardOf(level).kinds[cell] === EMPTY);
    if (!idle) this.design.edit({ level: painted(level, cells, kind, mirror) }, this.stroke);
  }
}
