// Everything here is painted in tiles, with the origin on the ground in the middle of a tile.
import { alpha, type Brush, glow, INK, linear, polygon, TURN, WARM_WHITE, withHalo } from '../paint.ts';
import { CYAN, RED } from './palette.ts';

export const PORTAL_MIDDLE = 0.58;

function paintThorn(brush: Brush, x: number, halfWidth: number, height: number): void {
  const tip = [x, -height];
  polygon(brush, [[x - halfWidth, 0], tip, [x + halfWidth, 0]]);
  brush.fillStyle = linear(brush, 0, -height, 0, 0, [
    [0, RED],
    [1, '#3a0c22'],
  ]);
  withHalo(brush, alpha(RED, 0.8), 0.2, () => brush.fill());
  brush.lineWidth = 0.032;
  brush.strokeStyle = '#ffc2ca';
  brush.stroke();
  polygon(brush, [[x, 0], tip, [x + halfWidth, 0]]);
  brush.fillStyle = alpha(INK, 0.35);
  brush.fill();
}

export function paintThorns(brush: Brush): void {
  paintThorn(brush, -0.28, 0.16, 0.36);
  paintThorn(brush, 0.28, 0.16, 0.36);
  paintThorn(brush, 0, 0.26, 0.68);
}

export function paintPortal(brush: Brush): void {
  glow(brush, 0, -PORTAL_MIDDLE, 0.72, CYAN, 0.4);
  brush.beginPath();
  brush.ellipse(0, -PORTAL_MIDDLE, 0.3, 0.5, 0, 0, TURN);
  brush.fillStyle = linear(brush, -0.3, 0, 0.3, 0, [
    [0, '#061a3d'],
    [1, '#1573b8'],
  ]);
  brush.fill();
  for (const [width, colour] of [
    [0.09, CYAN],
    [0.03, '#ffffff'],
  ] as const) {
    brush.lineWidth = width;
    brush.strokeStyle = colour;
    withHalo(brush, CYAN, 0.2, () => brush.stroke());
  }
}

/** The arrows inside a portal, centred on the origin. */
export function paintChevrons(brush: Brush): void {
  brush.lineWidth = 0.055;
  brush.strokeStyle = '#e6fbff';
  for (const x of [-0.12, 0.03]) {
    brush.beginPath();
    brush.moveTo(x, -0.14);
    brush.lineTo(x + 0.1, 0);
    brush.lineTo(x, 0.14);
    brush.stroke();
  }
}

export function paintChequers(
  brush: Brush,
  left: number,
  top: number,
  columns: number,
  rows: number,
  side: number,
): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      brush.fillStyle = (row + column) % 2 ? INK : WARM_WHITE;
      brush.fillRect(left + column * side, top + row * side, side, side);
    }
  }
}
