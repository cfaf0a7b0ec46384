import { Easing } from '@tweenjs/tween.js';
import { Sprite } from 'pixi.js';
import { msg } from '../../../core/message.ts';
import { Effects, type Point } from '../../../engine/effects.ts';
import { WARM_WHITE } from '../../../engine/paint.ts';
import type { Stage } from '../../../engine/stage.ts';
import { numberOf, t } from '../../../ui/text.ts';
import { type Cell, KINDS, type Kind } from '../rules/pieces.ts';
import { isDifficult } from '../rules/scoring.ts';
import type { LockEvent } from '../rules/state.ts';
import { type ClearedRow, WIDTH } from '../rules/well.ts';
import { COLOURS, CYAN, GOLD, WHITE } from './art.ts';
import type { Layout } from './layout.ts';
import type { Tiles } from './tiles.ts';

const CLEAR_NAMES = [msg('SINGLE'), msg('DOUBLE'), msg('TRIPLE'), msg('QUAD')];
const SPIN_COLOUR = '#d9a6ff';
const SWEEP_MS_PER_CELL = 8;
const CLEAR_MS = 170;
/** Nothing flashes more than three times a second. */
const FLASH_GAP_MS = 340;
const UP = -Math.PI / 2;

type Line = [text: string, colour: string, size: number];

/** What a lock is announced as. A plain single needs no words. */
function calloutLines({ rows, spin, backToBack, combo }: LockEvent): Line[] {
  const lines: Line[] = [];
  if (spin !== 'none') lines.push([spin === 'mini' ? t('MINI T-SPIN') : t('T-SPIN'), SPIN_COLOUR, 0.7]);
  if (rows > (spin === 'none' ? 1 : 0)) lines.push([t(CLEAR_NAMES[rows - 1]), rows === 4 ? CYAN : WARM_WHITE, 1.05]);
  if (backToBack) lines.push([t('BACK TO BACK'), GOLD, 0.55]);
  if (combo > 1) lines.push([t('COMBO ×{combo}', { combo }), COLOURS.S, 0.65]);
  return lines;
}

