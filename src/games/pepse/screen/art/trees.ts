import { clamp } from '../../../../core/maths.ts';
import { type Brush, mix, TURN } from '../../../../engine/paint.ts';
import { BLOCK, middleOf, type Tree, type World } from '../../rules/world.ts';
import { chance, choose } from '../scenery/chance.ts';
import type { Land } from '../scenery/land.ts';
import { LOOKS } from '../scenery/looks.ts';
import { lightSide, lit, rimLit } from './daylight.ts';
import { paintDrawing } from './drawings/drawing.ts';
import { TREES, type TreeArt } from './drawings/trees.ts';
import { CLUMP_RADII, CLUMP_TONES, type Foliage } from './foliage.ts';
import { coverOf, type Shot } from './shot.ts';

const GOLDEN_ANGLE = 2.39996;

/** A walk's trees have leaves and fruit, which no cactus could bear. */
export function artOf({ world, geography }: Land, { column }: Tree): TreeArt {
  const kinds = LOOKS[geography.regionFor(column)].trees.filter((kind) => kind !== 'saguaro');
  return TREES[choose(kinds, chance(world, 'species', column))];
}

/** The crown's body: clumps laid out like a sunflower's seeds, the high ones lit and the low ones shaded. */
function paintClumps(brush: Brush, world: World, foliage: Foliage, tree: Tree): void {
  const radius = CLUMP_RADII[Number(tree.crown >= 6)];
  const [wide, tall] = [(tree.reach + 0.5) * BLOCK - radius * 0.3, (tree.crown / 2) * BLOCK - radius * 0.5];
  const count = Math.ceil((4 + (2.2 * wide * tall) / radius ** 2) * (0.45 + 0.7 * tree.density));
  const twist = chance(world, 'clump', tree.column) * TURN;
  const places = Array.from({ length: count }, (_, index) => {
    const [out, angle] = [((index + 0.5) / count) ** 0.42, twist + index * GOLDEN_ANGLE];
    return { across: out * Math.cos(angle), down: out * Math.sin(angle) };
  });
  for (const { across, down } of places.sort((one, other) => other.down - one.down)) {
    const level = clamp(Math.floor((0.5 - 0.5 * down - 0.2 * across) * CLUMP_TONES), 0, CLUMP_TONES - 1);
    foliage.clump(radius, level).stamp(brush, across * wide, down * tall);
  }
}

function paintBoughs(brush: Brush, world: World, tree: Tree, bark: string): void {
  const fork = (tree.height - tree.crown / 2 - tree.trunk) * BLOCK;
  const bough = tree.crown * 7.5;
  brush.fillStyle = bark;
  for (const side of [-1, 1]) {
    const size = 0.8 + 0.5 * chance(world, 'clump', tree.column, 2 + side);
    for (const [from, out, up, thick] of [
      [0, 0.62, 1, 9],
      [side * 9 + 24, 1.25, 0.75, 6],
    ]) {
      const [tipX, tipY] = [side * (10 + bough * out * size), fork + from - bough * up * size];
      brush.beginPath();
      brush.moveTo(side * (10 - thick), fork + from + 2);
      brush.quadraticCurveTo(tipX - side * bough * 0.22, tipY + bough * 0.55, tipX, tipY);
      brush.quadraticCurveTo(tipX - side * bough * 0.1, tipY + bough * 0.62, side * 9, fork + from + thick * 2);
      brush.fill();
    }
  }
}

/** Round its middle. It fills the cells that the rules give it, whatever its kind. */
export function paintCrown(brush: Brush, world: World, foliage: Foliage, tree: Tree, art: TreeArt): void {
  if (!art.crown) {
    paintClumps(brush, world, foliage, tree);
    paintBoughs(brush, world, tree, art.bark);
    return;
  }
  if (art.habit === 'spreading') paintBoughs(brush, world, tree, art.bark);
  const [reach, bottom, top] = art.crown;
  const scale = (tree.crown * BLOCK) / (top - bottom);
  const stretch = ((tree.reach + 0.7) * BLOCK) / reach / scale;
  paintDrawing(brush, art.drawing, [undefined, ...foliage.colours], {
    x: 0,
    y: ((top + bottom) / 2) * scale,
    scale,
    stretch,
  });
}

/** It stays in front of every crown, since a player has to see what is solid. */
export function paintTrunk(shot: Shot, tree: Tree, { bark }: TreeArt): void {
  const { brush, left, top, daylight } = shot;
  const sunlit = mix(bark, '#ffe8c0', 0.2);
  const [x, foot] = [middleOf(tree.column) - left, top - tree.ground * BLOCK];
  const length = tree.trunk * BLOCK;
  const shaft = (from: number, to: number): void => {
    brush.fillRect(x + from * 11, foot - length, (to - from) * 11, length - 44);
    brush.beginPath();
    brush.moveTo(x + from * 18, foot + 3);
    brush.quadraticCurveTo(x + from * 11, foot - 10, x + from * 11, foot - 46);
    brush.lineTo(x + to * 11, foot - 46);
    brush.quadraticCurveTo(x + to * 11, foot - 10, x + to * 18, foot + 3);
    brush.fill();
  };
  brush.fillStyle = lit(bark, daylight);
  shaft(-1, 1);
  // The light's edge goes round the trunk with the sun or the moon.
  const sunward = lightSide(daylight);
  brush.fillStyle = mix(lit(sunlit, daylight), rimLit(sunlit, daylight), 0.35);
  shaft(clamp(sunward * 1.3 - 0.9, -1, 1), clamp(sunward * 1.1 + 0.3, -0.5, 1));
  // The ground's cover says that this too can be stood on.
  brush.fillStyle = lit(coverOf(shot), daylight);
  brush.beginPath();
  brush.roundRect(x - 13, foot - length - 1, 26, 7, 3.5);
  brush.fill();
}
