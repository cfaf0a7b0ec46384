import { Container, type Sprite } from 'pixi.js';
import type { Stage } from '../../../engine/stage.ts';
import type { Cell } from '../rules/board.ts';
import { gateRing, gateSwirl } from './art.ts';
import type { Chart } from './chart.ts';

/** An open gate, which swirls faster once it is in reach. */
export class Gate {
  readonly layer = new Container();
  private readonly ring: Sprite;
  private readonly swirl: Sprite;

  constructor(
    private readonly stage: Stage,
    chart: Chart,
    at: Readonly<Cell>,
  ) {
    this.ring = this.layer.addChild(chart.piece('gate', gateRing, at, 2.4));
    this.swirl = this.layer.addChild(chart.piece('swirl', gateSwirl, at));
  }

  draw(elapsed: number, isInReach: boolean): void {
    const pace = (this.stage.reducedMotion ? 0.25 : 1) * (isInReach ? 3 : 1);
    this.swirl.rotation -= elapsed * 0.0022 * pace;
    this.ring.rotation += elapsed * 0.0003 * pace;
  }
}
