import { Container, Graphics } from 'pixi.js';
import { DANGER, TURN, WARM_WHITE } from '../../../../engine/paint.ts';
import type { ZapAdvice } from '../../coach/advice.ts';
import { allCells, type Cell, raysAround, sameCell } from '../../rules/board.ts';
import { SECTOR_SIZE } from '../../rules/voyage/position.ts';
import type { Preview, VoyageView } from '../../rules/voyage/view.ts';
import {
  fallMark,
  HINT_COLOUR,
  L_COLOUR,
  lMine,
  type Piece,
  reticle,
  SHIP_COLOUR,
  ship,
  tile,
  VIOLET,
} from '../art.ts';
import type { Chart } from '../chart.ts';
import { badge, CRYSTAL_COLOUR, cross, HUNTER_COLOUR, hullLoss, markRing, priceDots, rayLane } from './art.ts';
import { isUnderWay, type VoyageControls } from './controls.ts';
import { isHarmful } from './words.ts';

/** Shows every threat a turn ahead: what each cell in reach would cost, and all that follows from the one aimed at. */
export class VoyageGuides {
  /** Under the pieces, and over them. */
  readonly floor = new Container();
  readonly overhead = new Container();
  private readonly labels = this.overhead.addChild(new Container());
  private readonly pointers = this.overhead.addChild(new Container());
  private shown: unknown[] = [];

  constructor(
    private readonly chart: Chart,
    private readonly controls: VoyageControls,
  ) {}

  draw(view: VoyageView, advice: ZapAdvice | null): void {
    const aim = this.controls.aim.value;
    const wanted = [view, advice, aim];
    const firstChange = wanted.findIndex((part, index) => part !== this.shown[index]);
    this.shown = wanted;
    if (firstChange < 0) return;
    for (const layer of firstChange === 0 ? [this.floor, this.labels, this.pointers] : [this.pointers]) {
      for (const child of layer.removeChildren()) child.destroy();
    }
    if (!isUnderWay(view)) return;
    if (firstChange === 0) this.drawThreats(view);
    const lines = this.pointers.addChild(new Graphics());
    if (advice && advice.route.length > 0) this.drawRoute(view, advice.route, lines);
    if (aim) this.drawAim(view, aim, lines);
  }

  private drawThreats(view: VoyageView): void {
    const { chart, floor } = this;
    for (const cell of allCells(SECTOR_SIZE)) {
      const foreseen = this.controls.previewOf(cell);
      if (foreseen) this.drawOutlook(cell, foreseen);
    }
    for (const { at, kind } of view.mines) {
      if (kind === 'L')
        for (const [cell, angle] of lanesFrom(at)) floor.addChild(chart.piece('lane', rayLane, cell)).rotation = angle;
    }
    for (const cell of view.marked) {
      // A mark must not hide what stands on it.
      const isFree = ![view.ship, ...view.hunters, ...view.mines.map(({ at }) => at)].some((at) => sameCell(at, cell));
      floor.addChild(isFree ? chart.piece('mark', fallMark, cell) : chart.piece('mark ring', markRing, cell));
    }
  }

  private drawOutlook(cell: Cell, { events }: Preview): void {
    const { chart, floor, labels } = this;
    const drain = events.reduce((sum, event) => sum + (event.type === 'ray' ? event.loss : 0), 0);
    const [move] = events;
    if (isHarmful(events)) {
      floor.addChild(chart.piece('harmful', tile(DANGER, 0.13, true), cell));
      labels.addChild(chart.piece('hull loss', hullLoss, cell));
    } else if (drain > 0) {
      floor.addChild(chart.piece('drained', tile(L_COLOUR, 0.15), cell));
      labels.addChild(chart.piece(`drain ${drain}`, badge(`−${drain}`, L_COLOUR), cell));
    } else {
      floor.addChild(chart.piece('reach', tile(VIOLET, 0.3), cell));
    }
    if (move.type === 'jump' && move.price > 0)
      labels.addChild(chart.piece(`price ${move.price}`, priceDots(move.price), cell));
  }

  private drawRoute(view: VoyageView, route: readonly Cell[], lines: Graphics): void {
    route.forEach((cell, move) => {
      this.chart.dots(lines, route[move - 1] ?? view.ship, cell, HINT_COLOUR);
    });
    this.put('hint', reticle(HINT_COLOUR), route[0]);
  }

  private drawAim(view: VoyageView, aim: Cell, lines: Graphics): void {
    const foreseen = this.controls.previewOf(aim);
    const colour = !foreseen ? '#8d90b3' : isHarmful(foreseen.events) ? DANGER : WARM_WHITE;
    if (foreseen && !sameCell(aim, view.ship)) {
      this.arrow(lines, view.ship, aim, SHIP_COLOUR);
      const phantom = this.put('ship', ship, aim, 1.6);
      phantom.alpha = 0.55;
      phantom.rotation = Math.atan2(aim[1] - view.ship[1], aim[0] - view.ship[0]);
    }
    for (const event of foreseen?.events ?? []) {
      if (event.type === 'chase') this.arrow(lines, event.from, event.to, HUNTER_COLOUR);
      else if (event.type === 'ray') this.arrow(lines, event.from, event.at, L_COLOUR);
      else if (event.type === 'destroy') this.put('cross', cross, event.at);
      else if (event.type === 'crystal') this.put('collect', reticle(CRYSTAL_COLOUR), event.at);
      else if (event.type === 'fall' && event.landing === 'stacked')
        this.put('mine L', lMine, event.at, 1.4).alpha = 0.7;
    }
    this.put(`aim ${colour}`, reticle(colour), aim);
  }

  private put(key: string, piece: Piece, at: Cell, span = 1.1): Container {
    return this.pointers.addChild(this.chart.piece(key, piece, at, span));
  }

  private arrow(lines: Graphics, from: Cell, to: Cell, color: string): void {
    const { cell } = this.chart;
    const [start, end] = [this.chart.centreOf(from), this.chart.centreOf(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
    const at = (along: number, aside = 0): [number, number] => [
      start.x + dx * along - dy * aside,
      start.y + dy * along + dx * aside,
    ];
    const neck = length - cell * 0.36;
    lines
      .moveTo(...at(cell * 0.34))
      .lineTo(...at(neck))
      .stroke({ color, width: cell / 12, cap: 'round' });
    lines.poly([...at(neck, cell * 0.14), ...at(neck + cell * 0.24), ...at(neck, -cell * 0.14)]).fill({ color });
  }
}

/** The cells that an L-mine's rays cover, each with the way that the ray runs through it. */
function lanesFrom(at: Cell): [cell: Cell, angle: number][] {
  return raysAround(SECTOR_SIZE, at).map(({ from }) => [from, from[0] === at[0] ? 0 : TURN / 4]);
}
