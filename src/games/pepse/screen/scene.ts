import type { ReadonlySignal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { lerp } from '../../../core/maths.ts';
import { TICK_MS } from '../../../engine/clock.ts';
import { Effects, type Point } from '../../../engine/effects.ts';
import { type Brush, TURN, WARM_WHITE } from '../../../engine/paint.ts';
import type { Frame, Scene } from '../../../engine/screen.ts';
import type { Stage } from '../../../engine/stage.ts';
import { BEST_CHAIN } from '../rules/body.ts';
import type { Spot, WalkEvent } from '../rules/state.ts';
import type { WalkView } from '../rules/view.ts';
import type { Landscape } from './art/landscape.ts';
import { FRUIT_COLOUR } from './art/lights.ts';
import { shotOf } from './art/shot.ts';
import { RAIN_TICKS } from './art/sky.ts';
import { paintTraveller } from './art/traveller.ts';
import { paintPonds } from './art/water.ts';
import { Camera } from './camera.ts';
import { AMBER, LOW_ENERGY, paintEnergy, paintPointer } from './guides.ts';
import { Puppet } from './puppet.ts';
import { GHOST_SCARF, wornScarf } from './records/scarves.ts';
import type { Land } from './scenery/land.ts';
import { CHAIN_NOTES, SOUNDS } from './sounds.ts';
import type { PictureSettings, Preview, WalkTypes } from './types.ts';

/** What outlives a scene. */
export interface Setting {
  land: Land;
  landscape: Landscape;
  preview: ReadonlySignal<Preview>;
  picture: ReadonlySignal<PictureSettings>;
}

/** The hint stays this long while the next one is on its way. */
const HINT_MS = 400;

export class WalkScene implements Scene<WalkTypes> {
  private readonly camera: Camera;
  private readonly puppet = new Puppet();
  private readonly ghostPuppet = new Puppet();
  private readonly effects: Effects;
  private readonly heard: WalkEvent[] = [];
  private paint: ((brush: Brush) => void) | undefined;
  /** Effects are placed from here, so that their numbers stay small anywhere in the world. */
  private origin: number | undefined;
  private jumpedAt = Number.NEGATIVE_INFINITY;
  private hint: { target: Spot | null; until: number } = { target: null, until: 0 };
  private beat = 0;

  constructor(
    private readonly stage: Stage,
    private readonly setting: Setting,
  ) {
    this.camera = new Camera(stage.width, stage.height);
    this.effects = new Effects(stage);
    stage.paintEveryFrame((brush) => this.paint?.(brush));
    stage.world.addChild(this.effects.layer).scale.set(this.camera.scale);
  }

  react(event: WalkEvent): void {
    this.heard.push(event);
  }

  draw({ view: live, previous, blend, elapsed, advice, ghost }: Frame<WalkTypes>): void {
    const { stage, camera, setting } = this;
    const panel = setting.preview.value;
    const preview = panel?.changed;
    const { land, view } = preview ?? { land: setting.land, view: live };
    const picture = setting.picture.value;
    const { avatar } = view;
    const before = preview ? avatar : previous.avatar;
    const ticks = lerp(previous.ticks, live.ticks, blend);
    const between = (from: Spot, to: Spot): Spot => ({ x: lerp(from.x, to.x, blend), y: lerp(from.y, to.y, blend) });
    const at = between(before, avatar);
    const figure = this.puppet.move(at, avatar, ticks / TICKS_PER_SECOND, elapsed);
    camera.raised = panel !== null;
    const corner = camera.follow(figure, stage.reducedMotion ? 0 : Math.sign(avatar.vx), land.world, elapsed);
    const zoom = camera.scale * stage.density;
    const [left, top] = [Math.round(corner.x * zoom) / zoom, Math.round(corner.y * zoom) / zoom];

    if (this.effects.layer.children.length === 0) this.origin = left;
    this.effects.layer.position.set(((this.origin ?? left) - left) * camera.scale, top * camera.scale);
    for (const event of this.heard.splice(0)) this.flourish(event, view);
    this.keepTime(view);
    if (advice) this.hint = { target: advice.target, until: stage.time + HINT_MS };
    const { target, until } = this.hint;
    const pointed = stage.time < until && view.fruit.find(({ x, y }) => x === target?.x && y === target.y);

    const rival =
      ghost &&
      this.ghostPuppet.move(
        between(ghost.previous.avatar, ghost.view.avatar),
        ghost.view.avatar,
        ticks / TICKS_PER_SECOND,
        elapsed,
      );

    this.paint = (brush) => {
      const { width, height, scale } = camera;
      const framing = { brush, width, height, left, top, zoom, ticks, focus: at.x, parallax: !stage.reducedMotion };
      const shot = shotOf(land, framing, picture?.days ?? ticks / view.dayTicks);
      brush.scale(scale, scale);
      setting.landscape.paintWalk(shot, view, Math.max(0, ticks - this.jumpedAt));
      if (rival) {
        brush.globalAlpha = 0.45;
        paintTraveller(shot, rival, GHOST_SCARF);
        brush.globalAlpha = 1;
      }
      paintTraveller(shot, figure, wornScarf().colours);
      paintPonds(shot);
      if (picture) return;
      paintEnergy(shot, figure, avatar.energy);
      if (pointed) paintPointer(shot, figure, pointed);
    };
  }

  private place({ x, y }: Spot): Point {
    return { x: x - (this.origin ?? 0), y: -y };
  }

  private kickDust(at: Spot, count: number): void {
    const fan = { direction: -TURN / 4, spread: TURN / 2 };
    this.effects.burst(this.place(at), { of: ['#e6efc4'], count, size: 13, reach: 36, duration: 450, ...fan });
  }

  private flourish(event: WalkEvent, { avatar, ticks, mode }: WalkView): void {
    const { stage, effects } = this;
    if (event.type === 'fruit') {
      const at = this.place(event.at);
      stage.play(SOUNDS.fruit, { semitones: CHAIN_NOTES[Math.min(event.chain, CHAIN_NOTES.length) - 1] });
      effects.burst(at, { of: [FRUIT_COLOUR, AMBER], count: 12, size: 18, reach: 62, gravity: 24 });
      effects.ring(at, WARM_WHITE, 38);
      const colour = event.points === BEST_CHAIN ? AMBER : WARM_WHITE;
      // Behind the traveller's back, where it hides neither the face nor the way ahead.
      const behind = this.place({ x: avatar.x - avatar.facing * 48, y: avatar.y + 80 });
      if (event.points > 0)
        effects.callout(behind, `+${event.points}`, { colour, size: 22 + 2 * event.points, rise: 56 });
    } else if (event.type === 'land') {
      // Walking downhill is a string of small drops, which pass quietly.
      const force = Math.max(0, event.speed - 180) / 420;
      this.puppet.squash = 0.04 + 0.2 * force;
      stage.play(SOUNDS.land, { volume: 0.3 + force });
      if (force > 0) this.kickDust(avatar, Math.ceil(4 + 6 * force));
      if (mode === 'harvest' && event.chain > 2) stage.play(SOUNDS.chainEnd);
    } else if (event.type === 'exhausted') {
      stage.play(SOUNDS.exhausted);
    } else {
      this.puppet.squash = -0.16;
      stage.play(event.type === 'jump' ? SOUNDS.jump : SOUNDS.takeOff);
      this.kickDust(avatar, 5);
      if (event.type === 'jump' && ticks - this.jumpedAt > RAIN_TICKS * 0.8) this.jumpedAt = ticks;
    }
  }

  /** What recurs: footsteps, wingbeats with their sparks, and the last seconds of a harvest. */
  private keepTime({ avatar, ticks, timeLimit }: WalkView): void {
    const beat = Math.floor(ticks / 4);
    if (beat === this.beat) return;
    this.beat = beat;
    const { stage } = this;
    const rising = avatar.flying && avatar.vy === 300;
    if (rising) {
      const wake = this.place({ x: avatar.x - avatar.facing * 12, y: avatar.y + 14 });
      this.effects.burst(wake, { of: [AMBER], count: 1, size: 15, reach: 20, gravity: 20, duration: 45 * TICK_MS });
    }
    if (beat % 3 === 0 && avatar.grounded && avatar.vx !== 0) stage.play(SOUNDS.step, { semitones: (beat % 2) * 2 });
    if (beat % 6 === 0 && rising) stage.play(avatar.energy < LOW_ENERGY ? SOUNDS.tiring : SOUNDS.wingbeat);
    if (beat % 15 === 0 && timeLimit !== null && timeLimit - ticks <= 5 * TICKS_PER_SECOND) stage.play(SOUNDS.clock);
  }
}
