import { Easing, Group, Tween } from '@tweenjs/tween.js';
import { Container, RenderContainer, Sprite, type Texture } from 'pixi.js';
import { playSound, type Sound, type SoundOptions } from './audio/sound.ts';
import type { Brush, Painter } from './paint.ts';
import type { Textures } from './textures.ts';

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In CSS pixels. */
export interface Layout {
  width: number;
  height: number;
  /** Where the game itself goes. The backdrop fills the rest. */
  field: Rect;
  /** Device pixels per CSS pixel. */
  density: number;
  /** If set, a scene has no shake, flashes or parallax. */
  reducedMotion: boolean;
}

export interface AnimateOptions {
  delay?: number;
  easing?: (share: number) => number;
  done?: () => void;
}

const SHAKE_HALF_LIFE_MS = 55;

/** What a scene draws on. Everything added to it is destroyed with it. */
export class Stage implements Layout {
  readonly root = new Container();
  /** Behind the game, and never shaken. */
  readonly backdrop = this.root.addChild(new Container());
  readonly world = this.root.addChild(new Container());
  readonly width: number;
  readonly height: number;
  readonly field: Rect;
  readonly density: number;
  readonly reducedMotion: boolean;
  /** Milliseconds since this stage was built, for idle motion. */
  time = 0;
  private readonly tweens = new Group();
  private shaking = 0;

  constructor(
    layout: Layout,
    private readonly textures: Textures,
    readonly muted: boolean,
  ) {
    this.width = layout.width;
    this.height = layout.height;
    this.field = layout.field;
    this.density = layout.density;
    this.reducedMotion = layout.reducedMotion;
  }

  /**
   * Paints a texture once per key and size. Bake colours and glows in: on the canvas renderer, tints and filters
   * are slow. A soft picture can take a lower density.
   */
  bake(key: string, width: number, height: number, paint: Painter, density = this.density): Texture {
    return this.textures.bake(key, width, height, density, paint);
  }

  /** A sprite of a baked texture, held by its centre. */
  sprite(key: string, width: number, height: number, paint: Painter): Sprite {
    return new Sprite({ texture: this.bake(key, width, height, paint), anchor: 0.5 });
  }

  /** Fills the whole stage with a still picture. */
  paintBackdrop(key: string, paint: Painter): void {
    this.backdrop.addChild(new Sprite(this.bake(key, this.width, this.height, paint)));
  }

  /** A backdrop that is painted afresh for each frame: for a picture whose every colour changes. */
  paintEveryFrame(paint: (brush: Brush) => void): void {
    const canvas = new RenderContainer((renderer) => {
      const brush = renderer.canvas.getContext('2d');
      if (!brush) throw new Error('Painting every frame needs the canvas renderer.');
      brush.save();
      const { x, y } = this.root.getGlobalPosition();
      brush.setTransform(this.density, 0, 0, this.density, x * this.density, y * this.density);
      brush.globalAlpha = 1;
      brush.lineJoin = 'round';
      brush.lineCap = 'round';
      paint(brush);
      brush.restore();
    });
    this.backdrop.addChild(canvas);
  }

  /** Calls `step` each frame with a share that runs from 0 to 1. Returns a function that cancels it. */
  animate(duration: number, step: (share: number) => void, options: AnimateOptions = {}): () => void {
    const tween = new Tween({ share: 0 })
      .to({ share: 1 }, duration)
      .delay(options.delay ?? 0)
      .easing(options.easing ?? Easing.Linear.None)
      .onUpdate(({ share }) => step(share))
      .onComplete(() => {
        this.tweens.remove(tween);
        options.done?.();
      })
      .start(this.time);
    this.tweens.add(tween);
    return () => this.tweens.remove(tween);
  }

  after(delay: number, done: () => void): () => void {
    return this.animate(delay, () => undefined, { done });
  }

  shake(pixels: number): void {
    if (!this.reducedMotion) this.shaking = Math.max(this.shaking, pixels);
  }

  play(sound: Sound, options?: SoundOptions): void {
    if (!this.muted) playSound(sound, options);
  }

  update(elapsed: number): void {
    this.time += elapsed;
    this.tweens.update(this.time);
    this.shaking *= 0.5 ** (elapsed / SHAKE_HALF_LIFE_MS);
    const offset = (wave: number): number => Math.round(wave * this.shaking) || 0;
    this.world.position.set(offset(Math.sin(this.time * 0.09)), offset(Math.cos(this.time * 0.113)));
  }

  destroy(): void {
    this.tweens.removeAll();
    this.root.destroy({ children: true });
  }
}
