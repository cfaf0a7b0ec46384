import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { type Brush, type Painter, paintCanvas } from '../../../../stage/paint.ts';
import type { Spot } from '../../rules/state.ts';
import { columnAt, DRAW, type World } from '../../rules/world.ts';
import type { Daylight } from './daylight.ts';

/**
 * One picture of the world. The brush counts world pixels from the top left corner, with y downward, so that
 * a far place is drawn with numbers as small as a near one.
 */
export interface Shot {
  brush: Brush;
  world: World;
  width: number;
  height: number;
  /** The world's x at the left edge, and its y at the top edge. */
  left: number;
  top: number;
  /** Device pixels in a world pixel. */
  zoom: number;
  /** With a fraction, between ticks. */
  ticks: number;
  daylight: Daylight;
  parallax: boolean;
}

const PURPOSES = [
  'hill',
  'conifer',
  'star',
  'cloud',
  'bird',
  'shade',
  'tuft',
  'species',
  'clump',
  'leaf',
  'life',
  'firefly',
] as const;

/** A fraction that is fixed for this world and thing. `trait` numbers the several that one thing needs. */
export function chance(world: World, purpose: (typeof PURPOSES)[number], index: number, trait = 0): number {
  return world.draw(DRAW.scenery + PURPOSES.indexOf(purpose), index, trait);
}

export function onScreen({ left, top }: Shot, { x, y }: Spot): Spot {
  return { x: x - left, y: top - y };
}

export function secondsOf({ ticks }: Shot): number {
  return ticks / TICKS_PER_SECOND;
}

/** The first and last column in the picture, with some more on either side. */
export function columnsIn({ left, width }: Shot, margin: number): [first: number, last: number] {
  return [columnAt(left) - margin, columnAt(left + width) + margin];
}

/** A row of square pictures, painted once and then copied onto whole device pixels, which is quick without a GPU. */
export class Sheet {
  private readonly cell: number;
  private readonly plain: HTMLCanvasElement;
  private shown: HTMLCanvasElement;

  /** `paint` draws one frame round the origin, in world pixels. */
  constructor(
    size: number,
    frames: number,
    private readonly zoom: number,
    paint: (brush: Brush, frame: number) => void,
  ) {
    const cell = Math.ceil(size * zoom);
    const paintAll: Painter = (brush) => {
      for (let frame = 0; frame < frames; frame++) {
        brush.setTransform(zoom, 0, 0, zoom, (frame + 0.5) * cell, cell / 2);
        paint(brush, frame);
      }
    };
    this.cell = cell;
    this.plain = paintCanvas(document.createElement('canvas'), cell * frames, cell, 1, paintAll);
    this.shown = this.plain;
  }

  /** From now on the pictures are mixed with this colour. */
  wash(colour: string, share: number): void {
    const { width, height } = this.plain;
    if (this.shown === this.plain) this.shown = Object.assign(document.createElement('canvas'), { width, height });
    const brush = this.shown.getContext('2d');
    if (!brush) return;
    brush.save();
    brush.clearRect(0, 0, width, height);
    brush.drawImage(this.plain, 0, 0);
    brush.globalCompositeOperation = 'source-atop';
    brush.globalAlpha = share;
    brush.fillStyle = colour;
    brush.fillRect(0, 0, width, height);
    brush.restore();
  }

  stamp(brush: Brush, frame: number, x: number, y: number): void {
    const { cell, zoom } = this;
    const [left, top] = [Math.round(x * zoom - cell / 2) / zoom, Math.round(y * zoom - cell / 2) / zoom];
    brush.drawImage(this.shown, frame * cell, 0, cell, cell, left, top, cell / zoom, cell / zoom);
  }
}
