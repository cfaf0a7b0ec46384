// The ground as the art needs it: in steps for a walk, and smooth for an expedition.
import { lerp } from '../../../../core/maths.ts';
import type { Brush } from '../../../../engine/paint.ts';
import type { Track } from '../../rules/expedition/track.ts';
import { BLOCK, columnAt, type World } from '../../rules/world.ts';
import { chance } from './chance.ts';
import type { Geography } from './geography.ts';
import { LOOKS } from './looks.ts';

export interface Pond {
  left: number;
  right: number;
  level: number;
}

export interface Terrain {
  heightAt(x: number): number;
  /** The height without its steps. */
  contourAt(x: number): number;
  /** Adds the surface from `left` to `right` to the brush's path. `top` is the height that is drawn at y = 0. */
  trace(brush: Brush, left: number, right: number, top: number): void;
  pondsBetween(left: number, right: number): Pond[];
}

const CORNER = 9;
const WIDEST_POND = 14;
const POND_DEPTH = 23;

export class SteppedTerrain implements Terrain {
  constructor(
    private readonly world: World,
    private readonly geography: Geography,
  ) {}

  heightAt(x: number): number {
    return this.ground(columnAt(x));
  }

  contourAt(x: number): number {
    return (this.heightAt(x - BLOCK) + this.heightAt(x) + this.heightAt(x + BLOCK)) / 3;
  }

  trace(brush: Brush, left: number, right: number, top: number): void {
    const [first, last] = [columnAt(left) - 1, columnAt(right) + 1];
    brush.lineTo(first * BLOCK - left, top - this.ground(first));
    for (let column = first + 1; column <= last; column++) {
      const [x, before, after] = [column * BLOCK - left, top - this.ground(column - 1), top - this.ground(column)];
      if (before === after) continue;
      const [one, other] = after < before ? [4, CORNER] : [CORNER, 4];
      brush.arcTo(x, before, x, after, one);
      brush.arcTo(x, after, x + BLOCK, after, other);
    }
    brush.lineTo((last + 1) * BLOCK - left, top - this.ground(last));
  }

  /** Water lies in level hollows, less than a block deep. It is waded through like air. */
  pondsBetween(left: number, right: number): Pond[] {
    const ponds: Pond[] = [];
    for (let first = columnAt(left) - WIDEST_POND; first <= columnAt(right); first++) {
      const bed = this.ground(first);
      if (this.ground(first - 1) <= bed) continue;
      let end = first + 1;
      while (end - first < WIDEST_POND && this.ground(end) === bed) end++;
      const isHollow = end - first > 1 && this.ground(end) > bed && end * BLOCK > left;
      if (isHollow && chance(this.world, 'pond', first) < LOOKS[this.geography.regionFor(first)].ponds) {
        ponds.push({ left: first * BLOCK, right: end * BLOCK, level: bed + POND_DEPTH });
      }
    }
    return ponds;
  }

  private ground(column: number): number {
    return this.world.column(column).ground * BLOCK;
  }
}

export class SmoothTerrain implements Terrain {
  constructor(private readonly track: Track) {}

  heightAt(x: number): number {
    return this.track.heightAt(x);
  }

  contourAt(x: number): number {
    return this.track.heightAt(x);
  }

  /** A slope is a cubic, so one Bézier curve draws it exactly. */
  trace(brush: Brush, left: number, right: number, top: number): void {
    for (const { from, to } of this.track.slopesBetween(left, right)) {
      const across = (share: number): number => lerp(from.x, to.x, share) - left;
      brush.lineTo(across(0), top - from.y);
      brush.bezierCurveTo(across(1 / 3), top - from.y, across(2 / 3), top - to.y, across(1), top - to.y);
    }
  }

  pondsBetween(left: number, right: number): Pond[] {
    const ponds: Pond[] = [];
    for (const { from, to, water } of this.track.slopesBetween(left - WIDEST_POND * BLOCK, right)) {
      if (water === null || to.y >= from.y) continue;
      const beyond = this.track.slopeAt(to.x).to;
      ponds.push({ left: this.shore(to.x, from.x, water), right: this.shore(to.x, beyond.x, water), level: water });
    }
    return ponds;
  }

  private shore(valley: number, crest: number, level: number): number {
    let [wet, dry] = [valley, crest];
    while (Math.abs(wet - dry) > 1) {
      const middle = (wet + dry) / 2;
      if (this.heightAt(middle) < level) wet = middle;
      else dry = middle;
    }
    return dry;
  }
}
