// What is drawn for the player rather than as part of the world.
import { clamp } from '../../../core/maths.ts';
import { alpha, DANGER, INK, polygon, TURN, WARM_WHITE } from '../../../engine/paint.ts';
import { FULL_ENERGY } from '../rules/body.ts';
import type { Spot } from '../rules/state.ts';
import { onScreen, type Shot, secondsOf } from './art/shot.ts';
import type { Figure } from './art/traveller.ts';

export const LOW_ENERGY = 20;
export const AMBER = '#ffb454';

function strokeRing({ brush }: Shot, { x, y }: Spot, radius: number, share: number, colour: string): void {
  for (const [style, width, part] of [
    [alpha(INK, 0.45), 7, 1],
    [colour, 4, share],
  ] as const) {
    brush.beginPath();
    brush.arc(x, y, radius, -TURN / 4, (part - 0.25) * TURN);
    brush.strokeStyle = style;
    brush.lineWidth = width;
    brush.stroke();
  }
}

/** A gauge at the traveller's shoulder, where the eyes are in flight. It fades when full. */
export function paintEnergy(shot: Shot, figure: Figure, energy: number): void {
  if (energy === FULL_ENERGY) return;
  const at = onScreen(shot, { x: figure.x + figure.facing * 32, y: figure.y + 72 });
  shot.brush.globalAlpha = Math.min(1, (FULL_ENERGY - energy) / 5);
  strokeRing(shot, at, 9, energy / FULL_ENERGY, energy < LOW_ENERGY ? DANGER : AMBER);
  shot.brush.globalAlpha = 1;
}

/** A ring round the fruit, and an arrow to it, which helps also when it is out of the picture. */
export function paintPointer(shot: Shot, figure: Figure, target: Spot): void {
  const { brush } = shot;
  const [from, to] = [onScreen(shot, { x: figure.x, y: figure.y + 30 }), onScreen(shot, target)];
  strokeRing(shot, to, 21 + 2 * Math.sin(secondsOf(shot) * 5), 1, WARM_WHITE);
  brush.save();
  brush.globalAlpha = clamp((Math.hypot(to.x - from.x, to.y - from.y) - 100) / 50, 0, 1);
  brush.translate(from.x, from.y);
  brush.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  polygon(brush, [
    [80, 0],
    [62, -10],
    [67, 0],
    [62, 10],
  ]);
  brush.lineWidth = 4;
  brush.strokeStyle = alpha(INK, 0.45);
  brush.stroke();
  brush.fillStyle = WARM_WHITE;
  brush.fill();
  brush.restore();
}
