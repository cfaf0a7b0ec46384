// Everything here is painted in tiles, with the origin on the track's surface in the middle of a tile.

import { CYAN, GOLD, LIME, RED } from '../../../engine/neon/palette.ts';
import { paintChequers, paintPortal, paintThorns } from '../../../engine/neon/prop-art.ts';
import { alpha, type Brush, disc, INK, linear, mix, polygon, withHalo } from '../../../engine/paint.ts';

export const SLAB_DEPTH = 0.52;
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

export function paintSpike(brush: Brush): void {
  paintThorns(brush);
  paintSlab(brush, RED);
}

export function paintTeleport(brush: Brush): void {
  paintPortal(brush);
  paintSlab(brush, CYAN);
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
