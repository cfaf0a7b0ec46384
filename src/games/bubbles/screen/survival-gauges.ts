import { Container, Graphics, Sprite } from 'pixi.js';
import { clamp } from '../../../core/maths.ts';
import { TICK_MS } from '../../../engine/clock.ts';
import type { Effects, Point } from '../../../engine/effects.ts';
import { alpha, font, linear, TURN, WARM_WHITE } from '../../../engine/paint.ts';
import { t } from '../../../ui/text.ts';
import { CANNON_Y, FIELD_HEIGHT, ROW_HEIGHT } from '../rules/grid.ts';
import { HOLDING_TICKS, WARNING_TICKS } from '../rules/pressure.ts';
import type { BubblesView } from '../rules/state.ts';
import type { Tally } from '../rules/survival.ts';
import { GOLD, PINK } from './bubble-art.ts';
import type { Tank } from './layout.ts';
import { HEARTBEAT, RELIEF, STREAK } from './sounds.ts';
import { LINE_RED, lineY } from './tank-art.ts';

/** The danger is felt once fewer rows than this are free above the line. */
const TENSE_ROWS = 4;
/** By the rows that are free. The quickest is well under three a second. */
const BEAT_MS = [520, 700, 900, 1200];
/** In semitones, by the streak. */
const STREAK_NOTES = [0, 0, 0, 4, 7, 12];
/** From the cannon to the middle of the meter. */
const METER_OFFSET = 7.3;
const FUSE_STEPS = 48;
const FUSE_RADIUS = 1.22;

export function freeRows({ rows, line }: BubblesView): number {
  return (line ?? rows.length) - 1 - rows.findLastIndex((row) => /[^.]/.test(row));
}

/** What presses in Survival: the pressure beside the cannon, the fuse round it, and the red tide under the line. */
export class SurvivalGauges {
  /** Behind the bubbles, and over the cannon. */
  readonly behind = new Container();
  readonly inFront = new Container();
  private readonly meter = this.inFront.addChild(new Graphics());
  private readonly fuse = this.inFront.addChild(new Graphics());
  private readonly tide: Sprite;
  private shownPressure = '';
  private shownFuse = -1;
  private beatAt = 0;

  constructor(
    private readonly tank: Tank,
    line: number,
  ) {
    const { stage, unit, width } = tank;
    const top = lineY(line) - TENSE_ROWS * ROW_HEIGHT;
    const [across, tall] = [Math.floor(2 * width * unit), Math.floor((FIELD_HEIGHT - top) * unit)];
    const texture = stage.bake('tide', across, tall, (brush) => {
      const atLine = (lineY(line) - top) / (FIELD_HEIGHT - top);
      brush.fillStyle = linear(brush, 0, 0, 0, tall, [
        [0, alpha(LINE_RED, 0)],
        [atLine, alpha(LINE_RED, 0.55)],
        [1, alpha(LINE_RED, 0.12)],
      ]);
      brush.roundRect(0, 0, across, tall, unit * 0.7);
      brush.fill();
    });
    const label = stage.sprite('pressure label', 8 * unit, 1.4 * unit, (brush, breadth, height) => {
      brush.font = font(0.85 * unit);
      brush.fillStyle = WARM_WHITE;
      brush.fillText(t('Pressure'), 0, 0.75 * height, breadth);
    });
    label.position.copyFrom(tank.at({ x: width + METER_OFFSET, y: FIELD_HEIGHT - 2.5 }));
    this.inFront.addChild(label);
    this.tide = this.behind.addChild(new Sprite({ texture, position: tank.at({ x: 0, y: top }) }));
  }

