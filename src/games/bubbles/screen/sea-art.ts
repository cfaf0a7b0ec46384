import { Random } from '../../../core/random.ts';
import { alpha, type Brush, disc, glow, linear, mix, polygon, TURN } from '../../../engine/paint.ts';
import { PINK } from './bubble-art.ts';

const ABYSS = '#0b0d2e';
const SUNLIGHT = '#9ff0ff';
const CORALS = [PINK, '#ff9d6b', '#b58cff', '#4fe3d0'];

/** A shaft of light that widens and fades on its way down. Several layers give it soft edges. */
export function paintRay(
  brush: Brush,
  x: number,
  breadth: number,
  length: number,
  lean: number,
  strength: number,
): void {
  brush.fillStyle = linear(brush, 0, 0, 0, length, [
    [0, alpha(SUNLIGHT, strength)],
    [1, alpha(SUNLIGHT, 0)],
  ]);
  for (const share of [1, 0.8, 0.55, 0.3]) {
    const half = (breadth / 2) * share;
    polygon(brush, [
      [x - half * 0.4, 0],
      [x + half * 0.4, 0],
      [x + lean + half, length],
      [x + lean - half, length],
    ]);
    brush.fill();
  }
}

function ridge(brush: Brush, width: number, height: number, level: (x: number) => number, colour: string): void {
  brush.beginPath();
  for (let x = 0; x <= width + 8; x += 8) brush.lineTo(x, level(x));
  brush.lineTo(width + 8, height);
  brush.lineTo(0, height);
  brush.fillStyle = linear(brush, 0, level(0) - height / 10, 0, height * 1.1, [
    [0, colour],
    [1, ABYSS],
  ]);
  brush.fill();
}

function kelp(brush: Brush, x: number, foot: number, tall: number, colour: string, phase: number): void {
  const stem = (share: number): number => x + Math.sin(phase + share * 6) * tall * 0.05 * share;
  brush.fillStyle = colour;
  brush.strokeStyle = colour;
  brush.lineWidth = tall / 70;
  brush.beginPath();
  for (let step = 0; step <= 20; step++) brush.lineTo(stem(step / 20), foot - (tall * step) / 20);
  brush.stroke();
  for (let leaf = 2; leaf <= 14; leaf++) {
    const [share, side] = [leaf / 14, leaf % 2 ? 1 : -1];
    const size = tall * (0.075 - 0.03 * share);
    brush.beginPath();
    brush.ellipse(
      stem(share) + side * size * 0.6,
      foot - tall * share - size * 0.7,
      size * 0.3,
      size,
      side * 0.7,
      0,
      TURN,
    );
    brush.fill();
  }
}

function coral(brush: Brush, random: Random, x: number, y: number, size: number, colour: string): void {
  glow(brush, x, y - size * 1.6, size * 3.2, colour, 0.3);
  const branch = (fromX: number, fromY: number, angle: number, depth: number): void => {
    const length = size * 0.8 ** depth * (0.7 + random.fraction() * 0.4);
    const [toX, toY] = [fromX + Math.sin(angle) * length, fromY - Math.cos(angle) * length];
    brush.beginPath();
    brush.moveTo(fromX, fromY);
    brush.quadraticCurveTo(toX, (fromY + toY) / 2, toX, toY);
    brush.lineWidth = size * 0.34 * 0.76 ** depth;
    brush.strokeStyle = mix(ABYSS, colour, 0.34 + depth * 0.16);
    brush.stroke();
    if (depth === 3) disc(brush, toX, toY, size * 0.09, mix(colour, '#ffffff', 0.4));
    else for (const side of [-1, 1]) branch(toX, toY, angle * 0.7 + side * (0.35 + random.fraction() * 0.4), depth + 1);
  };
  branch(x, y, 0, 0);
}

/** A fish that faces right, in the current fill style. */
function paintFish(brush: Brush, x: number, y: number, size: number): void {
  brush.beginPath();
  brush.moveTo(x + size, y);
  brush.quadraticCurveTo(x + size * 0.2, y - size * 0.9, x - size, y + size * 0.35);
  brush.lineTo(x - size, y - size * 0.35);
  brush.quadraticCurveTo(x + size * 0.2, y + size * 0.9, x + size, y);
  brush.fill();
}

export function paintAirBubble(brush: Brush, x: number, y: number, radius: number): void {
  disc(brush, x, y, radius, alpha(SUNLIGHT, 0.08));
  brush.lineWidth = Math.max(1, radius / 7);
  brush.strokeStyle = alpha(SUNLIGHT, 0.4);
  brush.stroke();
  disc(brush, x - radius * 0.35, y - radius * 0.35, radius * 0.2, '#ffffff99');
}

export function paintSea(brush: Brush, width: number, height: number): void {
  const random = Random.fromSeed('reef');
  const upTo = (most: number): number => random.fraction() * most;
  brush.fillStyle = linear(brush, 0, 0, 0, height, [
    [0, '#0b3f6e'],
    [0.35, '#123a76'],
    [0.75, '#1c1f5c'],
    [1, '#1d1348'],
  ]);
  brush.fillRect(0, 0, width, height);
  glow(brush, width * 0.32, -height * 0.15, height * 0.9, '#5fdcf5', 0.36);
  for (let x = 0; x < width; x += height * (0.12 + upTo(0.16))) {
    paintRay(brush, x, height * (0.08 + upTo(0.14)), height * (0.6 + upTo(0.35)), (x - width * 0.2) * 0.3, 0.035);
  }
  brush.fillStyle = alpha('#0c2458', 0.5);
  for (let fish = 0; fish < 26; fish++) {
    const [x, y] = fish % 2 ? [0.05, 0.2] : [0.8, 0.36];
    paintFish(brush, width * (x + upTo(0.14)), height * (y + upTo(0.13)), height * (0.008 + upTo(0.008)));
  }
  ['#1f2f78', '#1a1f5c', '#14123e'].forEach((colour, layer) => {
    const level = (x: number): number => {
      const [edge, along] = [Math.abs(x / width - 0.5) * 2, (x / height) * (7 + layer * 2) + layer * 2];
      const rolling = Math.sin(along) * 0.02 + Math.sin(along * 2.3) * 0.009;
      return height * (0.8 + layer * 0.085 - edge * edge * (0.17 - layer * 0.05) + rolling);
    };
    for (let x = upTo(height / 10); x < width; x += height * (0.07 + upTo(0.2))) {
      const tall = height * (0.1 + upTo(0.1) + Math.abs(x / width - 0.5) * 0.3);
      const foot = level(x) + height / 100;
      if (layer === 2) coral(brush, random, x, foot, tall * 0.15, random.pick(CORALS));
      else kelp(brush, x, foot, tall, mix(colour, '#1fb5a0', 0.1 + layer * 0.12), upTo(TURN));
    }
    ridge(brush, width, height, level, colour);
  });
  for (let mote = 0; mote < 90; mote++) disc(brush, upTo(width), upTo(height), upTo(1.5), alpha(SUNLIGHT, upTo(0.4)));
}
