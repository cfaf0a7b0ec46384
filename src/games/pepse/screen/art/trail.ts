import { alpha, disc, font, INK, WARM_WHITE } from '../../../../engine/paint.ts';
import { BEST_CHAIN } from '../../rules/body.ts';
import type { Journey } from '../journey.ts';
import { FRUIT_COLOUR } from './lights.ts';
import { onScreen, type Shot } from './shot.ts';

export interface Pen {
  colour: string;
  dashes: number[];
}

/** A path, its fruit and the lengths of its long chains. `pixel` is a CSS pixel in world pixels. */
export function paintTrail(shot: Shot, { path, fruit }: Journey, { colour, dashes }: Pen, pixel: number): void {
  const { brush } = shot;
  const points = path.map((spot) => onScreen(shot, { x: spot.x, y: spot.y + 30 }));
  const stroke = (style: string, width: number): void => {
    brush.strokeStyle = style;
    brush.lineWidth = width * pixel;
    brush.stroke();
  };
  brush.beginPath();
  for (const { x, y } of points) brush.lineTo(x, y);
  brush.setLineDash(dashes.map((length) => length * pixel));
  stroke(alpha(INK, 0.55), 5);
  stroke(colour, 2.5);
  brush.setLineDash([]);
  brush.font = font(15 * pixel, 700);
  brush.textAlign = 'center';
  for (const picked of fruit) {
    const { x, y } = onScreen(shot, picked);
    disc(brush, x, y, 5 * pixel, colour);
    disc(brush, x, y, 3.4 * pixel, FRUIT_COLOUR);
  }
  fruit.forEach((picked, index) => {
    if (picked.chain < BEST_CHAIN || fruit[index + 1]?.chain > 1) return;
    const { x, y } = onScreen(shot, picked);
    brush.strokeStyle = INK;
    brush.lineWidth = 4 * pixel;
    brush.strokeText(`×${picked.chain}`, x, y - 10 * pixel);
    brush.fillStyle = colour;
    brush.fillText(`×${picked.chain}`, x, y - 10 * pixel);
  });
}

export const PENS: readonly Pen[] = [
  { colour: WARM_WHITE, dashes: [] },
  { colour: '#ffb454', dashes: [5, 6] },
];
