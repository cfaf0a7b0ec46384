import { Easing } from '@tweenjs/tween.js';
import { Graphics } from 'pixi.js';
import { LOSS_SOUND, WIN_SOUND } from '../../../engine/audio/sound.ts';
import type { Effects } from '../../../engine/effects.ts';
import { DANGER } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import type { Cell } from '../rules/board.ts';
import type { Landing } from '../rules/state.ts';
import { boltPoints, K_COLOUR, L_COLOUR, SHIP_COLOUR, VIOLET } from './art.ts';
import type { Chart } from './chart.ts';
import type { Fleet } from './fleet.ts';
import { SOUNDS } from './sounds.ts';

const FALL_MS = 150;
const BOLT_MS = 340;

/** Plays a turn's events one after another. The next move never waits for it: it cuts the playing short. */
export abstract class TurnPlayer<Event> {
  private queue: Event[] = [];
  private wait = 0;
  /** What the events under way do when their time is up. */
  protected finishers: (() => void)[] = [];

  constructor(
    protected readonly stage: Stage,
    protected readonly chart: Chart,
    protected readonly fleet: Fleet,
    protected readonly effects: Effects,
    private readonly onWin: () => void,
  ) {}

  /** Starts an event's animation, and returns how long the next waits for it. */
  protected abstract play(event: Event): number;

  /** Whether it is a jolt that a quick player must not miss. */
  protected abstract isHarm(event: Event): boolean;

  /** Whether the next event starts together with this one. */
  protected overlaps?(event: Event, next: Event): boolean;

  get busy(): boolean {
    return this.queue.length > 0 || this.wait > 0;
  }

  add(event: Event): void {
    this.queue.push(event);
  }

  /** Drops what is left of a turn, except its harm. */
  skip(): void {
    for (const event of this.queue) if (this.isHarm(event)) this.play(event);
    this.queue = [];
    this.wait = 0;
    this.finishers = [];
  }

  advance(elapsed: number): void {
    this.wait -= elapsed;
    while (this.wait <= 0) {
      for (const finish of this.finishers.splice(0)) finish();
      const event = this.queue.shift();
      if (!event) return;
      this.wait = this.play(event);
      while (this.queue.length > 0 && this.overlaps?.(event, this.queue[0])) this.play(this.queue.splice(0, 1)[0]);
    }
  }

  /** Words over a cell, or else over the ship. */
  protected say(at: Cell | undefined, text: string, colour: string): void {
    const { cell } = this.chart;
    const { x, y } = at ? this.chart.centreOf(at) : this.fleet.ship;
    const size = Math.max(16, cell * (text.length > 4 ? 0.34 : 0.42));
    // Long words stay on the stage.
    const margin = text.length * size * 0.28;
    const across = Math.max(margin, Math.min(this.stage.width - margin, x + cell * 0.2));
    this.effects.callout({ x: across, y: y - cell * 0.55 }, text, { colour, size, duration: 750 });
  }

  protected warp(from: Cell, to: Cell, duration: number): number {
    const { chart, effects, fleet } = this;
    effects.ring(chart.centreOf(from), VIOLET, chart.cell * 0.8);
    const trail = { of: [SHIP_COLOUR, VIOLET], count: 3, size: chart.cell * 0.6, reach: chart.cell * 0.35 };
    fleet.fly(to, duration, () => effects.burst(fleet.ship, trail));
    this.stage.play(SOUNDS.jump);
    return duration;
  }

  protected fall(at: Cell, landing: Landing): number {
    const { chart, effects, fleet, stage } = this;
    const centre = chart.centreOf(at);
    const mine = fleet.mineSprite(at, 'K');
    effects.show(mine, centre, FALL_MS, (share) => {
      const height = 1 - Easing.Quadratic.In(share);
      mine.alpha = share;
      mine.y = centre.y - height * chart.cell * 1.2;
      mine.scale.set(1 + height * 1.3);
    });
    this.finishers.push(() => {
      if (landing === 'placed' || landing === 'stacked') fleet.setMine(at, landing === 'placed' ? 'K' : 'L');
      if (landing === 'stacked') effects.flash(centre, L_COLOUR, chart.cell * 1.4);
      effects.ring(centre, landing === 'stacked' ? L_COLOUR : K_COLOUR, chart.cell * 0.8);
      stage.play(landing === 'stacked' ? SOUNDS.stack : SOUNDS.fall);
    });
    return FALL_MS;
  }

  protected sparks(at: Cell, colour: string, count = 22): void {
    const { cell } = this.chart;
    this.effects.burst(this.chart.centreOf(at), {
      of: [colour, '#ffffff'],
      count,
      size: cell * 0.55,
      reach: cell * 1.6,
    });
  }

  protected blast(at: Cell): void {
    const { chart, effects, stage } = this;
    effects.flash(chart.centreOf(at), DANGER, chart.cell * 2.4);
    effects.ring(chart.centreOf(at), '#ffffff', chart.cell * 1.8);
    this.sparks(at, DANGER);
    stage.shake(9);
    stage.play(SOUNDS.hit);
  }

  /** An L-mine fires, and is a K-mine from then on. */
  protected ray(from: Cell, at: Cell): number {
    const { chart, stage } = this;
    const [start, end] = [chart.centreOf(from), chart.centreOf(at)];
    const bolt = new Graphics();
    let shape = -1;
    this.effects.show(bolt, { x: 0, y: 0 }, BOLT_MS, (share) => {
      bolt.alpha = 1 - share ** 3;
      const due = stage.reducedMotion ? 0 : Math.floor(share * 6);
      if (due === shape) return;
      shape = due;
      const points = boltPoints([start.x, start.y], [end.x, end.y], chart.cell * 0.2, Math.random).flat();
      bolt
        .clear()
        .poly(points, false)
        .stroke({ color: L_COLOUR, width: chart.cell / 6, alpha: 0.4, join: 'round' });
      bolt.poly(points, false).stroke({ color: '#fffbe0', width: chart.cell / 20, join: 'round' });
    });
    this.sparks(at, L_COLOUR);
    stage.shake(4);
    stage.play(SOUNDS.zap);
    this.finishers.push(() => this.fleet.setMine(from, 'K'));
    return BOLT_MS;
  }

  protected end(won: boolean): number {
    const { chart, effects, fleet, stage } = this;
    const colours = won ? [VIOLET, SHIP_COLOUR, '#ffffff'] : [DANGER, '#ffb35c', '#ffffff'];
    effects.burst(fleet.ship, { of: colours, count: 50, size: chart.cell * 0.6, reach: chart.cell * 3, duration: 900 });
    effects.ring(fleet.ship, colours[0], chart.cell * 1.8, 700);
    stage.play(won ? SOUNDS.hyperspace : LOSS_SOUND);
    if (won) {
      stage.play(WIN_SOUND, { delay: 1000 });
      fleet.ship.visible = false;
      this.onWin();
    }
    return 0;
  }
}
