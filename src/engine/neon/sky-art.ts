import { Random } from '../../core/random.ts';
import { alpha, type Brush, disc, glow, INK, linear, mix, polygon, TURN, withHalo } from '../paint.ts';
import type { Sky } from './palette.ts';

function paintDiamond(brush: Brush, x: number, y: number, radius: number): void {
  polygon(brush, [
    [x, y - radius],
    [x + radius, y],
    [x, y + radius],
    [x - radius, y],
  ]);
}

/** The still part of the backdrop: the sky down to `horizon`, its square sun, and the dark below. */
export function paintSky(brush: Brush, width: number, height: number, horizon: number, sky: Sky): void {
  brush.fillStyle = linear(brush, 0, 0, 0, horizon, [
    [0, INK],
    [0.35, sky.deep],
    [1, sky.horizon],
  ]);
  brush.fillRect(0, 0, width, horizon);
  const random = Random.fromSeed('stars');
  for (let star = 0; star < (width * horizon) / 7000; star++) {
    const [x, y] = [random.fraction() * width, random.fraction() * horizon * 0.8];
    disc(brush, x, y, 0.5 + random.fraction(), alpha('#ffffff', 0.15 + random.fraction() * 0.45));
  }

  const radius = Math.min(width * 0.26, horizon * 0.22);
  const [sunX, sunY] = [width * 0.7, horizon - radius * 1.9];
  glow(brush, sunX, sunY, radius * 3.2, sky.light, 0.3);
  paintDiamond(brush, sunX, sunY, radius);
  brush.fillStyle = linear(brush, 0, sunY - radius, 0, sunY + radius, [
    [0, alpha(sky.light, 0.5)],
    [1, alpha(sky.light, 0.03)],
  ]);
  brush.fill();
  for (const [scale, opacity] of [
    [1, 0.6],
    [1.25, 0.2],
    [1.6, 0.09],
  ]) {
    paintDiamond(brush, sunX, sunY, radius * scale);
    brush.lineWidth = 2;
    brush.strokeStyle = alpha(sky.light, opacity);
    withHalo(brush, sky.light, 14, () => brush.stroke());
  }

  brush.fillStyle = linear(brush, 0, horizon, 0, height, [
    [0, mix(INK, sky.horizon, 0.4)],
    [0.45, mix(INK, sky.deep, 0.6)],
    [1, INK],
  ]);
  brush.fillRect(0, horizon, width, height - horizon);
  brush.lineWidth = 1;
  brush.strokeStyle = linear(brush, 0, horizon, 0, height, [
    [0, alpha(sky.light, 0)],
    [1, alpha(sky.light, 0.16)],
  ]);
  brush.beginPath();
  for (let line = -24; line <= 24; line++) {
    brush.moveTo(width / 2 + line * 44, horizon);
    brush.lineTo(width / 2 + line * (44 + (height - horizon) * 0.4), height);
  }
  for (let depth = 24; horizon + depth < height; depth *= 1.45) brush.rect(-1, horizon + depth, width + 2, 0);
  brush.stroke();
}

/** Paints a shape again one width to each side, so that the strip joins up with itself. */
function wrapped(width: number, x: number, paint: (x: number) => void): void {
  for (const shift of [-width, 0, width]) paint(x + shift);
}

/** Far pyramids, standing on the strip's lower edge. */
export function paintPeaks(brush: Brush, width: number, height: number, sky: Sky): void {
  const random = Random.fromSeed('peaks');
  const count = Math.ceil(width / (height * 0.6));
  for (const place of random.shuffled(Array.from({ length: count }, (_, index) => index))) {
    const rise = height * (0.45 + 0.53 * random.fraction());
    wrapped(width, ((place + random.fraction() * 0.6) / count) * width, (x) => {
      const [left, tip, right] = [
        [x - rise, height],
        [x, height - rise],
        [x + rise, height],
      ];
      polygon(brush, [left, tip, right]);
      brush.fillStyle = linear(brush, 0, height - rise, 0, height, [
        [0, mix(sky.deep, sky.horizon, 0.3)],
        [1, mix(sky.deep, sky.horizon, 0.85)],
      ]);
      brush.fill();
      brush.lineWidth = 1.5;
      brush.strokeStyle = alpha(sky.light, 0.2);
      brush.stroke();
      polygon(brush, [[x + rise * 0.25, height], tip, right]);
      brush.fillStyle = alpha(sky.light, 0.08);
      brush.fill();
    });
  }
}

/** Nearer towers of blocks. They are dark, so that what stands on the track shows against them. */
export function paintTowers(brush: Brush, width: number, height: number, sky: Sky): void {
  const random = Random.fromSeed('towers');
  const count = Math.round(width / (height / 4));
  const side = width / count;
  for (let column = 0; column < count; column++) {
    for (let floor = random.pick([1, 1, 2, 2, 2, 3, 3, 4]); floor > 0; floor--) {
      const [x, y] = [column * side, height - floor * (height / 4)];
      brush.fillStyle = mix(sky.deep, sky.horizon, 0.14 + 0.04 * floor);
      brush.fillRect(x, y, side + 0.5, height / 4 + 0.5);
      brush.beginPath();
      brush.roundRect(x + side * 0.12, y + side * 0.12, side * 0.76, side * 0.76, side * 0.1);
      brush.fillStyle = alpha(sky.light, random.below(7) === 0 ? 0.13 : 0.035);
      brush.fill();
    }
  }
}

/** A drifting outline with the given number of corners, filling a square of `size`. */
export function paintDrifter(brush: Brush, size: number, corners: number, sky: Sky): void {
  const corner = (index: number): number[] =>
    [Math.sin, Math.cos].map((wave) => size * (0.5 + 0.36 * wave((index / corners) * TURN)));
  polygon(
    brush,
    Array.from({ length: corners }, (_, index) => corner(index)),
  );
  brush.lineWidth = Math.max(1.5, size / 22);
  brush.strokeStyle = alpha(sky.light, 0.28);
  withHalo(brush, sky.light, size / 10, () => brush.stroke());
}
