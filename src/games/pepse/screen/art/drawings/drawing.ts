// Flat art as data: SVG paths that are filled in order, each with one of a few tones. In a drawing, y grows upward.
import type { Brush } from '../../../../../engine/paint.ts';

export type Part = readonly [tone: number, path: string];
export type Drawing = readonly Part[];

const parsed = new WeakMap<Part, Path2D>();

export function oval(x: number, y: number, across: number, up = across): string {
  return `M${x - across} ${y}a${across} ${up} 0 1 0 ${2 * across} 0a${across} ${up} 0 1 0 ${-2 * across} 0z`;
}

/** A rectangle that stands with the middle of its base at x, y. */
export function box(x: number, y: number, width: number, height: number): string {
  return `M${x - width / 2} ${y}v${height}h${width}v${-height}z`;
}

/** The same with a round top: a door or a window. */
export function doorway(x: number, y: number, width: number, height: number): string {
  return `M${x - width / 2} ${y}v${height - width / 2}a${width / 2} ${width / 2} 0 0 0 ${width} 0V${y}z`;
}

export function each<Item>(items: readonly Item[], path: (item: Item, index: number) => string): string {
  return items.map(path).join('');
}

export interface Placing {
  x: number;
  y: number;
  scale: number;
  /** Its width against its height. -1 mirrors it. */
  stretch?: number;
  /** How far its top leans to the right, against its height. */
  lean?: number;
}

/** Parts whose tone is missing are left out. */
export function paintDrawing(
  brush: Brush,
  drawing: Drawing,
  tones: readonly (string | undefined)[],
  { x, y, scale, stretch = 1, lean = 0 }: Placing,
): void {
  brush.save();
  brush.transform(scale * stretch, 0, scale * lean, -scale, x, y);
  for (const part of drawing) {
    const tone = tones[part[0]];
    if (tone === undefined) continue;
    let path = parsed.get(part);
    if (!path) {
      path = new Path2D(part[1]);
      parsed.set(part, path);
    }
    brush.fillStyle = tone;
    brush.fill(path);
  }
  brush.restore();
}
