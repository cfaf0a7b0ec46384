import { Easing } from '@tweenjs/tween.js';
import { Sprite } from 'pixi.js';
import { lerp } from '../../core/maths.ts';
import type { Attack } from '../../formats/match.ts';
import { type Sound, WIN_SOUND } from '../audio/sound.ts';
import { Effects, type Point } from '../effects.ts';
import { DANGER, disc, font, glow, INK, mix, WARM_WHITE } from '../paint.ts';
import type { Scene } from '../screen.ts';
import type { Stage } from '../stage.ts';
import { pointOnField, type SeatPlace } from './arrange.ts';
import type { ShownMatch } from './shown-match.ts';

const FLIGHT_MS = 420;
const TRAIL_GAP_MS = 8;
/** What happened longer ago than this was skipped over, and is not shown. */
const STALE_TICKS = 30;
/** An attack of this size or more looks and sounds as heavy as any. */
const HEAVIEST = 8;
const GOLD = '#ffd66b';

const LAUNCH: Sound = {
  frequency: 260,
  wave: 'saw',
  volume: 0.45,
  sustain: 0.05,
  release: 0.2,
  slide: 9,
  filter: -1800,
};
const IMPACT: Sound = { frequency: 110, wave: 'triangle', volume: 0.9, release: 0.2, slide: -1.5, noise: 0.7 };
const KNOCKOUT: Sound = {
  frequency: 70,
  wave: 'noise',
  volume: 1.4,
  sustain: 0.12,
  release: 0.7,
  filter: -700,
  echo: 0.1,
};

/** What passes between the boards of a match: attacks in flight, knockouts, and the winners' fireworks. */
export class Exchanges implements Scene {
  private readonly effects: Effects;
  private shownEntries: number;
  private hasEnded: boolean;

  constructor(
    private readonly stage: Stage,
    private readonly match: ShownMatch,
    /** Undefined for a seat that is not shown. */
    private readonly placeOf: (seat: number) => SeatPlace | undefined,
    private readonly colours: readonly string[],
  ) {
    this.effects = new Effects(stage);
    this.shownEntries = match.log.peek().length;
    this.hasEnded = match.places.peek() !== null;
    stage.world.addChild(this.effects.layer);
  }

  draw(): void {
    const { log, ticks, places } = this.match;
    for (const entry of log.value.slice(this.shownEntries)) {
      if (ticks.value - entry.tick > STALE_TICKS) continue;
      if (entry.type === 'knockout') this.knockOut(entry.seat);
      else if (entry.target !== null) this.fly(entry, entry.target);
    }
    this.shownEntries = log.value.length;
    if (places.value && !this.hasEnded) this.celebrate(places.value);
    this.hasEnded = places.value !== null;
  }

  private fly({ seat, amount }: Attack, target: number): void {
    const { stage, effects } = this;
    const [source, goal] = [this.placeOf(seat), this.placeOf(target)];
    if (!source && !goal) return;
    const colour = this.colours[seat];
    const weight = Math.min(amount, HEAVIEST) / HEAVIEST;
    const offStage = { x: stage.width * (seat < target ? 1.1 : -0.1), y: stage.height / 4 };
    const from = source ? pointOnField(source, 0.5, 0.7) : offStage;
    const to = goal ? pointOnField(goal, 0.5, 0.88) : offStage;
    const isMinor = [source, goal].every((place) => !place || place.size === 'mini');
    const radius = Math.round(lerp(12, 24, weight) * (isMinor ? 0.6 : 1));
    const arch = Math.min(Math.hypot(to.x - from.x, to.y - from.y) * 0.45, stage.height * 0.35);
    const pointAt = (share: number): Point => ({
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share) - 4 * arch * share * (1 - share),
    });
    const volume = isMinor ? 0.25 : 1;
    stage.play(LAUNCH, { semitones: weight * 9, volume });
    const ball = this.paintBall(colour, radius, amount);
    let trailed = 0;
    effects.show(ball, from, FLIGHT_MS, (share) => {
      ball.position.copyFrom(pointAt(Easing.Sinusoidal.In(share)));
      for (; trailed < share * FLIGHT_MS; trailed += TRAIL_GAP_MS) {
        this.leaveSpark(pointAt(Easing.Sinusoidal.In(trailed / FLIGHT_MS)), colour, radius);
      }
      ball.parent?.addChild(ball);
    });
    stage.after(FLIGHT_MS, () => {
      stage.play(IMPACT, { semitones: -weight * 7, volume });
      effects.ring(to, colour, radius * 3.5);
      effects.burst(to, { of: [colour, DANGER], count: 8 + 16 * weight, size: radius * 1.4, reach: radius * 6 });
    });
  }

  private paintBall(colour: string, radius: number, amount: number): Sprite {
    return this.stage.sprite(`attack ${colour} ${amount}`, radius * 5, radius * 5, (brush, size) => {
      const middle = size / 2;
      glow(brush, middle, middle, middle, colour);
      disc(brush, middle, middle, radius, colour);
      disc(brush, middle, middle, radius * 0.82, mix(colour, '#ffffff', 0.75));
      brush.font = font(radius * 1.35, 700);
      brush.textAlign = 'center';
      brush.textBaseline = 'middle';
      brush.fillStyle = INK;
      brush.fillText(String(amount), middle, middle + radius * 0.06);
    });
  }

  private leaveSpark(at: Point, colour: string, radius: number): void {
    const spark = new Sprite({ texture: this.effects.spark(colour), anchor: 0.5 });
    this.effects.show(spark, at, 260, (share) => {
      spark.setSize(radius * 3 * (1 - share));
      spark.alpha = 1 - share;
    });
  }

  private knockOut(seat: number): void {
    const { stage, effects } = this;
    const place = this.placeOf(seat);
    if (!place) return;
    const [middle, { height }] = [pointOnField(place, 0.5, 0.45), place.field];
    stage.play(KNOCKOUT);
    effects.flash(middle, DANGER, height * 0.7, 520);
    effects.ring(middle, WARM_WHITE, height * 0.3, 500);
    stage.after(120, () => effects.ring(middle, DANGER, height * 0.42, 650));
    const of = [this.colours[seat], DANGER, GOLD];
    effects.burst(middle, {
      of,
      count: 70,
      size: height / 13,
      reach: height * 0.7,
      gravity: height / 4,
      duration: 1200,
    });
  }

  private celebrate(places: readonly number[]): void {
    const { stage, effects } = this;
    stage.play(WIN_SOUND, { delay: 650 });
    for (const seat of places.keys()) {
      const place = this.placeOf(seat);
      if (!place) continue;
      const { height } = place.field;
      for (let rocket = 0; places[seat] === 1 && rocket < 6; rocket++) {
        const at = pointOnField(place, 0.2 + 0.6 * ((rocket * 0.43) % 1), 0.15 + 0.5 * ((rocket * 0.29) % 1));
        const of = [this.colours[seat], GOLD, WARM_WHITE];
        const burst = { of, count: 26, size: height / 20, reach: height / 4, gravity: height / 10, duration: 1000 };
        stage.after(650 + rocket * 190, () => effects.burst(at, burst));
      }
    }
  }
}