/** The trails, flashes, shards and words that events set off. */
export class Flourishes {
  readonly effects: Effects;
  /** Trails go behind the cells, and words before the shards. */
  readonly behind: Effects;
  readonly before: Effects;
  /** Words that share a place share a layer, so that the next replace the last. */
  private readonly places = new Map<string, Effects>();
  private flashedAt = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly stage: Stage,
    private readonly layout: Layout,
    private readonly tiles: Tiles,
    private readonly showsPoints: boolean,
  ) {
    this.effects = new Effects(stage);
    this.behind = new Effects(stage);
    this.before = new Effects(stage);
  }

  drop(kind: Kind, cells: Cell[], rows: number): void {
    const { cell } = this.layout;
    for (const [x, y] of cells) {
      const at = this.layout.centreOf(x, y);
      const has = (dy: number): boolean => cells.some((other) => other[0] === x && other[1] === y + dy);
      if (!has(-1)) {
        const sparks = { of: [COLOURS[kind]], count: 2, size: cell * 0.6, reach: cell * 2.2, duration: 450 };
        this.effects.burst({ x: at.x, y: at.y + cell / 2 }, { ...sparks, direction: UP, spread: 2 });
      }
      if (has(1) || rows === 0) continue;
      const trail = new Sprite({ texture: this.tiles.trail(kind), anchor: { x: 0.5, y: 1 } });
      this.behind.show(trail, { x: at.x, y: at.y - cell / 2 }, 240, (share) => {
        trail.setSize(cell * (1 - 0.5 * share), Math.min(rows, 12) * cell * (1 - 0.4 * share));
        trail.alpha = 1 - share;
      });
    }
  }

  spin(centre: Point): void {
    this.effects.ring(centre, SPIN_COLOUR, this.layout.cell * 2.2, 320);
  }

  lock(event: LockEvent): void {
    const { cells, cleared, rows, spin, points, perfect } = event;
    const { cell, width, height } = this.layout;
    const mayFlash = !this.stage.reducedMotion && this.stage.time - this.flashedAt >= FLASH_GAP_MS;
    if (mayFlash) this.flashedAt = this.stage.time;
    if (mayFlash && rows === 0) for (const [x, y] of cells) this.whiten(this.layout.centreOf(x, y));
    for (const row of cleared) this.sweep(row, cells[0][0], mayFlash);
    this.announce(calloutLines(event));
    if (rows === 0) return;
    const middle = this.layout.centreOf((WIDTH - 1) / 2, (cleared[0].y + cleared[rows - 1].y) / 2);
    const special = isDifficult(rows, spin);
    if (this.showsPoints) {
      const at = { x: middle.x, y: Math.max(middle.y - 2.5 * cell, 2 * cell) };
      const look = { colour: special ? GOLD : WARM_WHITE, size: cell * (special ? 1.15 : 0.75) };
      this.vacate('points').callout(at, `+${numberOf(points)}`, { ...look, rise: cell * 2, duration: 800 });
    }
    if (special) this.stage.shake(cell * 0.16);
    if (special && mayFlash) this.effects.flash(middle, spin === 'none' ? CYAN : COLOURS.T, width * 0.75, 420);
    if (!perfect) return;
    this.banner(t('ALL CLEAR'), GOLD, 0.45);
    this.firework({ x: width / 2, y: height * 0.45 }, GOLD);
  }

  banner(text: string, colour: string, down = 0.28): void {
    const { cell, width, height } = this.layout;
    const look = { colour, size: cell * 1.5, rise: cell * 0.5, duration: 1400 };
    this.vacate(`banner ${down}`).callout({ x: width / 2, y: height * down }, text, look);
  }

  celebrate(): void {
    const { width, height } = this.layout;
    KINDS.forEach((kind, index) => {
      const at = { x: width * (0.15 + 0.7 * ((index * 0.43) % 1)), y: height * (0.2 + 0.5 * ((index * 0.29) % 1)) };
      this.stage.after(index * 170, () => this.firework(at, COLOURS[kind]));
    });
  }

  private vacate(place: string): Effects {
    this.places.get(place)?.layer.removeFromParent();
    const words = new Effects(this.stage);
    this.places.set(place, words);
    this.before.layer.addChild(words.layer);
    return words;
  }

  private firework(at: Point, colour: string): void {
    const { cell } = this.layout;
    this.effects.ring(at, colour, cell * 3.5, 600);
    this.effects.burst(at, {
      of: [colour, WHITE],
      count: 30,
      size: cell,
      reach: cell * 6,
      gravity: cell * 2,
      duration: 1100,
    });
  }

  private whiten(at: Point): void {
    const light = new Sprite({ texture: this.tiles.blank(), anchor: 0.5 });
    this.effects.show(light, at, 200, (share) => {
      light.alpha = 0.75 * (1 - share) ** 2;
    });
  }

  /** The row's cells light up and burst one after another, outward from the piece. */
  private sweep({ y, cells }: ClearedRow, from: number, bright: boolean): void {
    const { cell } = this.layout;
    [...cells].forEach((letter, x) => {
      const at = this.layout.centreOf(x, y);
      const delay = Math.abs(x - from) * SWEEP_MS_PER_CELL;
      const gem = new Sprite({ texture: this.tiles.gem(letter), anchor: 0.5 });
      this.effects.show(gem, at, CLEAR_MS, (share) => {
        const gone = Math.min(Math.max((share * CLEAR_MS - delay) / (CLEAR_MS - WIDTH * SWEEP_MS_PER_CELL), 0), 1);
        if (bright && gone > 0) gem.texture = this.tiles.blank();
        gem.scale.set(1 + 0.3 * gone, 1 - Easing.Quadratic.In(gone));
        gem.alpha = 1 - gone * gone;
      });
      if (this.layout.size === 'mini') return;
      const shards = { of: [this.tiles.shard(letter)], count: 3, size: cell * 0.55, reach: cell * 4.5, spin: 6 };
      const outward = { direction: UP + (x - from) * 0.14, spread: 2, gravity: cell * 4, duration: 750 };
      this.stage.after(delay + 30, () => this.effects.burst(at, { ...shards, ...outward }));
    });
  }

  /** Beside the well where there is room, so that the words hide nothing. */
  private announce(lines: Line[]): void {
    const { cell, size, width, queue } = this.layout;
    if (lines.length === 0 || !queue) return;
    const narrow = size === 'slim';
    const words = this.vacate('announcement');
    const x = narrow ? width / 2 : queue.x + queue.width / 2 + cell * 0.3;
    let y = narrow ? cell * 3.5 : queue.y + queue.height + cell * 0.9;
    for (const [text, colour, cells] of lines) {
      y += cells * cell * 0.6;
      words.callout({ x, y }, text, { colour, size: cells * cell, rise: cell * 0.3, duration: 1500 });
      y += cells * cell * 0.6;
    }
  }
}
