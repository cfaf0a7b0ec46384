// Expedition's trees, which stand behind the track.
import { type Brush, mix } from '../../../../engine/paint.ts';
import { STRETCH_COLUMNS } from '../../rules/regions.ts';
import { BLOCK, columnAt } from '../../rules/world.ts';
import { chance, choose, wave } from '../scenery/chance.ts';
import { LOOKS, type TreeKind } from '../scenery/looks.ts';
import { Cutout, Rota } from './cutouts.ts';
import { lit, rimLit } from './daylight.ts';
import { paintDrawing } from './drawings/drawing.ts';
import { TREES } from './drawings/trees.ts';
import { plotsIn, type Shot } from './shot.ts';

const PLOT = 5 * BLOCK;
/** No tree hides a landmark. */
const CLEARING = 9;
/** The height of the middle of a tree's picture, as a share of its own. */
const MIDDLE = 0.47;

/** A tree's picture is kept until the camera has zoomed by this factor. */
const MOST_ZOOM = 1.3;

interface GroveTree {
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

function paintTree(brush: Brush, { geography, daylight }: Shot, { x, kind, size }: GroveTree): void {
  const { drawing, bark, leaves, height } = TREES[kind];
  const [dark, middle, bright] = leaves[geography.seasonFor(columnAt(x))];
  const shaded = [bark, dark, middle].map((colour) => lit(colour, daylight));
  const tones = [...shaded, mix(lit(bright, daylight), rimLit(bright, daylight), 0.5)];
  paintDrawing(brush, drawing, tones, { x: 0, y: MIDDLE * size * height, scale: (size * height) / 100 });
}

/**
 * Filling the trees' paths would be a third of a frame, and scaling a picture is no quicker. So a tree crosses the
 * screen as one picture, at the size that it came in with, which nobody notices while the camera zooms.
 */
export class Groves {
  private pictures = new Map<number, { cutout: Cutout; zoom: number }>();
  private readonly rota = new Rota(2, 15);

  paint(shot: Shot, trees: readonly GroveTree[]): void {
    const { brush, left, top } = shot;
    const kept: typeof this.pictures = new Map();
    for (const tree of trees) {
      const height = tree.size * TREES[tree.kind].height;
      let picture = this.pictures.get(tree.x);
      if (!picture || Math.max(picture.zoom / shot.zoom, shot.zoom / picture.zoom) > MOST_ZOOM) {
        picture = { cutout: new Cutout(TREES[tree.kind].width * height, 1.12 * height, shot.zoom), zoom: shot.zoom };
      }
      kept.set(tree.x, picture);
      const { cutout, zoom } = picture;
      if (this.rota.isDue(cutout, shot)) cutout.repaint((own) => paintTree(own, shot, tree));
      const ratio = zoom / shot.zoom;
      brush.save();
      brush.scale(ratio, ratio);
      cutout.stamp(brush, (tree.x - left) / ratio, (top - tree.y) / ratio - MIDDLE * height);
      brush.restore();
    }
    this.pictures = kept;
  }
}
