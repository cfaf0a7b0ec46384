import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite } from 'pixi.js';
import { lerp } from '../../../core/maths.ts';
import type { Point } from '../../../engine/effects.ts';
import { type Mood, paintCube } from '../../../engine/neon/cube-art.ts';
import { TURN } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { around, type Props } from './props.ts';
import { arcAt } from './track-art.ts';

export const CUBE_SIDE = 0.72;
const BLINK = { every: 3400, lasts: 130 };
const SQUASH_MS = 280;

/** The cube's body. Places are in tiles, and heights are those of its underside. */
export class Cube {
  readonly body = new Container();
  height = 0;
  turn = 0;
  moving = false;
  mood: Mood = 'calm';
  private readonly face: Sprite;
  private squash = { at: Number.NEGATIVE_INFINITY, depth: 0 };
  private stretch = 1;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly props: Props,
    public place: number,
  ) {
    this.face = this.body.addChild(
      props.sprite('cube calm', around(0.72), (brush) => paintCube(brush, CUBE_SIDE, 'calm')),
    );
  }

  /** In the track's pixels. */
  get middle(): Point {
    return { x: this.place * this.props.tile, y: -(this.height + CUBE_SIDE / 2) * this.props.tile };
  }

  /** Starts from wherever the cube is drawn, so that a quick next move never waits for the last. */
  hop(hop: number, to: number, landingHeight: number, done: () => void): void {
    const { place, height } = this;
    const turn = this.turn % TURN;
    this.move(
      230 + 45 * hop,
      (share) => {
        this.place = lerp(place, to, share);
        this.height = lerp(height, landingHeight, share) + arcAt(hop, share);
        this.turn = this.stage.reducedMotion ? 0 : lerp(turn, TURN, Easing.Sinusoidal.InOut(share));
      },
      done,
    );
  }

  streak(to: number, landingHeight: number, duration: number, done: () => void): void {
    const { place, height } = this;
    this.move(
      duration,
      (share) => {
        this.place = lerp(place, to, Easing.Quadratic.InOut(share));
        this.height = lerp(height, landingHeight, share ** 4);
        this.stretch = 1 + 1.6 * Math.sin(share * Math.PI);
      },
      done,
    );
  }

  plunge(): void {
    const { place, height } = this;
    this.move(
      600,
      (share) => {
        this.place = place + share * 0.7;
        this.height = height - 3 * share - 3 * share * share;
        this.turn = share * 4;
        this.body.alpha = 1 - share;
      },
      () => undefined,
    );
  }

  /** A negative depth stretches it upward. */
  squashBy(depth: number): void {
    this.squash = { at: this.stage.time, depth };
  }

  draw(sunk: number): void {
    const { time, reducedMotion } = this.stage;
    const blinking = this.mood === 'calm' && time % BLINK.every > BLINK.every - BLINK.lasts;
    const mood = blinking ? 'blink' : this.mood;
    this.face.texture = this.props.texture(`cube ${mood}`, around(0.72), (brush) => paintCube(brush, CUBE_SIDE, mood));
    const share = Math.min(1, (time - this.squash.at) / SQUASH_MS);
    const breath = reducedMotion || this.moving ? 0 : Math.sin(time * 0.004) * 0.018;
    const flat = this.squash.depth * Math.cos(share * Math.PI * 1.5) * (1 - share) + breath;
    const { x, y } = this.middle;
    this.body.scale.set((1 + flat) * this.stretch, (1 - flat) / this.stretch);
    this.body.position.set(x, y + sunk + (flat * CUBE_SIDE * this.props.tile) / 2);
    this.face.rotation = this.turn;
  }

  private move(duration: number, step: (share: number) => void, done: () => void): void {
    this.cancel?.();
    this.stretch = 1;
    this.moving = true;
    this.cancel = this.stage.animate(duration, step, {
      done: () => {
        this.moving = false;
        done();
      },
    });
  }
}
