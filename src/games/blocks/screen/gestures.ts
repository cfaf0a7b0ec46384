export interface Touch {
  x: number;
  y: number;
  /** In milliseconds. */
  time: number;
}

const TAP_PIXELS = 10;
const TAP_MS = 350;
/** A flick is judged by the finger's last moments. */
const FLICK_MS = 90;
const FLICK_PIXELS = 24;
const FLICK_PIXELS_PER_MS = 0.5;

/** One finger, from down to up: a drag moves the piece, a tap turns it, a flick drops or holds it. */
export class Gesture {
  private recent: Touch[];
  private wandered = false;
  private across = 0;
  private down = 0;

  constructor(
    private readonly start: Touch,
    /** How far the finger goes for one cell. */
    private readonly step: number,
    private readonly tapTurn: 'cw' | 'ccw',
  ) {
    this.recent = [start];
  }

  move(touch: Touch): string[] {
    const last = this.recent[this.recent.length - 1];
    const [dx, dy] = [touch.x - last.x, touch.y - last.y];
    this.recent = [...this.recent.filter((seen) => touch.time - seen.time <= FLICK_MS), touch];
    this.wandered ||= Math.hypot(touch.x - this.start.x, touch.y - this.start.y) > TAP_PIXELS;
    // Thumbs move in arcs. Only the main direction counts, or a flick down would slip into the next column.
    if (Math.abs(dx) > Math.abs(dy)) this.across += dx;
    else this.down = Math.max(0, this.down + dy);
    const columns = Math.trunc(this.across / this.step);
    const rows = Math.trunc(this.down / this.step);
    this.across -= columns * this.step;
    this.down -= rows * this.step;
    return [...new Array(Math.abs(columns)).fill(columns < 0 ? 'left' : 'right'), ...new Array(rows).fill('down')];
  }

  end(touch: Touch): string[] {
    if (!this.wandered) return touch.time - this.start.time <= TAP_MS ? [this.tapTurn] : [];
    const from = this.recent.find((seen) => touch.time - seen.time <= FLICK_MS) ?? touch;
    const [dx, dy] = [touch.x - from.x, touch.y - from.y];
    const far = Math.abs(dy) >= Math.max(FLICK_PIXELS, Math.abs(dx), FLICK_PIXELS_PER_MS * (touch.time - from.time));
    return far ? [dy > 0 ? 'drop' : 'hold'] : [];
  }
}
