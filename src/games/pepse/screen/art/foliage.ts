import { Random } from '../../../../core/random.ts';
import { type Brush, disc, mix, TURN } from '../../../../engine/paint.ts';
import { Cutout, Rota } from './cutouts.ts';
import type { Daylight } from './daylight.ts';
import type { Leaves } from './drawings/trees.ts';
import { type LeafState, MOST_FLEX, MOST_TILT } from './leaf-life.ts';
import type { Shot } from './shot.ts';

export const CLUMP_RADII = [34, 50];
export const CLUMP_TONES = 3;
const TILTS = 9;
const FLEXES = 2;
/** The ways that leaves point at rest, in radians. */
const BEARINGS = [0.7, 2.4];

function tone([dark, middle, bright]: Leaves, share: number): string {
  return share < 0.5 ? mix(dark, middle, share * 2) : mix(middle, bright, share * 2 - 1);
}

function paintBlade(brush: Brush, length: number, width: number, colour: string): void {
  brush.beginPath();
  brush.moveTo(-length / 2, 0);
  brush.quadraticCurveTo(-length / 8, -width, length / 2, 0);
  brush.quadraticCurveTo(-length / 8, width, -length / 2, 0);
  brush.fillStyle = colour;
  brush.fill();
}

/** A leafy mass, with a cap of light on it. */
function paintClump(brush: Brush, colours: Leaves, radius: number, level: number): void {
  const random = Random.fromSeed(`clump ${radius} ${level}`);
  for (const [size, lift, light] of [
    [1, 0, 0],
    [0.68, 0.26, 0.11],
  ]) {
    const colour = tone(colours, 0.08 + level * 0.22 + light);
    const [x, y, rim] = [-radius * lift * 0.4, -radius * lift, radius * size - 7];
    disc(brush, x, y, rim, colour);
    for (let angle = 0; angle < TURN; angle += (7 + 4 * random.fraction()) / rim) {
      brush.save();
      brush.translate(x + Math.cos(angle) * (rim - 1), y + Math.sin(angle) * (rim - 1));
      brush.rotate(angle + 0.5 * Math.cos(angle) + random.fraction() - 0.5);
      paintBlade(brush, 17 + 5 * random.fraction(), 11, colour);
      brush.restore();
    }
  }
}

/** Sunny leaves catch the glow of the horizon, which keeps a dark crown from going flat. */
function glowOf({ glow, haze }: Daylight): string {
  return mix(glow, haze, 0.5);
}

/** The pictures that crowns are made of, for one zoom, leaf size and set of colours. Each is painted when it is first wanted. */
export class Foliage {
  private readonly clumps = new Map<string, Cutout>();
  private readonly leaves: (Cutout | undefined)[] = [];
  private readonly rota = new Rota(3, 30);

  constructor(
    readonly colours: Leaves,
    private readonly zoom: number,
    private readonly leafSize: number,
  ) {}

  clump(radius: number, level: number): Cutout {
    const [key, size] = [`${radius} ${level}`, 2 * radius + 8];
    const clump =
      this.clumps.get(key) ??
      new Cutout(size, size, this.zoom, (brush) => paintClump(brush, this.colours, radius, level));
    this.clumps.set(key, clump);
    return clump;
  }

  /** `look` is a fraction that picks the way that it points. */
  leaf(shot: Shot, sunny: boolean, look: number, state: LeafState): Cutout {
    const tilt = Math.round(((state.tilt / MOST_TILT + 1) / 2) * (TILTS - 1));
    const flex = Math.round((state.flex / MOST_FLEX) * (FLEXES - 1));
    const bearing = Math.floor(look * BEARINGS.length);
    const key = ((Number(sunny) * BEARINGS.length + bearing) * FLEXES + flex) * TILTS + tilt;
    const length = (23 * this.leafSize) / 100;
    this.leaves[key] ??= new Cutout(length * 1.1, length * 1.1, this.zoom, (brush) => {
      const light = sunny ? 0.88 : 0.6;
      // It turns about its stalk.
      brush.rotate(BEARINGS[bearing]);
      brush.translate(-length / 2, 0);
      brush.rotate((((2 * tilt) / (TILTS - 1) - 1) * MOST_TILT * TURN) / 360);
      brush.translate(length / 2, 0);
      paintBlade(brush, length, length * 0.52 * (1 - (flex / (FLEXES - 1)) * MOST_FLEX), tone(this.colours, light));
      paintBlade(brush, length * 0.8, 1.1, tone(this.colours, light - 0.25));
    });
    this.rota.shade(this.leaves[key], shot, sunny ? glowOf : undefined);
    return this.leaves[key];
  }
}
