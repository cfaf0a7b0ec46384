// The tank and its cannon. Lengths are in bubble radii: the brush is scaled to them.
import { alpha, type Brush, disc, glow, linear, mix, radial, withHalo } from '../../../engine/paint.ts';
import { CANNON_Y, FIELD_HEIGHT, type Point, ROW_HEIGHT } from '../rules/grid.ts';
import { PINK } from './bubble-art.ts';

const HULL = '#191a45';
export const LINE_RED = '#ff4d66';
export const BARREL_LENGTH = 3.3;

/** Where a bubble waits, and its size. Place 0 is in the cannon, and the next comes from its left. */
export function queuePlace(width: number, place: number): Point & { radius: number } {
  if (place === 0) return { x: width, y: CANNON_Y, radius: 1 };
  const radius = Math.min(0.78, (width - 2.9) / 6.4);
  return { x: width - 2.6 - (place * 2.1 - 1) * radius, y: FIELD_HEIGHT - 0.35 - radius, radius };
}

/** Just under the last row that is allowed. */
export function lineY(line: number): number {
  return 2.08 + ROW_HEIGHT * (line - 1);
}

export function paintTank(brush: Brush, width: number, line: number | null, colour = PINK): void {
  brush.beginPath();
  brush.roundRect(-0.12, -0.12, 2 * width + 0.24, FIELD_HEIGHT + 0.24, 0.8);
  brush.fillStyle = linear(brush, 0, 0, 0, FIELD_HEIGHT, [
    [0, '#070b2aa6'],
    [0.7, '#070b2a80'],
    [1, '#0b082899'],
  ]);
  brush.fill();
  brush.lineWidth = 0.16;
  brush.strokeStyle = mix(colour, '#ffffff', 0.15);
  withHalo(brush, colour, 0.9, () => brush.stroke());
  glow(brush, width, CANNON_Y, 6, colour, 0.3);
  const [next, last] = [queuePlace(width, 1), queuePlace(width, 3)];
  const half = last.radius + 0.16;
  brush.beginPath();
  brush.roundRect(last.x - half, last.y - half, next.x - last.x + 2 * half + 1.5, 2 * half, half);
  brush.fillStyle = alpha(HULL, 0.85);
  brush.fill();
  brush.lineWidth = 0.07;
  brush.strokeStyle = alpha(colour, 0.6);
  brush.stroke();
  if (line === null) return;
  brush.beginPath();
  brush.moveTo(0.4, lineY(line));
  brush.lineTo(2 * width - 0.4, lineY(line));
  brush.setLineDash([0.55, 0.45]);
  brush.lineWidth = 0.11;
  brush.strokeStyle = LINE_RED;
  withHalo(brush, LINE_RED, 0.5, () => brush.stroke());
  brush.setLineDash([]);
}

function metal(brush: Brush, half: number, colour: string): CanvasGradient {
  return linear(brush, -half, 0, half, 0, [
    [0, mix(colour, HULL, 0.55)],
    [0.28, mix(colour, '#ffffff', 0.55)],
    [0.55, colour],
    [1, mix(colour, HULL, 0.7)],
  ]);
}

function band(brush: Brush, top: number, half: number, tall: number, colour: string): void {
  brush.beginPath();
  brush.roundRect(-half, top, 2 * half, tall, 0.22);
  brush.fillStyle = metal(brush, half, colour);
  brush.fill();
  brush.lineWidth = 0.06;
  brush.strokeStyle = HULL;
  brush.stroke();
}

/** It points up from its pivot, which is at the origin. */
export function paintBarrel(brush: Brush): void {
  band(brush, -BARREL_LENGTH + 0.2, 0.98, BARREL_LENGTH, PINK);
  band(brush, -2.15, 1.07, 0.3, '#ffcf7a');
  band(brush, -BARREL_LENGTH, 1.2, 0.6, '#ffcf7a');
}

/** A scallop shell around the pivot, with a porthole for the loaded bubble. */
export function paintShell(brush: Brush): void {
  for (const rib of [-4, 4, -3, 3, -2, 2, -1, 1, 0]) {
    brush.save();
    brush.translate(0, 0.95);
    brush.rotate(rib * 0.375);
    brush.beginPath();
    brush.ellipse(0, -1.4, 0.52, 1.25, 0, 0, Math.PI * 2);
    brush.fillStyle = linear(brush, 0, -2.7, 0, -0.8, [
      [0, '#ffe3f1'],
      [0.35, PINK],
      [1, '#8d2a74'],
    ]);
    brush.fill();
    brush.lineWidth = 0.06;
    brush.strokeStyle = '#6d1f63';
    brush.stroke();
    brush.restore();
  }
  band(brush, 1.2, 2.1, 0.5, '#ffcf7a');
  const brass = radial(brush, -0.5, -0.7, 2.2, [
    [0, '#fff3cf'],
    [1, '#c47a35'],
  ]);
  disc(brush, 0, 0, 1.36, '#6d1f63');
  disc(brush, 0, 0, 1.3, brass);
  disc(brush, 0, 0, 1.08, HULL);
}
