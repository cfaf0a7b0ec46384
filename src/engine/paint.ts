// Helpers for painting art on a 2D canvas. Posters use them too, so nothing here imports Pixi.
import { RecadeError } from '../core/errors.ts';
import { lerp } from '../core/maths.ts';
import { msg } from '../core/message.ts';

export type Brush = CanvasRenderingContext2D;

/** Paints a picture of the given size, in CSS pixels. */
export type Painter = (brush: Brush, width: number, height: number) => void;

export type Stops = readonly (readonly [offset: number, colour: string])[];

export const INK = '#0d0f1f';
export const WARM_WHITE = '#f4f1ea';
export const DANGER = '#ff5d73';
export const TURN = Math.PI * 2;

export function font(size: number, weight = 600): string {
  return `${weight} ${size}px "Fredoka Variable", system-ui, sans-serif`;
}

function twoDigits(channel: number): string {
  return Math.round(channel).toString(16).padStart(2, '0');
}

/** A `#rrggbb` colour with an opacity from 0 to 1. */
export function alpha(hex: string, opacity: number): string {
  return hex.slice(0, 7) + twoDigits(opacity * 255);
}

/** The colour that is `share` of the way from one `#rrggbb` colour to another. */
export function mix(from: string, to: string, share: number): string {
  // A scene that paints every frame mixes hundreds, so the channels stay in one number.
  const one = Number.parseInt(from.slice(1, 7), 16);
  const other = Number.parseInt(to.slice(1, 7), 16);
  let mixed = 1;
  for (let shift = 16; shift >= 0; shift -= 8) {
    mixed = (mixed << 8) | Math.round(lerp((one >> shift) & 255, (other >> shift) & 255, share));
  }
  return `#${mixed.toString(16).slice(1)}`;
}

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

export function linear(brush: Brush, x0: number, y0: number, x1: number, y1: number, stops: Stops): CanvasGradient {
  return withStops(brush.createLinearGradient(x0, y0, x1, y1), stops);
}

export function radial(brush: Brush, x: number, y: number, radius: number, stops: Stops): CanvasGradient {
  return withStops(brush.createRadialGradient(x, y, 0, x, y, radius), stops);
}

export function disc(brush: Brush, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, TURN);
  brush.fillStyle = fill;
  brush.fill();
}

/** A soft round light. */
export function glow(brush: Brush, x: number, y: number, radius: number, colour: string, strength = 1): void {
  const falloff = [1, 0.55, 0.22, 0.06, 0];
  const stops = falloff.map((share, index) => [index / 4, alpha(colour, share * strength)] as const);
  disc(brush, x, y, radius, radial(brush, x, y, radius, stops));
}

/** Begins a closed path through the points, to be filled or stroked. */
export function polygon(brush: Brush, points: readonly (readonly number[])[]): void {
  brush.beginPath();
  for (const [x, y] of points) brush.lineTo(x, y);
  brush.closePath();
}

/** The corners of a star with the given number of points, one of them straight up. */
export function starPoints(x: number, y: number, points: number, outer: number, inner: number): number[][] {
  return Array.from({ length: points * 2 }, (_, corner) => {
    const [angle, radius] = [(corner / (points * 2)) * TURN, corner % 2 ? inner : outer];
    return [x + Math.sin(angle) * radius, y - Math.cos(angle) * radius];
  });
}

/** Draws with a neon halo. Canvas shadows ignore the transform, so the blur is scaled here. */
export function withHalo(brush: Brush, colour: string, blur: number, draw: () => void): void {
  const { a, b } = brush.getTransform();
  brush.save();
  brush.shadowColor = colour;
  brush.shadowBlur = blur * Math.hypot(a, b);
  draw();
  brush.restore();
}

/** Sizes a canvas for the pixel density and paints it. */
export function paintCanvas(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  density: number,
  paint: Painter,
): HTMLCanvasElement {
  canvas.width = Math.max(1, Math.ceil(width * density));
  canvas.height = Math.max(1, Math.ceil(height * density));
  const brush = canvas.getContext('2d');
  if (!brush) throw new RecadeError('unplayable', msg('This browser cannot draw on a canvas.'));
  brush.scale(density, density);
  brush.lineJoin = 'round';
  brush.lineCap = 'round';
  paint(brush, width, height);
  return canvas;
}