  /** A streak is heard to climb, and pressure to hiss out. */
  announce({ streak, relief }: Pick<Tally, 'streak' | 'relief'>, effects: Effects): void {
    const { stage, unit, width } = this.tank;
    if (streak > 1) {
      stage.play(STREAK, { semitones: STREAK_NOTES[streak], delay: 120 });
      const look = { colour: GOLD, size: unit * (1 + 0.16 * streak), duration: 800 };
      effects.callout(this.tank.at({ x: width - 6.5, y: 24.5 }), t('Streak ×{streak}', { streak }), look);
    }
    if (relief === 0) return;
    const { x, y } = this.meterCentre;
    stage.play(RELIEF, { delay: 250 });
    effects.burst(
      { x, y },
      { of: [WARM_WHITE], count: 6 * relief, size: unit, reach: unit * 4, direction: -TURN / 4, spread: 1.2 },
    );
    effects.callout({ x, y: y - 3 * unit }, `−${relief}`, { colour: WARM_WHITE, size: unit * 1.6 });
  }

  private get meterCentre(): Point {
    return this.tank.at({ x: this.tank.width + METER_OFFSET, y: FIELD_HEIGHT - 1.15 });
  }

  draw(view: BubblesView): void {
    this.drawMeter(view);
    this.drawFuse(view);
    this.drawTide(view);
  }

  /** A segment for each point of pressure. They grow taller, and the last one brings the row. */
  private drawMeter({ pressure, pressureLimit, rowIn }: BubblesView): void {
    const limit = pressureLimit ?? 1;
    const wanted = `${pressure} ${limit} ${rowIn}`;
    if (wanted === this.shownPressure) return;
    this.shownPressure = wanted;
    const { unit } = this.tank;
    const { x, y } = this.meterCentre;
    const [span, gap, foot] = [8 * unit, 0.2 * unit, y + 0.75 * unit];
    const colour = rowIn === 1 ? LINE_RED : rowIn === 2 ? GOLD : PINK;
    this.meter.clear();
    for (let segment = 0; segment < limit; segment++) {
      const [breadth, tall] = [span / limit, unit * (0.7 + (0.9 * (segment + 1)) / limit)];
      this.meter
        .roundRect(x - span / 2 + segment * breadth, foot - tall, breadth - gap, tall, unit * 0.22)
        .fill(segment < pressure ? colour : '#191a45')
        .stroke({ color: colour, width: Math.max(1, unit * 0.08), alpha: 0.8 });
    }
  }

  private drawFuse({ fireIn, flying, ending }: BubblesView): void {
    const left = ending || flying.length > 0 ? 0 : (fireIn ?? 0);
    const steps = Math.ceil((left / HOLDING_TICKS.survival) * FUSE_STEPS);
    if (steps === this.shownFuse) return;
    this.shownFuse = steps;
    this.fuse.clear();
    if (steps === 0) return;
    const { unit, width } = this.tank;
    const { x, y } = this.tank.at({ x: width, y: CANNON_Y });
    const isLate = left <= HOLDING_TICKS.survival - WARNING_TICKS;
    this.fuse.circle(x, y, FUSE_RADIUS * unit).stroke({ color: '#191a45', width: unit * 0.3 });
    this.fuse
      .moveTo(x, y - FUSE_RADIUS * unit)
      .arc(x, y, FUSE_RADIUS * unit, -TURN / 4, TURN * (steps / FUSE_STEPS - 0.25))
      .stroke({ color: isLate ? LINE_RED : WARM_WHITE, width: unit * 0.22 });
  }

  private drawTide(view: BubblesView): void {
    const { stage } = this.tank;
    const free = Math.max(0, freeRows(view));
    this.tide.visible = free < TENSE_ROWS;
    if (!this.tide.visible) return;
    // It beats by the game's clock, so that a pause is silent.
    const now = view.ticks * TICK_MS;
    if (now - this.beatAt >= BEAT_MS[free] && !view.ending) {
      this.beatAt = now;
      stage.play(HEARTBEAT, { volume: 1 - free / (TENSE_ROWS + 1) });
    }
    const beat = stage.reducedMotion ? 1 : clamp(1 - (now - this.beatAt) / BEAT_MS[free], 0, 1);
    this.tide.alpha = (1 - free / (TENSE_ROWS + 0.5)) * (0.65 + 0.35 * beat);
  }
}
