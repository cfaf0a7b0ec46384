// Painted in tiles, centred on the origin.

import { paintBolt } from '../../../engine/neon/cube-art.ts';
import { alpha, type Brush, font, INK, withHalo } from '../../../engine/paint.ts';

/** Browsers mistreat fonts of under a pixel, so text is set large and scaled down. */
const TYPE_SIZE = 100;

export function paintText(brush: Brush, text: string, x: number, y: number, size: number, colour: string): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(size / TYPE_SIZE, size / TYPE_SIZE);
  brush.font = font(TYPE_SIZE);
  brush.textAlign = 'center';
  brush.fillStyle = colour;
  brush.fillText(text, 0, TYPE_SIZE * 0.35);
  brush.restore();
}

/** A pill with an amount of energy. A filled one stands out. */
export function paintEnergyTag(brush: Brush, text: string, colour: string, filled: boolean, bolt = true): void {
  const textWidth = 0.17 * text.replace(' ', '').length;
  const width = textWidth + (bolt ? 0.48 : 0.36);
  brush.beginPath();
  brush.roundRect(-width / 2, -0.21, width, 0.42, 0.21);
  brush.fillStyle = filled ? colour : INK;
  withHalo(brush, alpha(colour, filled ? 0.9 : 0.35), 0.14, () => brush.fill());
  brush.lineWidth = 0.028;
  brush.strokeStyle = colour;
  brush.stroke();
  const ink = filled ? INK : colour;
  paintText(brush, text, bolt ? -0.09 : 0, 0, 0.3, ink);
  if (bolt) paintBolt(brush, textWidth / 2 + 0.02, 0, 0.27, ink);
}
