import { Random } from '../../../core/random.ts';
import { alpha, linear, type Painter, withHalo } from '../../../engine/paint.ts';
import {
  boltPoints,
  gateRing,
  gateSwirl,
  kMine,
  L_COLOUR,
  lMine,
  paintAt,
  paintNebula,
  SHIP_COLOUR,
  ship,
  star,
  VIOLET,
} from './art.ts';

export const paintPoster: Painter = (brush, width, height) => {
  paintNebula(brush, width, height);
  const unit = Math.min(height / 4.4, width / 7);
  brush.translate(width / 2, height / 2);
  brush.scale(unit, unit);

  brush.beginPath();
  for (let line = -12.5; line < 13; line++) {
    brush.rect(line, -13, 0, 26);
    brush.rect(-13, line, 26, 0);
  }
  brush.lineWidth = 1 / unit;
  brush.strokeStyle = alpha(VIOLET, 0.14);
  brush.stroke();

  for (const [x, y] of [
    [-3, -1],
    [1, 1],
    [-5, 1],
    [0, -1.9],
    [4, 1],
    [-6, -1],
    [6, 0],
    [3, 2],
  ])
    paintAt(brush, kMine, x, y, 1, x);
  for (const [x, y] of [
    [1, -1.45],
    [3.25, 0.15],
    [3.9, -1.5],
  ])
    paintAt(brush, star, x, y, 0.9);
  for (const piece of [gateRing, gateSwirl]) paintAt(brush, piece, 2.3, -0.8, 2.1);

  brush.beginPath();
  brush.moveTo(-4.2, 2);
  brush.lineTo(-1, 0.6);
  brush.lineWidth = 0.22;
  brush.strokeStyle = linear(brush, -4.2, 2, -1, 0.6, [
    [0, alpha(SHIP_COLOUR, 0)],
    [1, alpha(SHIP_COLOUR, 0.7)],
  ]);
  brush.stroke();

  const random = Random.fromSeed('bolt');
  brush.beginPath();
  for (const [x, y] of boltPoints([-2, -1], [-2, 1], 0.2, () => random.fraction())) brush.lineTo(x, y);
  brush.lineWidth = 0.05;
  brush.strokeStyle = '#fffbe0';
  withHalo(brush, L_COLOUR, 0.25, () => brush.stroke());
  paintAt(brush, lMine, -2, -1, 1.15);
  paintAt(brush, ship, -0.6, 0.42, 1.9, 1.16);
};
