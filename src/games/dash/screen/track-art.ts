// Everything here is painted in tiles, with the origin on the track's surface in the middle of a tile.
import {
  alpha,
  type Brush,
  disc,
  glow,
  INK,
  linear,
  mix,
  polygon,
  TURN,
  WARM_WHITE,
  withHalo,
} from '../../../engine/paint.ts';
import { CYAN, GOLD, LIME, RED } from './palette.ts';

export const SLAB_DEPTH = 0.52;
export const PORTAL_MIDDLE = 0.58;
export const GATE_HEIGHT = 1.75;

function slabPath(brush: Brush): void {
  brush.beginPath();
  brush.roundRect(-0.47, 0, 0.94, SLAB_DEPTH, 0.08);
}

function paintEdge(brush: Brush, colour: string): void {
  brush.beginPath();
  brush.roundRect(-0.47, -0.01, 0.94, 0.075, 0.04);
  brush.fillStyle = mix(colour, '#ffffff', 0.3);
  withHalo(brush, colour, 0.24, () => brush.fill());
}

function paintSlab(brush: Brush, colour: string): void {
  slabPath(brush);
  brush.fillStyle = linear(brush, 0, 0, 0, SLAB_DEPTH, [
    [0, mix(INK, colour, 0.42)],
    [0.45, mix(INK, colour, 0.15)],
    [1, mix(INK, colour, 0.06)],
  ]);
  brush.fill();
  brush.lineWidth = 0.018;
  brush.strokeStyle = alpha(colour, 0.45);
  brush.stroke();
  paintEdge(brush, colour);
}

export function paintFloor(brush: Brush): void {
  paintSlab(brush, LIME);
}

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

export function paintSpike(brush: Brush): void {
  paintThorn(brush, -0.28, 0.16, 0.36);
  paintThorn(brush, 0.28, 0.16, 0.36);
  paintThorn(brush, 0, 0.26, 0.68);
  paintSlab(brush, RED);
}

export function paintTeleport(brush: Brush): void {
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
  paintSlab(brush, CYAN);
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

/** The line under the track from a teleport to where it carries, `span` tiles on. */
export function paintConduit(brush: Brush, span: number, depth: number, colour: string): void {
  const top = SLAB_DEPTH + 0.07;
  const end = span - 0.14;
  brush.beginPath();
  brush.moveTo(0.14, top);
  brush.arcTo(0.14, top + depth, end, top + depth, 0.16);
  brush.arcTo(end, top + depth, end, top, 0.16);
  brush.lineTo(end, top + 0.08);
  brush.lineWidth = 0.03;
  brush.strokeStyle = alpha(colour, 0.75);
  withHalo(brush, colour, 0.1, () => brush.stroke());
  disc(brush, 0.14, top, 0.045, colour);
  polygon(brush, [
    [end - 0.085, top + 0.1],
    [end, top - 0.04],
    [end + 0.085, top + 0.1],
  ]);
  brush.fill();
}

function paintChequers(brush: Brush, left: number, top: number, columns: number, rows: number, side: number): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      brush.fillStyle = (row + column) % 2 ? INK : WARM_WHITE;
      brush.fillRect(left + column * side, top + row * side, side, side);
    }
  }
}

/** The gate over the last tile. */
export function paintGate(brush: Brush): void {
  brush.fillStyle = linear(brush, 0, -GATE_HEIGHT, 0, 0, [
    [0, alpha(GOLD, 0.04)],
    [1, alpha(GOLD, 0.42)],
  ]);
  brush.fillRect(-0.47, -GATE_HEIGHT, 0.94, GATE_HEIGHT);
  paintChequers(brush, -0.48, -GATE_HEIGHT, 6, 2, 0.16);
  brush.beginPath();
  brush.moveTo(-0.48, 0);
  brush.arcTo(-0.48, -GATE_HEIGHT, 0, -GATE_HEIGHT, 0.06);
  brush.arcTo(0.48, -GATE_HEIGHT, 0.48, 0, 0.06);
  brush.lineTo(0.48, 0);
  brush.lineWidth = 0.06;
  brush.strokeStyle = GOLD;
  withHalo(brush, GOLD, 0.25, () => brush.stroke());
}

export function paintFinish(brush: Brush): void {
  paintSlab(brush, GOLD);
}

/** How high the arc of a hop goes, in tiles. */
export function hopHeight(hop: number): number {
  return 0.72 + 0.38 * hop;
}

/** The height of a hop's arc, `share` of the way along. */
export function arcAt(hop: number, share: number): number {
  return 4 * hopHeight(hop) * share * (1 - share);
}

/** A dotted arc from the origin. */
export function paintArc(brush: Brush, hop: number, colour: string, thickness: number): void {
  brush.beginPath();
  brush.moveTo(0, 0);
  brush.quadraticCurveTo(hop / 2, -2 * hopHeight(hop), hop, 0);
  brush.setLineDash([0.001, 0.17]);
  brush.lineWidth = thickness;
  brush.strokeStyle = colour;
  withHalo(brush, colour, 0.12, () => brush.stroke());
  brush.setLineDash([]);
}
