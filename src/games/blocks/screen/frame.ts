import { Container, Sprite } from 'pixi.js';
import { alpha, type Brush, DANGER, font, INK, linear, mix, withHalo } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { WIDTH } from '../rules/well.ts';
import { WHITE } from './art.ts';
import { type Layout, type Panel, RIM } from './layout.ts';

const GLASS = '#070915';
const PULSE_MS = 1100;

function paintPanel(brush: Brush, { cell }: Layout, { title, x, y, width, height }: Panel, colour: string): void {
  const round = cell * 0.45;
  brush.save();
  brush.beginPath();
  brush.roundRect(x, y, width, height, x < 0 ? [round, 0, 0, round] : [0, round, round, 0]);
  brush.fillStyle = alpha(GLASS, 0.9);
  brush.fill();
  brush.lineWidth = 1.5;
  brush.strokeStyle = alpha(colour, 0.45);
  brush.stroke();
  brush.clip();
  brush.fillStyle = linear(brush, 0, y, 0, y + cell, [
    [0, mix(colour, WHITE, 0.25)],
    [1, mix(colour, INK, 0.2)],
  ]);
  brush.fillRect(x, y, width, cell * 0.85);
  brush.font = font(cell * 0.54, 700);
  brush.letterSpacing = `${cell * 0.06}px`;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.fillStyle = INK;
  brush.fillText(title, x + width / 2, y + cell * 0.46);
  brush.restore();
}

/** The rim is open at the top, where pieces come in. */
function paintRim(brush: Brush, { cell, width, height }: Layout, colour: string): void {
  const out = (RIM * cell) / 2;
  brush.beginPath();
  brush.moveTo(-out, out / 2);
  brush.arcTo(-out, height + out, width / 2, height + out, out * 2);
  brush.arcTo(width + out, height + out, width + out, 0, out * 2);
  brush.lineTo(width + out, out / 2);
  brush.lineWidth = out * 1.3;
  brush.strokeStyle = colour;
  withHalo(brush, alpha(colour, 0.8), cell * 0.7, () => brush.stroke());
  brush.lineWidth = out * 0.4;
  brush.strokeStyle = mix(colour, WHITE, 0.75);
  brush.stroke();
}

function paintWell(brush: Brush, { cell, width, height, rows }: Layout): void {
  const rim = RIM * cell;
  brush.fillStyle = linear(brush, 0, 0, 0, height, [
    [0, alpha(GLASS, 0.86)],
    [1, alpha(GLASS, 0.97)],
  ]);
  brush.fillRect(-rim, 0, width + 2 * rim, height + rim / 2);
  brush.fillStyle = alpha('#8fb4ff', 0.07);
  for (let x = 1; x < WIDTH; x++) brush.fillRect(x * cell - 0.5, 0, 1, height);
  for (let y = 0; y < rows; y++) brush.fillRect(0, y * cell - 0.5, width, 1);
  brush.fillStyle = alpha('#8fb4ff', 0.2);
  for (let x = 1; x < WIDTH; x++) for (let y = 1; y < rows; y++) brush.fillRect(x * cell - 1, y * cell - 1, 2, 2);
}

/** The well and its panels, which turn red when the stack is near the top. */
export class WellFrame {
  readonly layer = new Container();
  private readonly alarm: Sprite;
  private danger = 0;

  constructor(
    private readonly stage: Stage,
    private readonly layout: Layout,
    colour: string,
  ) {
    const { cell, width, hold, queue } = layout;
    this.add(`frame ${colour}`, Math.min(0, hold?.x ?? 0), queue ? queue.x + queue.width : width, (brush) => {
      for (const panel of [hold, queue]) if (panel) paintPanel(brush, layout, panel, colour);
      paintWell(brush, layout);
      paintRim(brush, layout, colour);
    });
    this.alarm = this.add('alarm', 0, width, (brush) => {
      brush.fillStyle = linear(brush, 0, 0, 0, cell * 7, [
        [0, alpha(DANGER, 0.3)],
        [1, alpha(DANGER, 0)],
      ]);
      brush.fillRect(0, 0, width, cell * 7);
      paintRim(brush, layout, DANGER);
    });
  }

  draw(inDanger: boolean, elapsed: number): void {
    const { reducedMotion, time } = this.stage;
    this.danger += (Number(inDanger) - this.danger) * (1 - 0.5 ** (elapsed / 90));
    this.alarm.alpha = this.danger * (reducedMotion ? 1 : 0.85 + 0.15 * Math.sin((time / PULSE_MS) * 2 * Math.PI));
    this.alarm.visible = this.alarm.alpha > 0.01;
  }

  private add(name: string, left: number, right: number, paint: (brush: Brush) => void): Sprite {
    const { cell, height, rows } = this.layout;
    const margin = Math.ceil(cell * 1.5);
    const x = Math.floor(left) - margin;
    const texture = this.stage.bake(`${name} ${rows}`, Math.ceil(right) + margin - x, height + 2 * margin, (brush) => {
      brush.translate(-x, margin);
      paint(brush);
    });
    return this.layer.addChild(new Sprite({ texture, x, y: -margin }));
  }
}
