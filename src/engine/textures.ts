import { CanvasSource, Texture } from 'pixi.js';
import { type Painter, paintCanvas } from './paint.ts';

export function paintTexture(width: number, height: number, density: number, paint: Painter): Texture {
  const resource = paintCanvas(document.createElement('canvas'), width, height, density, paint);
  return new Texture({ source: new CanvasSource({ resource, resolution: density }) });
}

/** Painted textures for one size of stage. They outlive scenes, which makes seeking and restarting quick. */
export class Textures {
  private readonly baked = new Map<string, Texture>();

  bake(key: string, width: number, height: number, density: number, paint: Painter): Texture {
    const fullKey = `${key} ${width} ${height}`;
    let texture = this.baked.get(fullKey);
    if (!texture) {
      texture = paintTexture(width, height, density, paint);
      this.baked.set(fullKey, texture);
    }
    return texture;
  }

  clear(): void {
    for (const texture of this.baked.values()) texture.destroy(true);
    this.baked.clear();
  }
}
