import { Easing } from '@tweenjs/tween.js';
import { Container, Sprite, type Texture } from 'pixi.js';
import { lerp } from '../core/maths.ts';
import { alpha, disc, font, glow, INK, TURN, withHalo } from './paint.ts';
import type { Stage } from './stage.ts';
import { paintTexture } from './textures.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Burst {
  /** Sparks of these colours, or copies of these textures. */
  of: readonly (string | Texture)[];
  count: number;
  /** The size of a piece and the furthest that one flies, in pixels. */
  size: number;
  reach: number;
  duration?: number;
  /** How far the pieces sink by the end, in pixels. */
  gravity?: number;
  /** The middle direction and the width of the fan, in radians. By default they fly all round. */
  direction?: number;
  spread?: number;
  /** The most that a piece turns, in radians. */
  spin?: number;
}

export interface Callout {
  colour: string;
  size: number;
  /** How far it floats up, in pixels. */
  rise?: number;
  duration?: number;
}

const SPARK_SIZE = 32;
const MOST_PIECES = 500;

/** Short-lived flourishes. Add `layer` to the scene; positions are in its parent's pixels. */
export class Effects {
  readonly layer = new Container();

  constructor(private readonly stage: Stage) {}

  /** Shows something for a while, calling `step` with a share from 0 to 1, and then destroys it. */
  show(thing: Container, at: Point, duration: number, step: (share: number) => void): void {
    thing.position.copyFrom(at);
    this.layer.addChild(thing);
    step(0);
    this.stage.animate(duration, step, { done: () => thing.destroy({ children: true }) });
  }

  spark(colour: string): Texture {
    return this.stage.bake(`spark ${colour}`, SPARK_SIZE, SPARK_SIZE, (brush, size) => {
      glow(brush, size / 2, size / 2, size / 2, colour);
      disc(brush, size / 2, size / 2, size / 7, colour);
      disc(brush, size / 2, size / 2, size / 12, '#ffffff');
    });
  }

  burst(at: Point, burst: Burst): void {
    const { size, reach, duration = 600, gravity = 0, direction = 0, spread = TURN, spin = 0 } = burst;
    const wanted = this.stage.reducedMotion ? Math.ceil(burst.count / 3) : burst.count;
    const count = Math.min(wanted, MOST_PIECES - this.layer.children.length);
    const { x, y } = at;
    for (let index = 0; index < count; index++) {
      const look = burst.of[index % burst.of.length];
      const piece = new Sprite({ texture: typeof look === 'string' ? this.spark(look) : look, anchor: 0.5 });
      const angle = direction + (Math.random() - 0.5) * spread;
      const distance = reach * lerp(0.3, 1, Math.random());
      const scale = (size / piece.texture.width) * lerp(0.6, 1.2, Math.random());
      const turn = spin * (Math.random() * 2 - 1);
      this.show(piece, at, duration * lerp(0.65, 1, Math.random()), (share) => {
        const flown = Easing.Cubic.Out(share) * distance;
        piece.position.set(x + Math.cos(angle) * flown, y + Math.sin(angle) * flown + gravity * share * share);
        piece.scale.set(scale * (1 - share / 2));
        piece.rotation = turn * share;
        piece.alpha = 1 - share ** 3;
      });
    }
  }

  /** A shock ring that spreads to `radius`. */
  ring(at: Point, colour: string, radius: number, duration = 450): void {
    const size = Math.ceil(radius * 2.4);
    const ring = this.stage.sprite(`ring ${colour}`, size, size, (brush) => {
      brush.beginPath();
      brush.arc(size / 2, size / 2, radius, 0, TURN);
      brush.lineWidth = Math.max(2, radius / 14);
      brush.strokeStyle = colour;
      withHalo(brush, colour, radius / 7, () => brush.stroke());
    });
    this.show(ring, at, duration, (share) => {
      ring.scale.set(lerp(0.15, 1, Easing.Cubic.Out(share)));
      ring.alpha = 1 - share * share;
    });
  }

  /** A bloom of light. Reduced motion leaves it out. */
  flash(at: Point, colour: string, radius: number, duration = 320): void {
    if (this.stage.reducedMotion) return;
    const light = this.stage.sprite(`flash ${colour}`, 128, 128, (brush) => glow(brush, 64, 64, 64, colour));
    light.setSize(radius * 2);
    this.show(light, at, duration, (share) => {
      light.alpha = (1 - share) ** 2;
    });
  }

  /** Words that pop up, float and fade. */
  callout(at: Point, text: string, { colour, size, rise = size, duration = 950 }: Callout): void {
    // Not kept with the baked textures: there is no end to the different texts.
    const texture = paintTexture(
      (text.length * 0.75 + 1) * size,
      size * 2,
      this.stage.density,
      (brush, width, height) => {
        brush.font = font(size, 700);
        brush.textAlign = 'center';
        brush.textBaseline = 'middle';
        brush.lineWidth = size / 5;
        brush.strokeStyle = alpha(INK, 0.85);
        withHalo(brush, alpha(colour, 0.7), size / 3, () => brush.strokeText(text, width / 2, height / 2));
        brush.fillStyle = colour;
        brush.fillText(text, width / 2, height / 2);
      },
    );
    const label = new Sprite({ texture, anchor: 0.5 });
    label.once('destroyed', () => texture.destroy(true));
    const { y } = at;
    this.show(label, at, duration, (share) => {
      if (!this.stage.reducedMotion) label.scale.set(lerp(0.5, 1, Easing.Back.Out(Math.min(1, share * 5))));
      label.y = y - rise * Easing.Cubic.Out(share);
      label.alpha = Math.min(1, (1 - share) * 4);
    });
  }
}
