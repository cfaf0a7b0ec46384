import { Random } from '../../../../core/random.ts';
import { type Brush, disc, mix, TURN } from '../../../../stage/paint.ts';
import { type Daylight, shadeShare } from './daylight.ts';
import { type LeafState, MOST_FLEX, MOST_TILT } from './leaf-life.ts';
import { Sheet } from './shot.ts';

/** Each kind of tree, from its deepest shade to its brightest leaf. */
export const SPECIES = [
  ['#17595c', '#35936c', '#b9e07a'],
  ['#1b5560', '#2f8a7c', '#9fe0b0'],
  ['#a8552f', '#e39436', '#ffe08a'],
] as const;

export const CLUMP_RADII = [34, 50];
export const CLUMP_TONES = 3;
const TILTS = 11;
const FLEXES = 3;
/** The ways that leaves point at rest, in radians. */
const BEARINGS = [0.7, 2.4];

function tone(species: number, share: number): string {
  const [dark, middle, bright] = SPECIES[species];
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
function paintClump(brush: Brush, species: number, radius: number, level: number): void {
  const random = Random.fromSeed(`clump ${radius} ${level}`);
  for (const [size, lift, light] of [
    [1, 0, 0],
    [0.68, 0.26, 0.11],
  ]) {
    const colour = tone(species, 0.08 + level * 0.22 + light);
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

/** The pictures that crowns are made of, for one zoom and leaf size, in the light of the hour. */
export class Foliage {
  private readonly clumps: Sheet[][];
  private readonly leaves: Sheet[][];
  private readonly sheets: Sheet[];
  private readonly washes: string[] = [];
  private turn = 0;
  private phase = Number.NaN;

  constructor(
    readonly zoom: number,
    readonly leafSize: number,
  ) {
    const length = (23 * leafSize) / 100;
    this.clumps = SPECIES.map((_, species) =>
      CLUMP_RADII.map(
        (radius) =>
          new Sheet(2 * radius + 8, CLUMP_TONES, zoom, (brush, level) => paintClump(brush, species, radius, level)),
      ),
    );
    this.leaves = SPECIES.map((_, species) =>
      [0.6, 0.88].map(
        (share) =>
          new Sheet(length * 1.3, BEARINGS.length * FLEXES * TILTS, zoom, (brush, frame) => {
            const tilt = ((2 * (frame % TILTS)) / (TILTS - 1) - 1) * MOST_TILT;
            const flex = ((Math.floor(frame / TILTS) % FLEXES) / (FLEXES - 1)) * MOST_FLEX;
            // It turns about its stalk.
            brush.rotate(BEARINGS[Math.floor(frame / TILTS / FLEXES)]);
            brush.translate(-length / 2, 0);
            brush.rotate((tilt / 360) * TURN);
            brush.translate(length / 2, 0);
            paintBlade(brush, length, length * 0.52 * (1 - flex), tone(species, share));
            paintBlade(brush, length * 0.8, 1.1, tone(species, share - 0.25));
          }),
      ),
    );
    this.sheets = [...this.clumps.flat(), ...this.leaves.flat()];
  }

  /** Light changes slowly, so one sheet a frame keeps up. After a leap in time, all are washed. */
  relight(daylight: Daylight): void {
    const share = shadeShare(daylight);
    const wash = `${daylight.shade} ${daylight.haze} ${share.toFixed(2)}`;
    const gradual = Math.abs(daylight.phase - this.phase) < 0.002;
    this.phase = daylight.phase;
    for (let left = gradual ? 1 : this.sheets.length; left > 0; left--) {
      this.turn = (this.turn + 1) % this.sheets.length;
      const sheet = this.sheets[this.turn];
      // The sunny leaves catch the glow of the horizon, which keeps a dark crown from going flat.
      const glows = this.leaves.some(([, sunny]) => sunny === sheet);
      if (this.washes[this.turn] !== wash) sheet.wash(mix(daylight.shade, daylight.haze, glows ? 0.55 : 0), share);
      this.washes[this.turn] = wash;
    }
  }

  stampClump(brush: Brush, species: number, size: number, level: number, x: number, y: number): void {
    this.clumps[species][size].stamp(brush, level, x, y);
  }

  /** `look` is a fraction that picks the way that it points. */
  stampLeaf(brush: Brush, species: number, sunny: boolean, look: number, leaf: LeafState, x: number, y: number): void {
    const tilt = Math.round(((leaf.tilt / MOST_TILT + 1) / 2) * (TILTS - 1));
    const flex = Math.round((leaf.flex / MOST_FLEX) * (FLEXES - 1));
    const frame = (Math.floor(look * BEARINGS.length) * FLEXES + flex) * TILTS + tilt;
    brush.globalAlpha = leaf.opacity;
    this.leaves[species][Number(sunny)].stamp(brush, frame, x, y);
    brush.globalAlpha = 1;
  }
}
