// What is drawn for the player in Expedition. `pixel` is a CSS pixel in world pixels.
import { clamp } from '../../../../core/maths.ts';
import { alpha, disc, font, INK, polygon, WARM_WHITE } from '../../../../engine/paint.ts';
import type { ExpeditionAdvice } from '../../coach/expedition/advice.ts';
import type { Spot } from '../../rules/state.ts';
import { onScreen, type Shot } from '../art/shot.ts';
import { AMBER } from '../guides.ts';

const NIGHT_BANDS = 24;

/** Dots where the button is let go, and a line where it is held, with a ring at the landing. */
export function paintRoute(
  shot: Shot,
  from: Spot,
  { path, target }: Pick<ExpeditionAdvice, 'path' | 'target'>,
  pixel: number,
): void {
  const { brush } = shot;
  const stroke = (colour: string, width: number): void => {
    for (const [style, extra] of [
      [alpha(INK, 0.5), 3],
      [colour, 0],
    ] as const) {
      brush.strokeStyle = style;
      brush.lineWidth = (width + extra) * pixel;
      brush.stroke();
    }
  };
  const raised = (spot: Spot): Spot => onScreen(shot, { x: spot.x, y: spot.y + 8 * pixel });
  const ahead = path.filter(({ x }) => x > from.x);
  for (const step of ahead.filter(({ diving }) => !diving)) {
    const { x, y } = raised(step);
    disc(brush, x, y, 4 * pixel, alpha(INK, 0.5));
    disc(brush, x, y, 2.6 * pixel, WARM_WHITE);
  }
  brush.beginPath();
  ahead.forEach((step, index) => {
    if (!step.diving) return;
    const [start, end] = [raised(ahead[index - 1] ?? from), raised(step)];
    brush.moveTo(start.x, start.y);
    brush.lineTo(end.x, end.y);
  });
  stroke(AMBER, 4);
  if (!target || target.x < from.x) return;
  const { x, y } = onScreen(shot, target);
  brush.beginPath();
  brush.arc(x, y, 11 * pixel, 0, 2 * Math.PI);
  stroke(WARM_WHITE, 2.5);
}

export function paintLabel(shot: Shot, at: Spot, text: string, colour: string, pixel: number): void {
  const { brush } = shot;
  const { x, y } = onScreen(shot, at);
  brush.save();
  brush.translate(x, y);
  brush.scale(pixel, pixel);
  brush.font = font(17, 600);
  brush.textAlign = 'center';
  const width = brush.measureText(text).width + 20;
  brush.beginPath();
  brush.roundRect(-width / 2, -28, width, 28, 14);
  brush.fillStyle = alpha(INK, 0.72);
  brush.fill();
  brush.fillStyle = colour;
  brush.fillText(text, 0, -8);
  brush.restore();
}

/** Stands where the best run ended. */
export function paintFlag(shot: Shot, x: number, text: string, pixel: number): void {
  if (x < shot.left - 100 * pixel || x > shot.left + shot.width + 100 * pixel) return;
  const { brush } = shot;
  const ground = shot.terrain.heightAt(x);
  const foot = onScreen(shot, { x, y: ground });
  brush.fillStyle = WARM_WHITE;
  brush.fillRect(foot.x - pixel, foot.y - 64 * pixel, 2.5 * pixel, 64 * pixel);
  polygon(
    brush,
    [
      [0, 64],
      [30, 54],
      [0, 44],
    ].map(([across, up]) => [foot.x + across * pixel, foot.y - up * pixel]),
  );
  brush.fillStyle = AMBER;
  brush.fill();
  paintLabel(shot, { x, y: ground + 70 * pixel }, text, AMBER, pixel);
}

/** Darkness from the left edge up to the share `reach` of the width, fading towards its front. */
export function paintNight({ brush, width, height, zoom }: Shot, reach: number): void {
  const band = (0.3 * width) / NIGHT_BANDS;
  const snapped = (x: number): number => Math.round(clamp(x, 0, width + 1) * zoom) / zoom;
  for (let index = 0; index < NIGHT_BANDS; index++) {
    const right = snapped(reach * width - index * band);
    const left = index === NIGHT_BANDS - 1 ? 0 : snapped(reach * width - (index + 1) * band);
    if (right === 0) break;
    brush.fillStyle = alpha('#070a24', (0.62 * (index + 1)) / NIGHT_BANDS);
    brush.fillRect(left, 0, right - left, height + 1);
  }
}
