// Without a GPU, copying a whole canvas onto whole pixels costs next to nothing, while paths, gradients and parts of
// a canvas are slow. So what is large or frequent is painted ahead, and brought up to the hour a little at a time.
import { alpha, type Brush, linear, type Painter, paintCanvas } from '../../../../engine/paint.ts';
import { type Daylight, lightSide, shadeShare } from './daylight.ts';
import type { Shot } from './shot.ts';

const RIM = 4;

/** A picture that is painted round its middle, in world pixels. */
export class Cutout {
  private readonly plain = document.createElement('canvas');
  private shown = this.plain;
  /** When it last took the light of the hour. */
  litAt: Pick<Shot, 'ticks' | 'daylight'> | undefined;

  constructor(
    width: number,
    height: number,
    private readonly zoom: number,
    paint?: (brush: Brush) => void,
  ) {
    const even = (length: number): number => 2 * Math.ceil((length * zoom) / 2);
    paintCanvas(this.plain, even(width), even(height), 1, () => undefined);
    if (paint) this.repaint(paint);
  }

  repaint(paint: (brush: Brush) => void): void {
    const { width, height } = this.plain;
    const brush = this.plain.getContext('2d');
    if (!brush) return;
    brush.clearRect(0, 0, width, height);
    brush.save();
    brush.setTransform(this.zoom, 0, 0, this.zoom, width / 2, height / 2);
    paint(brush);
    brush.restore();
  }

  /** From now on it is shown mixed with this colour. */
  wash(colour: string, share: number): void {
    this.veil((brush, width, height) => {
      brush.fillStyle = alpha(colour, share);
      brush.fillRect(0, 0, width, height);
    });
  }

  /** Lights it as a round thing: a bright rim towards the sun or the moon, and shade that deepens away from there. */
  model(daylight: Daylight): void {
    const [share, side] = [shadeShare(daylight), lightSide(daylight)];
    this.veil((brush, width, height) => {
      brush.fillStyle = alpha(daylight.haze, 0.22 + 0.55 * share);
      brush.fillRect(0, 0, width, height);
      brush.globalCompositeOperation = 'destination-out';
      brush.drawImage(this.plain, Math.round(-side * RIM * this.zoom), Math.round(0.7 * RIM * this.zoom));
      brush.globalCompositeOperation = 'destination-over';
      brush.fillStyle = linear(brush, width * (0.5 + 0.3 * side), height * 0.15, width / 2, height * 0.8, [
        [0, alpha(daylight.glow, share)],
        [1, alpha(daylight.shade, Math.min(1, 1.15 * share))],
      ]);
      brush.fillRect(0, 0, width, height);
    });
  }

  /** Shows it under whatever is painted here, in device pixels, cut to its own shape. */
  private veil(paint: Painter): void {
    const { width, height } = this.plain;
    if (this.shown === this.plain) this.shown = Object.assign(document.createElement('canvas'), { width, height });
    const brush = this.shown.getContext('2d');
    if (!brush) return;
    brush.clearRect(0, 0, width, height);
    brush.save();
    paint(brush, width, height);
    brush.globalCompositeOperation = 'destination-atop';
    brush.drawImage(this.plain, 0, 0);
    brush.restore();
  }

  /** Whole pixels are kept to only at the zoom and size that it was painted for. */
  stamp(brush: Brush, x: number, y: number, size = 1): void {
    const { shown, zoom } = this;
    const [width, height] = [shown.width * size, shown.height * size];
    const [left, top] = [Math.round(x * zoom) - width / 2, Math.round(y * zoom) - height / 2];
    brush.drawImage(shown, left / zoom, top / zoom, width / zoom, height / zoom);
  }
}

/** Light that is out by this share of a day would show, as after a seek. */
const STALEST = 0.12;

/** The same, and a change too small to see, as differences of colour. */
const STALEST_COLOUR = 90;
const LEAST_CHANGE = 3;

/** The most that a channel of the air's colours differs by. */
function difference(now: Daylight, then: Daylight = now): number {
  let most = 0;
  for (const part of ['zenith', 'sky', 'haze', 'hills'] as const) {
    const [one, other] = [Number.parseInt(now[part].slice(1), 16), Number.parseInt(then[part].slice(1), 16)];
    for (const shift of [0, 8, 16]) most = Math.max(most, Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)));
  }
  return most;
}

/** Spreads the relighting of many cutouts over frames. */
export class Rota {
  private ticks = Number.NaN;
  private left = 0;

  constructor(
    private readonly perFrame: number,
    private readonly ticksBetween: number,
    /** What the wind moves is due even in a steady light. */
    private readonly moves = false,
  ) {}

  /** Whether to relight this one now. If so, it is noted as done. */
  isDue(cutout: Cutout, { ticks, daylight }: Shot): boolean {
    if (ticks !== this.ticks) [this.ticks, this.left] = [ticks, this.perFrame];
    const { litAt } = cutout;
    const drift = litAt ? Math.abs(daylight.phase - litAt.daylight.phase) : 0.5;
    const change = difference(daylight, litAt?.daylight);
    const stale = Math.min(drift, 1 - drift) > STALEST || change > STALEST_COLOUR;
    if (!stale && !this.moves && change < LEAST_CHANGE) return false;
    if (!stale && litAt && (Math.abs(ticks - litAt.ticks) < this.ticksBetween || this.left-- <= 0)) return false;
    cutout.litAt = { ticks, daylight };
    return true;
  }

  shade(cutout: Cutout, shot: Shot, colourOf = (daylight: Daylight): string => daylight.shade): void {
    if (this.isDue(cutout, shot)) cutout.wash(colourOf(shot.daylight), shadeShare(shot.daylight));
  }
}
