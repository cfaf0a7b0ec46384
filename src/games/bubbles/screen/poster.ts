import { alpha, type Brush, disc, glow } from '../../../engine/paint.ts';
import { boardOf, ROW_HEIGHT } from '../rules/grid.ts';
import { HUES, PINK, paintBoard, paintBubble } from './bubble-art.ts';
import { paintAirBubble, paintSea } from './sea-art.ts';
import { paintBarrel, paintShell } from './tank-art.ts';

const CLUSTER = boardOf({
  width: 17,
  rows: ['ccbbpprrooyyggbbc', 'c.bp*prr@oyg~gbc', '...bpp...ooy.gb..', '....p.....oy....'],
});
const AIM = 0.62;

export function paintPoster(brush: Brush, width: number, height: number): void {
  paintSea(brush, width, height);
  const radius = Math.max(height / 15, width / 34);
  paintBoard(brush, CLUSTER, width / 2 - 17 * radius, -0.3 * radius, radius);
  brush.translate(width / 2, 0);
  brush.scale(radius, radius);
  const target = { x: -1, y: 0.7 + 2 * ROW_HEIGHT };
  const floor = height / radius - 1.6;
  const pivot = { x: target.x - Math.tan(AIM) * (floor - target.y), y: floor };
  const along = (share: number): [number, number] => [
    pivot.x + (target.x - pivot.x) * share,
    pivot.y + (target.y - pivot.y) * share,
  ];
  for (let dot = 3; dot < 9; dot++) disc(brush, ...along(dot / 11), 0.06 + dot * 0.025, alpha('#ffffff', dot / 10));
  glow(brush, ...along(0.93), 3.2, HUES.r, 0.9);
  paintBubble(brush, 'r', ...along(0.93), 1);
  glow(brush, pivot.x, pivot.y, 5, PINK, 0.4);
  brush.translate(pivot.x, pivot.y);
  brush.rotate(AIM);
  paintBarrel(brush);
  brush.rotate(-AIM);
  paintShell(brush);
  paintBubble(brush, 'g', 0, 0, 1);
  brush.scale(0.1, 0.1);
  for (let bubble = 0; bubble < 5; bubble++) paintAirBubble(brush, 95 + (bubble % 2) * 14, -bubble * 11, 2 + bubble);
}
