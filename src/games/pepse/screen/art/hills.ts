// Mountains and three ranges of hills behind the world, each paler than the one before it, with mist at its foot.
import { clamp, lerp } from '../../../../core/maths.ts';
import { alpha, linear, mix, polygon } from '../../../../engine/paint.ts';
import { Cutout, Rota } from './cutouts.ts';
import { lightSide } from './daylight.ts';
import { chance, type Shot } from './shot.ts';
import { paintBands } from './sky.ts';

const PEAK_SPACING = 190;
/** How much of a range's colour is left at its foot. */
const MIST = 0.6;

interface Range {
  /** Its share of the camera's motion, and of the hills' own colour against the haze. */
  pace: number;
  depth: number;
  /** Its foot below the horizon, its height, and the length of one of its waves. */
  foot: number;
  height: number;
  wavelength: number;
  conifer: number;
}

const RANGES: readonly Range[] = [
  { pace: 0.12, depth: 0.42, foot: 50, height: 90, wavelength: 240, conifer: 12 },
  { pace: 0.22, depth: 0.64, foot: 135, height: 115, wavelength: 320, conifer: 26 },
  { pace: 0.4, depth: 0.86, foot: 270, height: 160, wavelength: 420, conifer: 54 },
];

/** Where the far mountains stand. It sinks a little as the camera climbs. */
export function horizonOf({ height, top, parallax }: Shot): number {
  return height * 0.58 + (parallax ? clamp((top - height * 0.7) * 0.12, -50, 130) : 0);
}

function paintMountains(shot: Shot, shift: number, horizon: number): void {
  const { brush, world, width, daylight } = shot;
  const rock = mix(mix(daylight.sky, daylight.zenith, 0.3), daylight.hills, 0.42);
  const sunward = lightSide(daylight);
  const face = (light: number): CanvasGradient =>
    linear(brush, 0, horizon - 170, 0, horizon, [
      [0, mix(rock, daylight.cloud, light)],
      [0.45, mix(mix(rock, daylight.cloud, light), mistOf(shot, 0.1), 0.25)],
      [1, mistOf(shot, 0.1)],
    ]);
  const [leftFace, rightFace] = [face(0.36 - 0.3 * sunward), face(0.04 + 0.34 * Math.max(0, sunward))];
  const first = Math.floor(shift / PEAK_SPACING / 2) * 2 - 2;
  // The tall peaks go first, and the low ones stand between them.
  for (const row of [0, 1]) {
    for (let peak = first + row; (peak - 2) * PEAK_SPACING < shift + width; peak += 2) {
      const [across, size, bend] = [0, 1, 2].map((trait) => chance(world, 'hill', peak, trait));
      const tall = row === 0 ? 120 + 95 * size : 60 + 60 * size;
      const x = (peak + across * 0.7) * PEAK_SPACING - shift;
      const at = (side: number, up: number): number[] => [x + side * tall, horizon + 1 - up * tall];
      const ridge = [at(0.1, 0), at(-0.14, 0.3), at(0.1, 0.52 + 0.1 * bend), at(-0.04, 0.8), at(0, 1)];
      polygon(brush, [...ridge, at(0.3, 0.72), at(0.42, 0.68 + 0.08 * bend), at(0.8, 0.33), at(1.45, 0)]);
      brush.fillStyle = rightFace;
      brush.fill();
      polygon(brush, [...ridge, at(-0.42, 0.62), at(-0.6, 0.56 - 0.1 * bend), at(-1.4, 0)]);
      brush.fillStyle = leftFace;
      brush.fill();
    }
  }
}

function mistOf({ daylight }: Shot, depth: number): string {
  return mix(daylight.haze, daylight.hills, depth);
}

