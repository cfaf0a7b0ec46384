// Everything here is painted in tiles, with the origin in the middle of a tile.
import { paintCube } from '../../../engine/neon/cube-art.ts';
import { GOLD, LIME, type Sky } from '../../../engine/neon/palette.ts';
import {
  PORTAL_MIDDLE,
  paintChequers,
  paintChevrons,
  paintPortal,
  paintThorns,
} from '../../../engine/neon/prop-art.ts';
import { alpha, type Brush, disc, glow, INK, linear, mix, polygon, TURN, withHalo } from '../../../engine/paint.ts';
import { BLOCK, HANGING_SPIKE, ORB, PAD, PORTALS, ROWS, SPIKE, TELEPORT } from '../rules/level.ts';
import { TILES_PER_BAR, TILES_PER_BEAT } from '../rules/tempo.ts';

export const FLOOR_DEPTH = 0.6;
const PINK = '#ff8ad4';

export const PORTAL_COLOURS: Record<string, string> = {
  [PORTALS.up]: GOLD,
  [PORTALS.down]: '#66b8ff',
  [PORTALS.ship]: PINK,
  [PORTALS.cube]: LIME,
};

export function at(brush: Brush, x: number, y: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  paint();
  brush.restore();
}

function paintBlock(brush: Brush, { deep, light }: Sky): void {
  brush.beginPath();
  brush.roundRect(-0.475, -0.475, 0.95, 0.95, 0.09);
  brush.fillStyle = linear(brush, 0, -0.5, 0, 0.5, [
    [0, mix(INK, light, 0.42)],
    [1, mix(deep, light, 0.1)],
  ]);
  brush.fill();
  brush.lineWidth = 0.05;
  brush.strokeStyle = mix(light, '#ffffff', 0.4);
  brush.stroke();
  brush.beginPath();
  brush.roundRect(-0.24, -0.24, 0.48, 0.48, 0.06);
  brush.fillStyle = alpha(INK, 0.45);
  brush.fill();
}

function strokeChevron(brush: Brush, y: number, halfWidth: number): void {
  brush.beginPath();
  brush.moveTo(-halfWidth, y + halfWidth * 0.7);
  brush.lineTo(0, y);
  brush.lineTo(halfWidth, y + halfWidth * 0.7);
  brush.stroke();
}

function paintPad(brush: Brush): void {
  brush.beginPath();
  brush.ellipse(0, 0.5, 0.46, 0.24, 0, TURN / 2, TURN);
  brush.fillStyle = mix(GOLD, '#ffffff', 0.25);
  withHalo(brush, GOLD, 0.3, () => brush.fill());
  brush.lineWidth = 0.07;
  for (const [y, opacity] of [
    [-0.02, 0.9],
    [-0.28, 0.45],
  ]) {
    brush.strokeStyle = alpha(GOLD, opacity);
    strokeChevron(brush, y, 0.22);
  }
}

function paintOrb(brush: Brush): void {
  glow(brush, 0, 0, 0.78, GOLD, 0.6);
  disc(brush, 0, 0, 0.27, GOLD);
  disc(brush, -0.05, -0.05, 0.15, '#fff8e0');
  brush.beginPath();
  brush.arc(0, 0, 0.46, 0, TURN);
  brush.lineWidth = 0.06;
  brush.strokeStyle = '#fff3c4';
  brush.stroke();
}

export function paintShip(brush: Brush): void {
  at(brush, 0, -0.17, () => paintCube(brush, 0.52, 'calm'));
  polygon(brush, [
    [-0.62, -0.2],
    [-0.36, 0.02],
    [0.34, 0.02],
    [0.7, 0.2],
    [0.36, 0.44],
    [-0.5, 0.44],
  ]);
  brush.fillStyle = linear(brush, 0, 0, 0, 0.44, [
    [0, PINK],
    [1, '#8a2a78'],
  ]);
  withHalo(brush, PINK, 0.2, () => brush.fill());
  brush.lineWidth = 0.045;
  brush.strokeStyle = '#ffe6f5';
  brush.stroke();
}

