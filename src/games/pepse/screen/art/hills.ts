// The ranges behind the world, each paler than the one before it, with mist or a lake at its foot.
import { clamp } from '../../../../core/maths.ts';
import { alpha, mix } from '../../../../engine/paint.ts';
import type { Region } from '../../rules/regions.ts';
import { chance } from '../scenery/chance.ts';
import { Cutout, Rota } from './cutouts.ts';
import { type Daylight, lit } from './daylight.ts';
import { plotsIn, type Shot } from './shot.ts';
import { paintBands } from './sky.ts';
import { type Range, SKYLINES } from './skylines.ts';

/** Each layer's share of the camera's motion and of the hills' own colour, and its foot below the horizon. */
const LAYERS = [
  { pace: 0.05, depth: 0.3, foot: 0 },
  { pace: 0.12, depth: 0.46, foot: 50 },
  { pace: 0.22, depth: 0.64, foot: 135 },
  { pace: 0.4, depth: 0.84, foot: 270 },
];

/** How much of a range's colour is left at its foot. */
const MIST = 0.55;
/** A layer is painted this much wider on each side, to slide along until its next turn. */
const MARGIN = 130;
const LAKE = '#48c4e8';
const REFLECTION = 0.4;

/** The colour of what a range stands on. */
function plainOf(daylight: Daylight, { mirrored }: Range, layer: number): string {
  if (mirrored) return mix(mix(daylight.haze, daylight.zenith, 0.3 + 0.13 * layer), lit(LAKE, daylight), 0.3);
  return mix(daylight.haze, daylight.hills, LAYERS[layer].depth * MIST);
}

function paintRange(shot: Shot, range: Range, layer: number): void {
  const { brush, world, daylight } = shot;
  const colour = mix(
    mix(daylight.haze, daylight.hills, LAYERS[layer].depth),
    daylight.zenith,
    layer === 0 ? 0.24 : 0.1,
  );
  const plain = plainOf(daylight, range, layer);
  range.paint({ ...shot, layer, colour });
  if (!range.mirrored) {
    const mist = Math.min(range.height * 0.7, 120);
    paintBands(shot, -mist, 2, (y) => alpha(plain, clamp(1 + y / mist, 0, 1) ** 1.5));
    return;
  }
  brush.save();
  brush.scale(1, -REFLECTION);
  range.paint({ ...shot, layer, colour: mix(colour, plain, 0.6) });
  brush.restore();
  brush.fillStyle = alpha(mix(daylight.haze, '#ffffff', 0.3), 0.6);
  for (const plot of plotsIn(shot, 50)) {
    const [down, length] = [chance(world, 'pond', plot, 1 + layer), chance(world, 'pond', plot, 5 + layer)];
    brush.fillRect(plot * 50 - shot.left, down * range.height * REFLECTION, (12 + 30 * length) * (1 + layer / 2), 1.5);
  }
}

/** One range as a picture, which slides until the light has changed or its margin is used up. */
class PaintedRange {
  private readonly cutout: Cutout;
  /** The room below its foot. */
  private readonly below: number;
  private shift = 0;

  constructor(
    private readonly range: Range,
    private readonly layer: number,
    { width, zoom }: Shot,
  ) {
    this.below = range.mirrored ? range.height * REFLECTION : 0;
    this.cutout = new Cutout(width + 2 * MARGIN, range.height + this.below, zoom);
  }

  /** In its own light, so that no seam shows. */
  plain(shot: Shot): string {
    return plainOf((this.cutout.litAt ?? shot).daylight, this.range, this.layer);
  }

  refresh(shot: Shot, rota: Rota): void {
    const { cutout, range, layer, below } = this;
    const shift = this.shiftIn(shot);
    if (Math.abs(shift - this.shift) >= MARGIN) cutout.litAt = undefined;
    if (!rota.isDue(cutout, shot)) return;
    this.shift = shift;
    const width = shot.width + 2 * MARGIN;
    cutout.repaint((brush) => {
      brush.translate(-width / 2, (range.height - below) / 2);
      paintRange({ ...shot, brush, width, left: shift - MARGIN }, range, layer);
    });
  }

  stamp(shot: Shot, foot: number): void {
    const x = shot.width / 2 + this.shift - this.shiftIn(shot);
    this.cutout.stamp(shot.brush, x, foot - (this.range.height - this.below) / 2);
  }

  private shiftIn({ parallax, left, zoom }: Shot): number {
    return parallax ? Math.round(left * LAYERS[this.layer].pace * zoom) / zoom : 0;
  }
}

/** Keeps the pictures of the regions in sight: one, or two that fade into each other at a border. */
export class Hills {
  private painted = new Map<Region, PaintedRange[]>();
  private readonly rota = new Rota(1, 20);

  /** `floor` is the lowest point that the ground leaves bare. `between` paints what stands before a layer. */
  paint(shot: Shot, floor: number, between: (layer: number) => void): void {
    const { brush, width, horizon } = shot;
    const { from, to, share } = shot.climate.regions;
    const regions = [...(share < 1 ? [from] : []), ...(share > 0 ? [to] : [])];
    this.painted = new Map(regions.map((region) => [region, this.rangesOf(region, shot)]));
    const opacities = regions.length === 1 ? [1] : [Math.min(1, 2 - 2 * share), Math.min(1, 2 * share)];
    LAYERS.forEach((layer, index) => {
      const ranges = [...this.painted.values()].map((all) => all[index]);
      for (const range of ranges) range.refresh(shot, this.rota);
      const foot = horizon + layer.foot;
      const bottom = index + 1 < LAYERS.length ? horizon + LAYERS[index + 1].foot : floor;
      brush.fillStyle = mix(ranges[0].plain(shot), ranges[ranges.length - 1].plain(shot), share);
      brush.fillRect(0, foot - 1, width + 1, Math.max(0, bottom - foot + 2));
      ranges.forEach((range, place) => {
        brush.globalAlpha = opacities[place];
        range.stamp(shot, foot);
      });
      brush.globalAlpha = 1;
      between(index);
    });
  }

  private rangesOf(region: Region, shot: Shot): PaintedRange[] {
    return this.painted.get(region) ?? SKYLINES[region].map((range, layer) => new PaintedRange(range, layer, shot));
  }
}
