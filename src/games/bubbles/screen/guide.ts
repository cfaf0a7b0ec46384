import { Container, Sprite } from 'pixi.js';
import { alpha, disc, glow, mix } from '../../../engine/paint.ts';
import type { Board } from '../rules/grid.ts';
import { type Aim, advanced, SPEED, trace } from '../rules/tracer.ts';
import type { Tank } from './layout.ts';
import { BARREL_LENGTH } from './tank-art.ts';

const DOT_GAP = 1.05;
const MS_PER_GAP = 520;

/** A dotted path with its bounces, and a ring on the cell where the shot will land. */
export class Guide {
  readonly layer = new Container();
  private readonly dots = this.layer.addChild(new Container<Sprite>());
  private readonly ring = this.layer.addChild(new Sprite({ anchor: 0.5 }));

  /** The coach's guide ends in cross-hairs, so that it differs from the player's by more than colour. */
  constructor(
    private readonly tank: Tank,
    private readonly crossHairs = false,
  ) {}

  draw(board: Board, aim: Aim | null | undefined, hue: string | undefined): void {
    this.layer.visible = Boolean(aim && hue);
    if (!aim || !hue) return;
    const { tank, dots, ring } = this;
    const { legs, end, cell } = trace(board, aim);
    const texture = tank.bake(`dot ${hue}`, 0.45, (brush) => {
      glow(brush, 0, 0, 0.45, hue);
      disc(brush, 0, 0, 0.17, mix(hue, '#ffffff', 0.55));
    });
    const drift = tank.stage.reducedMotion ? 0 : (tank.stage.time / MS_PER_GAP) % 1;
    let [along, used] = [BARREL_LENGTH + drift * DOT_GAP, 0];
    legs.forEach((leg, index) => {
      const next = legs[index + 1] ?? end;
      const length = Math.hypot(next.x - leg.x, next.y - leg.y);
      for (; along < length - (next === end ? 0.9 : 0); along += DOT_GAP) {
        const dot = dots.children[used++] ?? dots.addChild(new Sprite({ anchor: 0.5 }));
        dot.texture = texture;
        dot.position.copyFrom(tank.at(advanced(leg, along / SPEED)));
      }
      along -= length;
    });
    dots.children.forEach((dot, index) => {
      dot.visible = index < used;
    });
    ring.visible = cell !== null;
    if (cell === null) return;
    ring.position.copyFrom(tank.at(board.grid.cells[cell]));
    ring.texture = tank.bake(`landing ${hue}`, 1.4, (brush) => {
      glow(brush, 0, 0, 1.4, hue);
      disc(brush, 0, 0, 0.86, alpha(hue, 0.2));
      brush.lineWidth = 0.14;
      brush.strokeStyle = mix(hue, '#ffffff', 0.45);
      for (let arm = 0; this.crossHairs && arm < 4; arm++) {
        brush.rotate(Math.PI / 2);
        brush.moveTo(0.4, 0);
        brush.lineTo(1.25, 0);
      }
      brush.stroke();
    });
  }
}
