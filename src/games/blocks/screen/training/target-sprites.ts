import { Container, Sprite } from 'pixi.js';
import type { BlocksView } from '../../rules/view.ts';
import { COLOURS } from '../art.ts';
import type { Layout } from '../layout.ts';
import type { Tiles } from '../tiles.ts';

/** The shape that a lesson asks for: an outline for each piece, the falling one's brightest. */
export class TargetSprites {
  readonly layer = new Container();
  private drawn = '';

  constructor(
    private readonly layout: Layout,
    private readonly tiles: Tiles,
  ) {}

  draw({ practice, piece }: BlocksView): void {
    const targets = practice?.lesson?.targets;
    if (!targets) return;
    const picture = piece.kind + JSON.stringify(targets);
    if (picture === this.drawn) return;
    this.drawn = picture;
    for (const sprite of this.layer.removeChildren()) sprite.destroy();
    for (const { kind, cells } of targets) {
      const alpha = kind === piece.kind ? 1 : 0.55;
      for (const [x, y] of cells) {
        this.layer.addChild(
          new Sprite({
            texture: this.tiles.gem(kind),
            anchor: 0.5,
            alpha: 0.3 * alpha,
            position: this.layout.centreOf(x, y),
          }),
        );
      }
      const position = this.layout.outlineCorner(cells);
      this.layer.addChild(new Sprite({ texture: this.tiles.outline(cells), tint: COLOURS[kind], alpha, position }));
    }
  }
}
