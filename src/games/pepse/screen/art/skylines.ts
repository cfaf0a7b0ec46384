// The four ranges behind each region, from the furthest to the nearest.
import { lerp } from '../../../../core/maths.ts';
import { alpha, mix, polygon } from '../../../../engine/paint.ts';
import type { Region } from '../../rules/regions.ts';
import { chance, choose, wave } from '../scenery/chance.ts';
import type { TreeKind } from '../scenery/looks.ts';
import { lightSide } from './daylight.ts';
import { paintDrawing } from './drawings/drawing.ts';
import { TREES } from './drawings/trees.ts';
import { plotsIn, type Shot } from './shot.ts';

/** Where a range is painted: the shot's `left` is its own, and its foot is at y = 0. */
interface Sketch extends Shot {
  layer: number;
  colour: string;
}

export interface Range {
  /** All the room that it needs above its foot. */
  height: number;
  /** It stands in a lake, which mirrors it. */
  mirrored?: boolean;
  paint(sketch: Sketch): void;
}

interface Woods {
  kinds: readonly TreeKind[];
  size: number;
  /** From 0 for a rare copse to 1 for an unbroken forest. */
  density: number;
}

function fillShape({ brush }: Sketch, colour: string, points: number[][]): void {
  polygon(brush, points);
  brush.fillStyle = colour;
  brush.fill();
}

function paintWoods(sketch: Sketch, { kinds, size, density }: Woods, heightAt: (x: number) => number): void {
  const { brush, world, left, layer, colour } = sketch;
  const spacing = Math.max(12, size * (kinds.includes('saguaro') ? 1.1 : 0.4));
  for (const plot of plotsIn(sketch, spacing)) {
    const [luck, kind] = [chance(world, 'conifer', plot, layer), chance(world, 'conifer', plot, 4 + layer)];
    const x = (plot + kind / 2) * spacing;
    if (luck > 2 * wave(world, 'hill', x / 190, 12 + layer) + 2 * density - 1.6 || heightAt(x) < 4) continue;
    const placing = { x: x - left, y: size * 0.1 - heightAt(x), scale: (size * (1 - 0.4 * luck)) / 100 };
    const { drawing } = TREES[choose(kinds, kind)];
    paintDrawing(
      brush,
      drawing,
      [colour, colour, kinds.includes('saguaro') || kinds.includes('palm') ? colour : undefined],
      placing,
    );
  }
}

function outline(sketch: Sketch, heightAt: (x: number) => number): number[][] {
  const points = plotsIn(sketch, 12).map((plot) => [plot * 12 - sketch.left, -heightAt(plot * 12)]);
  return [...points, [sketch.width + 24, 1], [-24, 1]];
}

function rolling(tall: number, wavelength: number, woods?: Woods): Range {
  return {
    height: tall + (woods?.size ?? 0),
    paint(sketch): void {
      const { world, layer, colour } = sketch;
      const heightAt = (x: number): number =>
        tall *
        (0.3 + 0.62 * wave(world, 'hill', x / wavelength, 4 + layer) + 0.08 * wave(world, 'hill', x / 90, 8 + layer));
      if (woods) paintWoods(sketch, woods, heightAt);
      fillShape(sketch, colour, outline(sketch, heightAt));
    },
  };
}

function islands(tall: number, wavelength: number, woods: Woods): Range {
  return {
    height: tall + woods.size,
    mirrored: true,
    paint(sketch): void {
      const { world, layer, colour } = sketch;
      const heightAt = (x: number): number =>
        tall * Math.max(0, 2 * wave(world, 'hill', x / wavelength, 4 + layer) - 1) ** 0.6;
      paintWoods(sketch, woods, heightAt);
      fillShape(
        sketch,
        colour,
        outline(sketch, heightAt).map(([x, y]) => [x, Math.min(0, y)]),
      );
    },
  };
}

/** Things that stand one to a plot. `shape` is given a function from shares of its height to a point. */
function standing(
  tall: number,
  spacing: number,
  shape: (sketch: Sketch, at: (side: number, up: number) => number[], bend: number) => void,
): Range {
  return {
    height: tall,
    paint(sketch): void {
      const { world, left, width, layer } = sketch;
      const plots = plotsIn({ ...sketch, left: left - 2 * tall, width: width + 4 * tall }, spacing);
      // The tall ones go first, and the low ones stand between them.
      for (const row of [0, 1]) {
        for (const plot of plots.filter((each) => (each & 1) === row)) {
          const [across, size, bend] = [0, 1, 2].map((trait) => chance(world, 'hill', plot, 16 + 4 * layer + trait));
          const height = tall * (row === 0 ? lerp(0.6, 1, size) : lerp(0.3, 0.58, size));
          const x = (plot + across * 0.6) * spacing - left;
          shape(sketch, (side, up) => [x + side * height, 1 - up * height], bend);
        }
      }
    },
  };
}

/** The colours of a left face and a right one. */
function faces({ daylight }: Sketch, colour: string, contrast: number): [string, string] {
  const sunward = lightSide(daylight) > 0.5 ? 1 : 0;
  const light = mix(colour, mix(daylight.cloud, '#ffffff', 0.25), contrast);
  return sunward ? [colour, light] : [light, colour];
}

