import { Container, Graphics } from 'pixi.js';
import { DANGER, font, WARM_WHITE } from '../../../engine/paint.ts';
import type { ZapAdvice } from '../coach/advice.ts';
import { allCells, canHoldMine, indexOf, minesByIndex, raysAround, sameCell } from '../rules/board.ts';
import { isFatal } from '../rules/forecast.ts';
import type { ClassicView } from '../rules/view.ts';
import { fallMark, HINT_COLOUR, L_COLOUR, type Piece, reticle, tile, VIOLET } from './art.ts';
import type { Chart } from './chart.ts';
import { type ClassicControls, dangerOverlay } from './controls.ts';
import { wasHarmful } from './words.ts';

const LOSS_COLOUR = '#ffc9a8';

function lossLabel(percent: number): Piece {
  return (brush) => {
    brush.save();
    tile(LOSS_COLOUR, 0.04 + percent / 400)(brush);
    brush.restore();
    // Browsers round tiny fonts, so the text is set large and scaled down.
    brush.scale(0.01, 0.01);
    brush.font = font(36);
    brush.textAlign = 'center';
    brush.fillStyle = LOSS_COLOUR;
    brush.fillText(`${percent}%`, 0, 13);
  };
}

/** What teaches the rules on the board: reach, danger, marks, the aim with its rays, and the coach's route. */
export class Guides {
  /** Under the mines, and over them. */
  readonly floor = new Container();
  readonly overhead = new Container();
  private shown: unknown[] = [];

  constructor(
    private readonly chart: Chart,
    private readonly controls: ClassicControls,
  ) {}

  draw(view: ClassicView, advice: ZapAdvice | null): void {
    const wanted = [view, dangerOverlay.value, advice, this.controls.aim.value];
    const firstChange = wanted.findIndex((part, index) => part !== this.shown[index]);
    this.shown = wanted;
    if (firstChange < 0) return;
    if (firstChange < 2) this.redraw(this.floor, view, () => this.drawFloor(view));
    this.redraw(this.overhead, view, () => this.drawOverhead(view, advice));
  }

  private redraw(layer: Container, view: ClassicView, fill: () => void): void {
    for (const child of layer.removeChildren()) child.destroy();
    if (!view.ending) fill();
  }

  private drawFloor(view: ClassicView): void {
    const { chart, controls, floor } = this;
    const mines = minesByIndex(view);
    for (const cell of allCells(controls.galaxy)) {
      const after = controls.forecastOf(cell);
      if (after && after.ending !== 'overreach') {
        const harmful = isFatal(after) || wasHarmful(after);
        floor.addChild(
          harmful
            ? chart.piece('harmful', tile(DANGER, 0.1, true), cell)
            : chart.piece('reach', tile(VIOLET, 0.24), cell),
        );
      }
      if (!dangerOverlay.value || mines[indexOf(controls.galaxy, cell)] || !canHoldMine(controls.galaxy, cell))
        continue;
      const rays = raysAround(controls.galaxy, cell).filter(
        ({ from }) => mines[indexOf(controls.galaxy, from)] === 'L',
      );
      const percent = Math.round(100 - rays.reduce((kept, ray) => kept * (1 - ray.percent / 100), 100));
      if (percent > 0) floor.addChild(chart.piece(`loss ${percent}`, lossLabel(percent), cell));
    }
  }

  private drawOverhead(view: ClassicView, advice: ZapAdvice | null): void {
    const { chart, controls, overhead } = this;
    const lines = overhead.addChild(new Graphics());
    for (const cell of view.marked) overhead.addChild(chart.piece('mark', fallMark, cell));
    if (advice && advice.route.length > 0) {
      advice.route.forEach((cell, move) => {
        chart.dots(lines, advice.route[move - 1] ?? view.ship, cell, HINT_COLOUR);
      });
      overhead.addChild(chart.piece('hint', reticle(HINT_COLOUR), advice.route[0], 1.1));
    }
    const aim = controls.aim.value;
    if (!aim) return;
    const after = controls.forecastOf(aim);
    const colour = !after || isFatal(after) ? DANGER : WARM_WHITE;
    if (after) chart.dots(lines, view.ship, aim, colour);
    overhead.addChild(chart.piece(`aim ${colour}`, reticle(colour), aim, 1.1));
    if (!canHoldMine(controls.galaxy, aim)) return;
    for (const { from } of raysAround(controls.galaxy, aim)) {
      const fires = after?.lastTurn.some(
        (event) => event.type === 'zap' && sameCell(event.from, from) && sameCell(event.at, aim),
      );
      if (!fires && !view.mines.some(({ at, kind }) => kind === 'L' && sameCell(at, from))) continue;
      const [start, end] = [chart.centreOf(from), chart.centreOf(aim)];
      lines
        .moveTo(start.x, start.y)
        .lineTo(end.x, end.y)
        .stroke({ color: L_COLOUR, width: chart.cell / 11, alpha: 0.8, cap: 'round' });
    }
  }
}