/** What a portal does, as a sign that needs no colour. */
export function paintPortalSign(brush: Brush, portal: string): void {
  disc(brush, 0, 0, 0.46, INK);
  brush.lineWidth = 0.07;
  brush.strokeStyle = PORTAL_COLOURS[portal];
  brush.stroke();
  brush.save();
  brush.scale(0.55, portal === PORTALS.down ? -0.55 : 0.55);
  brush.lineWidth = 0.17;
  if (portal === PORTALS.ship) paintShip(brush);
  else if (portal === PORTALS.cube) paintCube(brush, 0.85, 'calm');
  else for (const y of [-0.38, 0.04]) strokeChevron(brush, y, 0.4);
  brush.restore();
}

function paintBeam(brush: Brush, colour: string): void {
  brush.fillStyle = linear(brush, -0.7, 0, 0.7, 0, [
    [0, alpha(colour, 0)],
    [0.5, alpha(colour, 0.45)],
    [1, alpha(colour, 0)],
  ]);
  brush.fillRect(-0.7, -ROWS / 2, 1.4, ROWS);
  brush.fillStyle = mix(colour, '#ffffff', 0.5);
  brush.fillRect(-0.03, -ROWS / 2, 0.06, ROWS);
}

/** A portal fills its column. The origin is half way up. */
export function paintPortalColumn(brush: Brush, portal: string): void {
  paintBeam(brush, PORTAL_COLOURS[portal]);
  for (const y of [-2.5, 0, 2.5]) at(brush, 0, y, () => paintPortalSign(brush, portal));
}

export function paintFinishColumn(brush: Brush): void {
  paintBeam(brush, GOLD);
  paintChequers(brush, -0.25, -ROWS / 2, 2, ROWS * 4, 0.25);
}

export function paintRestartColumn(brush: Brush): void {
  paintBeam(brush, LIME);
}

/** Any cell but a portal. A pad lies on the side that gravity pulls to. */
export function paintCell(brush: Brush, cell: string, flipped: boolean, sky: Sky): void {
  if (cell === HANGING_SPIKE || (cell === PAD && flipped)) brush.scale(1, -1);
  if (cell === BLOCK) paintBlock(brush, sky);
  else if (cell === SPIKE || cell === HANGING_SPIKE) at(brush, 0, 0.5, () => paintThorns(brush));
  else if (cell === PAD) paintPad(brush);
  else if (cell === ORB) paintOrb(brush);
  else if (cell === TELEPORT) {
    at(brush, 0, PORTAL_MIDDLE, () => paintPortal(brush));
    paintChevrons(brush);
  }
}

/** Marks where a press is meant. */
export function paintNote(brush: Brush, colour = '#ffffff'): void {
  brush.beginPath();
  brush.ellipse(-0.07, 0.15, 0.14, 0.105, -0.4, 0, TURN);
  brush.fillStyle = colour;
  withHalo(brush, colour, 0.2, () => brush.fill());
  brush.beginPath();
  brush.moveTo(0.045, 0.13);
  brush.lineTo(0.045, -0.3);
  brush.quadraticCurveTo(0.1, -0.14, 0.23, -0.1);
  brush.lineWidth = 0.055;
  brush.strokeStyle = colour;
  brush.stroke();
}

/** A bar of floor with a mark on each beat. The origin is on its surface, under the middle of its first tile. */
export function paintFloorBar(brush: Brush, { light }: Sky): void {
  brush.fillStyle = linear(brush, 0, 0, 0, FLOOR_DEPTH, [
    [0, mix(INK, light, 0.38)],
    [1, mix(INK, light, 0.08)],
  ]);
  brush.fillRect(-0.5, 0, TILES_PER_BAR, FLOOR_DEPTH);
  brush.fillStyle = mix(light, '#ffffff', 0.5);
  brush.fillRect(-0.5, 0, TILES_PER_BAR, 0.06);
  for (let tile = 0; tile < TILES_PER_BAR; tile += TILES_PER_BEAT / 2) {
    const size = tile === 0 ? 0.19 : tile % TILES_PER_BEAT === 0 ? 0.13 : 0.05;
    polygon(brush, [
      [tile, 0.33 - size],
      [tile + size, 0.33],
      [tile, 0.33 + size],
      [tile - size, 0.33],
    ]);
    brush.fill();
  }
}