function paintRange(shot: Shot, range: Range, layer: number, shift: number, foot: number): void {
  const { brush, world, width } = shot;
  const wave = (x: number, trait: number): number => {
    const [knot, share] = [Math.floor(x), x - Math.floor(x)];
    const eased = share * share * (3 - 2 * share);
    return lerp(chance(world, 'hill', knot, trait), chance(world, 'hill', knot + 1, trait), eased);
  };
  const skyline = (x: number): number =>
    foot - range.height * (0.3 + 0.7 * wave(x / range.wavelength, 4 + layer) + 0.1 * wave(x / 90, 8 + layer));
  const colour = mix(mistOf(shot, range.depth), shot.daylight.sky, 0.16);
  const step = range.conifer / 2;
  const [first, last] = [Math.floor(shift / step) - 2, Math.ceil((shift + width) / step) + 2];
  brush.fillStyle = colour;
  for (let place = first; place <= last; place++) {
    const size = chance(world, 'conifer', place, layer);
    if (size > 2.2 * wave((place * step) / 170, 12 + layer) - 0.75) continue;
    const [x, y, tall] = [place * step - shift, skyline(place * step) + 4, range.conifer * (1.5 - 0.8 * size)];
    const side = [
      [0.3, 0],
      [0.13, 0.36],
      [0.22, 0.34],
      [0.07, 0.68],
      [0.13, 0.66],
    ];
    const outline = [...side, [0, 1], ...side.map(([out, up]) => [-out, up]).reverse()];
    polygon(
      brush,
      outline.map(([out, up]) => [x + out * tall, y - up * tall]),
    );
    brush.fill();
  }
  brush.beginPath();
  for (let x = Math.floor(shift / 16) * 16; x <= shift + width + 16; x += 16) brush.lineTo(x - shift, skyline(x));
  brush.lineTo(width + 16, foot + 1);
  brush.lineTo(-16, foot + 1);
  brush.fill();
  const mist = mistOf(shot, range.depth * MIST);
  const from = foot - range.height * 0.75;
  paintBands(shot, from, foot, (y) => alpha(mist, clamp((y - from) / (foot - from), 0, 1) ** 1.5));
}

interface Layer {
  pace: number;
  foot: number;
  /** All the room that it needs above its foot, and the depth of the mist below. */
  height: number;
  mist: number;
  paint(shot: Shot, shift: number, foot: number): void;
}

const LAYERS: readonly Layer[] = [
  { pace: 0.05, foot: 0, height: 220, mist: 0.1, paint: paintMountains },
  ...RANGES.map((range, layer) => ({
    pace: range.pace,
    foot: range.foot,
    height: range.height * 1.1 + range.conifer * 1.5,
    mist: range.depth * MIST,
    paint: (shot: Shot, shift: number, foot: number) => paintRange(shot, range, layer, shift, foot),
  })),
];

/** A layer is painted this much wider on each side, to slide along until its next turn. */
const MARGIN = 40;

export class Hills {
  private readonly painted: { cutout: Cutout; shift: number }[];
  private readonly rota = new Rota(1, 20);

  constructor({ width, zoom }: Shot) {
    this.painted = LAYERS.map(({ height }) => ({ cutout: new Cutout(width + 2 * MARGIN, height, zoom), shift: 0 }));
  }

  /** `floor` is the lowest point of the picture that the ground leaves bare. */
  paint(shot: Shot, horizon: number, floor: number): void {
    const { width, zoom } = shot;
    LAYERS.forEach((layer, index) => {
      const painted = this.painted[index];
      const { cutout } = painted;
      const shift = shot.parallax ? Math.round(shot.left * layer.pace * zoom) / zoom : 0;
      if (Math.abs(shift - painted.shift) >= MARGIN) cutout.litAt = undefined;
      if (this.rota.isDue(cutout, shot)) {
        painted.shift = shift;
        cutout.repaint((brush) => {
          brush.translate(-width / 2 - MARGIN, 0);
          layer.paint({ ...shot, brush, width: width + 2 * MARGIN }, shift - MARGIN, layer.height / 2);
        });
      }
      const foot = horizon + layer.foot;
      cutout.stamp(shot.brush, width / 2 + painted.shift - shift, foot - layer.height / 2);
      // The mist below goes on in the layer's own light, so that no seam shows.
      const then = { ...shot, ...cutout.litAt };
      const next = LAYERS[index + 1];
      if (next) {
        shot.brush.fillStyle = mistOf(then, layer.mist);
        shot.brush.fillRect(0, foot - 2, width + 1, next.foot - layer.foot + 2);
      } else {
        paintBands(shot, foot - 2, floor, (y) => mistOf(then, layer.mist + clamp((y - foot) / 1200, 0, 0.4)));
      }
    });
  }
}
