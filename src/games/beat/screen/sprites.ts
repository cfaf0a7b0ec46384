import { Container, Sprite, type Texture } from 'pixi.js';
import type { Brush } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';

/** Bakes art that is painted in tiles around its origin. */
export function bakeInTiles(
  stage: Stage,
  tile: number,
  key: string,
  [across, up]: readonly [number, number],
  paint: (brush: Brush) => void,
): Texture {
  const even = (tiles: number): number => 2 * Math.ceil((tiles * tile) / 2);
  return stage.bake(`beat ${key}`, even(across), even(up), (brush, width, height) => {
    brush.translate(width / 2, height / 2);
    brush.scale(tile, tile);
    paint(brush);
  });
}

/** Sprites that are placed afresh in each frame. */
export class SpritePool {
  readonly layer = new Container<Sprite>();
  private used = 0;

  put(texture: Texture, x: number, y: number, opacity = 1): Sprite {
    const sprite = this.layer.children[this.used++] ?? this.layer.addChild(new Sprite({ anchor: 0.5 }));
    sprite.texture = texture;
    sprite.position.set(x, y);
    sprite.alpha = opacity;
    sprite.visible = true;
    return sprite;
  }

  /** Hides those that this frame did not place. */
  finishFrame(): void {
    for (const sprite of this.layer.children.slice(this.used)) sprite.visible = false;
    this.used = 0;
  }
}
