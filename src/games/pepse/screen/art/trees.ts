import { clamp } from '../../../../core/maths.ts';
import { mix, TURN } from '../../../../stage/paint.ts';
import { BLOCK, middleOf, type Tree, WIDEST_REACH } from '../../rules/world.ts';
import { lightSide, lit, rimLit } from './daylight.ts';
import { CLUMP_RADII, CLUMP_TONES, type Foliage } from './foliage.ts';
import { leafAt } from './leaf-life.ts';
import { chance, columnsIn, type Shot, secondsOf } from './shot.ts';

const [BARK, SUNLIT_BARK] = ['#57393a', '#7d5646'];
const GOLDEN_ANGLE = 2.39996;

function speciesOf({ world }: Shot, { column }: Tree): number {
  const kind = chance(world, 'species', column);
  return kind < 0.42 ? 0 : kind < 0.72 ? 1 : 2;
}

/** The crown's body: clumps laid out like a sunflower's seeds, the high ones lit and the low ones shaded. */
function paintCrown(shot: Shot, foliage: Foliage, tree: Tree): void {
  const { brush, world, left, top } = shot;
  const size = Number(tree.crown >= 6);
  const radius = CLUMP_RADII[size];
  const [x, y] = [middleOf(tree.column) - left, top - (tree.ground + tree.height - tree.crown / 2) * BLOCK];
  const [wide, tall] = [(tree.reach + 0.5) * BLOCK - radius * 0.3, (tree.crown / 2) * BLOCK - radius * 0.5];
  const count = Math.ceil((4 + (2.2 * wide * tall) / radius ** 2) * (0.45 + 0.7 * tree.density));
  const [species, twist] = [speciesOf(shot, tree), chance(world, 'clump', tree.column) * TURN];
  const clumps = Array.from({ length: count }, (_, index) => {
    const [out, angle] = [((index + 0.5) / count) ** 0.42, twist + index * GOLDEN_ANGLE];
    const [across, down] = [out * Math.cos(angle), out * Math.sin(angle)];
    const light = 0.5 - 0.5 * down - 0.2 * across;
    return { index, across, down, level: clamp(Math.floor(light * CLUMP_TONES), 0, CLUMP_TONES - 1) };
  });
  for (const { index, across, down, level } of clumps.sort((one, other) => other.down - one.down)) {
    const breeze = 1.6 * Math.sin(secondsOf(shot) * 1.1 + index + twist);
    foliage.stampClump(brush, species, size, level, x + across * wide + breeze, y + down * tall);
  }
}

/** It stays in front of its crown, since a player has to see what is solid. */
function paintTrunk(shot: Shot, tree: Tree): void {
  const { brush, world, left, top, daylight } = shot;
  const [x, foot] = [middleOf(tree.column) - left, top - tree.ground * BLOCK + 3];
  const fork = foot - 3 - tree.trunk * BLOCK;
  const bough = tree.crown * 7.5;
  brush.fillStyle = lit(BARK, daylight);
  for (const side of [-1, 1]) {
    const size = 0.8 + 0.5 * chance(world, 'clump', tree.column, 2 + side);
    for (const [from, out, up, thick] of [
      [0, 0.62, 1, 9],
      [side * 9 + 24, 1.25, 0.75, 6],
    ]) {
      const [tipX, tipY] = [x + side * (10 + bough * out * size), fork + from - bough * up * size];
      brush.beginPath();
      brush.moveTo(x + side * (10 - thick), fork + from + 2);
      brush.quadraticCurveTo(tipX - side * bough * 0.22, tipY + bough * 0.55, tipX, tipY);
      brush.quadraticCurveTo(tipX - side * bough * 0.1, tipY + bough * 0.62, x + side * 9, fork + from + thick * 2);
      brush.fill();
    }
  }
  const shaft = (from: number, to: number): void => {
    brush.beginPath();
    brush.moveTo(x + from * 17, foot);
    brush.bezierCurveTo(x + from * 11, foot - 14, x + from * 12, foot - 40, x + from * 10, fork);
    brush.lineTo(x + to * 10, fork);
    brush.bezierCurveTo(x + to * 12, foot - 40, x + to * 11, foot - 14, x + to * 17, foot);
    brush.fill();
  };
  shaft(-1, 1);
  // The light's edge goes round the trunk with the sun or the moon.
  const sunward = lightSide(daylight);
  brush.fillStyle = mix(lit(SUNLIT_BARK, daylight), rimLit(SUNLIT_BARK, daylight), 0.35);
  shaft(clamp(sunward * 1.3 - 0.9, -1, 1), clamp(sunward * 1.1 + 0.3, -0.5, 1));
}

export function paintTrees(shot: Shot, foliage: Foliage): void {
  const [first, last] = columnsIn(shot, WIDEST_REACH + 1);
  const trees: Tree[] = [];
  for (let column = first; column <= last; column++) {
    const { tree } = shot.world.column(column);
    if (tree) trees.push(tree);
  }
  for (const tree of trees) paintCrown(shot, foliage, tree);
  for (const tree of trees) paintTrunk(shot, tree);
}

export function paintLeaves(shot: Shot, foliage: Foliage): void {
  const { brush, world, left, top, height } = shot;
  const [first, last] = columnsIn(shot, 2);
  for (let column = first; column <= last; column++) {
    for (const { row, tree } of world.column(column).leaves) {
      const leaf = leafAt(world, column, row, secondsOf(shot));
      const y = top - leaf.y;
      if (leaf.opacity === 0 || y < -BLOCK || y > height + BLOCK) continue;
      const look = chance(world, 'leaf', column, row);
      const sunny = tree.ground + tree.height - row < tree.crown * (0.3 + ((look * 16) % 0.5));
      foliage.stampLeaf(brush, speciesOf(shot, tree), sunny, look, leaf, leaf.x - left, y);
    }
  }
}
