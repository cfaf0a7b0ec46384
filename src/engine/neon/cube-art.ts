import { alpha, type Brush, disc, INK, linear, polygon, withHalo } from '../paint.ts';
import { LIME } from './palette.ts';

export type Mood = 'calm' | 'blink' | 'thrilled' | 'tired';

function paintEyes(brush: Brush, mood: Mood): void {
  for (const x of [-0.13, 0.23]) {
    brush.beginPath();
    if (mood === 'calm') {
      brush.roundRect(x - 0.085, -0.23, 0.17, 0.27, 0.08);
      brush.fillStyle = INK;
      brush.fill();
      disc(brush, x + 0.025, -0.15, 0.04, '#ffffff');
      continue;
    }
    const arch = { blink: 0, thrilled: -0.22, tired: 0.12 }[mood];
    brush.moveTo(x - 0.09, -0.05);
    brush.quadraticCurveTo(x, -0.05 + arch, x + 0.09, -0.05);
    brush.stroke();
  }
}

function paintMouth(brush: Brush, mood: Mood): void {
  brush.beginPath();
  if (mood === 'thrilled') {
    brush.arc(0.05, 0.11, 0.17, 0, Math.PI);
    brush.fillStyle = INK;
    brush.fill();
    return;
  }
  brush.moveTo(-0.08, 0.2);
  brush.quadraticCurveTo(0.05, mood === 'tired' ? 0.15 : 0.31, 0.18, 0.2);
  brush.stroke();
}

/** The cube, centred on the origin. */
export function paintCube(brush: Brush, side: number, mood: Mood): void {
  brush.save();
  brush.scale(side, side);
  brush.beginPath();
  brush.roundRect(-0.5, -0.5, 1, 1, 0.16);
  brush.fillStyle = '#3f9c22';
  withHalo(brush, alpha(LIME, 0.85), 0.36, () => brush.fill());
  brush.lineWidth = 0.05;
  brush.strokeStyle = '#efffd9';
  brush.stroke();
  brush.beginPath();
  brush.roundRect(-0.43, -0.44, 0.86, 0.83, 0.11);
  brush.fillStyle = linear(brush, -0.3, -0.5, 0.2, 0.5, [
    [0, '#e2ffa6'],
    [0.45, LIME],
    [1, '#6fd436'],
  ]);
  brush.fill();
  brush.lineWidth = 0.065;
  brush.strokeStyle = INK;
  paintEyes(brush, mood);
  paintMouth(brush, mood);
  brush.restore();
}

export function paintShard(brush: Brush, size: number): void {
  polygon(brush, [
    [0.15 * size, 0.2 * size],
    [0.9 * size, 0.35 * size],
    [0.35 * size, 0.9 * size],
  ]);
  brush.fillStyle = LIME;
  brush.fill();
  brush.lineWidth = size / 12;
  brush.strokeStyle = '#efffd9';
  brush.stroke();
}

/** An outline that the cube leaves behind it in the air, centred on the origin. */
export function paintGhost(brush: Brush, side: number): void {
  brush.beginPath();
  brush.roundRect(-side / 2, -side / 2, side, side, side * 0.16);
  brush.fillStyle = alpha(LIME, 0.45);
  withHalo(brush, LIME, side * 0.3, () => brush.fill());
}

/** The sign for energy, centred on a point. */
export function paintBolt(brush: Brush, x: number, y: number, height: number, colour: string): void {
  const corners = [0.12, -0.5, -0.32, 0.08, -0.03, 0.08, -0.12, 0.5, 0.32, -0.1, 0.03, -0.1];
  polygon(
    brush,
    [0, 2, 4, 6, 8, 10].map((at) => [x + corners[at] * height, y + corners[at + 1] * height]),
  );
  brush.fillStyle = colour;
  brush.fill();
}
