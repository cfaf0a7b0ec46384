// Expedition's trees, which stand behind the track. Its camera zooms, so they are painted afresh for each frame.
import { mix } from '../../../../engine/paint.ts';
import { STRETCH_COLUMNS } from '../../rules/regions.ts';
import { BLOCK, columnAt } from '../../rules/world.ts';
import { chance, choose, wave } from '../scenery/chance.ts';
import { LOOKS, type TreeKind } from '../scenery/looks.ts';
import { lit, rimLit } from './daylight.ts';
import { paintDrawing } from './drawings/drawing.ts';
import { TREES } from './drawings/trees.ts';
import { plotsIn, type Shot, secondsOf } from './shot.ts';

const PLOT = 5 * BLOCK;
/** No tree hides a landmark. */
const CLEARING = 9;

export interface GroveTree {
  x: number;
  y: number;
  kind: TreeKind;
  size: number;
}

export function treesIn(shot: Shot): GroveTree[] {
  const { world, geography, terrain, left, width } = shot;
  const ponds = terrain.pondsBetween(left - 2 * PLOT, left + width + 2 * PLOT);
  const trees: GroveTree[] = [];
  for (const plot of plotsIn(shot, PLOT)) {
    const [luck, across, kind, size] = [0, 1, 2, 3].map((trait) => chance(world, 'grove', plot, trait));
    const x = (plot + 0.8 * across) * PLOT;
    const look = LOOKS[geography.regionFor(columnAt(x))];
    const density = (look.woods * world.parameters.treeDensity * (0.4 + 1.2 * wave(world, 'grove', plot / 4, 4))) / 100;
    const toLandmark = Math.abs(x / BLOCK - Math.round(x / BLOCK / STRETCH_COLUMNS) * STRETCH_COLUMNS);
    if (luck >= density || toLandmark < CLEARING || ponds.some((pond) => x > pond.left && x < pond.right)) continue;
    const scale = ((0.65 + 0.5 * size) * world.parameters.treeHeight) / 100;
    trees.push({ x, y: terrain.heightAt(x), kind: choose(look.trees, kind), size: scale });
  }
  return trees;
}

export function paintGrove(shot: Shot, trees: readonly GroveTree[]): void {
  const { brush, geography, left, top, daylight, parallax, climate } = shot;
  for (const { x, y, kind, size } of trees) {
    const { drawing, bark, leaves, height } = TREES[kind];
    const [dark, middle, bright] = leaves[geography.seasonFor(columnAt(x))];
    const tones = [
      lit(bark, daylight),
      lit(dark, daylight),
      lit(middle, daylight),
      mix(lit(bright, daylight), rimLit(bright, daylight), 0.5),
    ];
    const sway =
      parallax && kind !== 'saguaro'
        ? (0.012 + 0.03 * climate.weather) * Math.sin(secondsOf(shot) * 1.5 + (x % 1000))
        : 0;
    paintDrawing(brush, drawing, tones, { x: x - left, y: top - y, scale: (size * height) / 100, lean: sway });
  }
}