function mountains(tall: number, snowline: number): Range {
  return standing(tall, tall * 0.8, (sketch, at, bend) => {
    const { colour, daylight } = sketch;
    const [leftFace, rightFace] = faces(sketch, colour, 0.24);
    const ridge = [at(0.1, 0), at(-0.14, 0.3), at(0.1, 0.52), at(-0.04, 0.8), at(0, 1)];
    fillShape(sketch, rightFace, [...ridge, at(0.3, 0.7), at(0.42, 0.66 + 0.08 * bend), at(0.8, 0.3), at(1.3, 0)]);
    fillShape(sketch, leftFace, [...ridge, at(-0.38, 0.62), at(-0.56, 0.54 - 0.1 * bend), at(-1.25, 0)]);
    if (snowline === 1) return;
    const [leftSnow, rightSnow] = faces(sketch, mix(colour, mix(daylight.cloud, '#ffffff', 0.3), 0.6), 0.85);
    const spine = [at(0.1, 0.52), at(-0.04, 0.8), at(0, 1)];
    fillShape(sketch, rightSnow, [...spine, at(0.3, 0.7), at(0.3, snowline), at(0.19, 0.66)]);
    fillShape(sketch, leftSnow, [...spine, at(-0.38, 0.62), at(-0.24, 0.66), at(-0.22, snowline), at(-0.09, 0.64)]);
  });
}

function buttes(tall: number, spacing: number): Range {
  return standing(tall, spacing, (sketch, at, bend) => {
    const half = 0.1 + 0.75 * bend * bend;
    const [leftFace, rightFace] = faces(sketch, sketch.colour, 0.2);
    const flank = (side: number): number[][] =>
      [
        [0, 1],
        [0.03, 0.9],
        [0.07, 0.88],
        [0.1, 0.46],
        [0.24, 0.4],
        [0.42, 0.18],
        [0.9, 0],
      ].map(([out, up]) => at(side * (half + out), up));
    fillShape(sketch, rightFace, [...flank(-1).reverse(), ...flank(1)]);
    fillShape(sketch, leftFace, [
      ...flank(-1).reverse(),
      at(half * 0.3, 1),
      at(half * 0.45, 0.46),
      at(half * 0.2, 0.38),
      at(half * 0.7, 0),
    ]);
    for (const up of [0.56, 0.76]) {
      const band = [at(-half - 0.08, up), at(half + 0.08, up), at(half + 0.08, up + 0.04), at(-half - 0.08, up + 0.04)];
      fillShape(sketch, alpha(sketch.daylight.haze, 0.2), band);
    }
  });
}

/** Each has a long side to the wind, and a winding crest with shade behind it. */
function dunes(tall: number): Range {
  return standing(tall, tall * 2.1, (sketch, at, bend) => {
    const { brush } = sketch;
    const [windward, lee] = faces(sketch, sketch.colour, 0.3);
    const curve = (...points: number[][]): void => {
      const [[x1, y1], [x2, y2], [x, y]] = points;
      brush.bezierCurveTo(x1, y1, x2, y2, x, y);
    };
    const fromCrest = (colour: string, trace: () => void): void => {
      const [x, y] = at(0, 1);
      brush.beginPath();
      brush.moveTo(x, y);
      trace();
      brush.fillStyle = colour;
      brush.fill();
    };
    fromCrest(lee, () => {
      curve(at(0.7, 0.8), at(1.4, 0.2), at(2.8, 0));
      curve(at(0, 0), at(-1, 0), at(-1, 0));
    });
    fromCrest(windward, () => {
      curve(at(-0.9, 0.95), at(-1.8, 0.2), at(-3.4, 0));
      curve(at(0, 0), at(0, 0), at(0.9 + bend, 0));
      curve(at(-0.7, 0.3), at(0.6, 0.65), at(0, 1));
    });
  });
}

const woods = (size: number, density: number, ...kinds: TreeKind[]): Woods => ({ size, density, kinds });

export const SKYLINES: Record<Region, readonly Range[]> = {
  meadow: [
    mountains(150, 1),
    rolling(90, 260, woods(16, 0.4, 'oak')),
    rolling(115, 340, woods(36, 0.38, 'oak', 'poplar')),
    rolling(160, 440, woods(70, 0.32, 'poplar', 'oak', 'poplar')),
  ],
  forest: [
    rolling(190, 330, woods(26, 0.9, 'spruce')),
    rolling(140, 280, woods(58, 0.9, 'spruce')),
    rolling(130, 320, woods(110, 0.8, 'spruce')),
    rolling(130, 420, woods(200, 0.68, 'spruce')),
  ],
  dunes: [dunes(100), dunes(105), dunes(135), dunes(180)],
  lakes: [
    { ...mountains(190, 0.5), mirrored: true },
    islands(54, 110, woods(20, 0.8, 'spruce')),
    islands(44, 170, woods(48, 0.7, 'willow', 'poplar')),
    islands(60, 260, woods(90, 0.6, 'willow', 'birch')),
  ],
  peaks: [
    mountains(340, 0.5),
    mountains(220, 0.54),
    rolling(120, 240, woods(34, 0.55, 'fir')),
    rolling(165, 340, woods(70, 0.5, 'fir')),
  ],
  mesa: [buttes(130, 260), buttes(210, 420), buttes(150, 520), rolling(140, 460, woods(60, 0.2, 'saguaro'))],
};
