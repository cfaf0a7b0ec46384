import { Container, Sprite } from 'pixi.js';
import { GarbageMeter } from '../../../engine/match/garbage-meter.ts';
import { disc, glow, WARM_WHITE } from '../../../engine/paint.ts';
import { FIELD_HEIGHT } from '../rules/grid.ts';
import { shotsPerRow } from '../rules/pressure.ts';
import type { BubblesView } from '../rules/state.ts';
import { METER_WIDTH, type Tank } from './layout.ts';
import { LINE_RED } from './tank-art.ts';

const METER_SEGMENTS = 21;
const DOTS_A_LINE = 4;
const DOT_GAP = 0.85;
/** With this few shots left before a new row, the dots turn red and grow. */
const FEW_SHOTS = 2;

/** What is about to come in a match: the malus that waits, and a dot for each shot until the next row. */
export class Pressure {
  readonly layer = new Container();
  private readonly meter: GarbageMeter;
  private readonly dots: Sprite[];

  constructor(private readonly tank: Tank) {
    const { unit, width } = tank;
    const corner = tank.at({ x: -METER_WIDTH - 0.1, y: 0.6 });
    const box = { ...corner, width: (METER_WIDTH - 0.15) * unit, height: (FIELD_HEIGHT - 1.2) * unit };
    this.meter = new GarbageMeter(tank.stage, box, METER_SEGMENTS);
    this.dots = Array.from({ length: shotsPerRow(0) }, (_, index) => {
      const dot = new Sprite({ anchor: 0.5 });
      const [across, up] = [index % DOTS_A_LINE, Math.floor(index / DOTS_A_LINE)];
      dot.position.copyFrom(tank.at({ x: width + 4 + across * DOT_GAP, y: FIELD_HEIGHT - 0.8 - up * DOT_GAP }));
      return dot;
    });
    this.layer.addChild(this.meter.layer, ...this.dots);
  }

  draw(view: BubblesView): void {
    const shots = view.rowIn ?? 0;
    const texture =
      shots > FEW_SHOTS
        ? this.tank.bake('row dot', 0.5, (brush) => disc(brush, 0, 0, 0.24, WARM_WHITE))
        : this.tank.bake('last row dot', 0.9, (brush) => {
            glow(brush, 0, 0, 0.9, LINE_RED);
            disc(brush, 0, 0, 0.36, LINE_RED);
          });
    this.meter.draw(view);
    this.dots.forEach((dot, index) => {
      dot.visible = index < shots;
      dot.texture = texture;
    });
  }
}
