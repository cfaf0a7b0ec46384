import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import type { Brush } from '../../../../engine/paint.ts';
import { BLOCK, middleOf, type Tree, WIDEST_REACH } from '../../rules/world.ts';
import { chance } from '../scenery/chance.ts';
import { Cutout, Rota } from './cutouts.ts';
import type { Leaves, TreeArt } from './drawings/trees.ts';
import { Foliage } from './foliage.ts';
import { type LeafState, leafAt } from './leaf-life.ts';
import { columnsIn, type Shot, secondsOf } from './shot.ts';
import { artOf, paintCrown, paintTrunk } from './trees.ts';

/** A leaf that will fall within this many ticks is left out of its crown's picture, which may be kept as long. */
const NOTICE = TICKS_PER_SECOND;

const KEPT_FOLIAGES = 3;

interface Cell {
  column: number;
  row: number;
}

/** A hanging leaf changes pose only a few times a second, so it is part of a picture that is redone as often. */
class Crown {
  readonly bare: Cutout;
  readonly leafy: Cutout;
  /** The leaves that are not in the picture, and are drawn frame by frame. */
  loose: Cell[] = [];
  private readonly cells: Cell[] = [];
  private readonly x: number;
  private readonly y: number;

  constructor(
    readonly tree: Tree,
    readonly art: TreeArt,
    private readonly foliage: Foliage,
    { world, zoom }: Shot,
  ) {
    const [width, height] = [(2 * tree.reach + 3) * BLOCK, (tree.crown + 3) * BLOCK];
    [this.x, this.y] = [middleOf(tree.column), (tree.ground + tree.height - tree.crown / 2) * BLOCK];
    this.leafy = new Cutout(width, height, zoom);
    this.bare = new Cutout(width, height, zoom, (brush) => paintCrown(brush, world, foliage, tree, art));
    for (let column = tree.column - tree.reach; column <= tree.column + tree.reach; column++) {
      for (const { row, tree: owner } of world.column(column).leaves) {
        const room = art.habit === 'conical' ? (tree.ground + tree.height - row - 1) / tree.crown : 1;
        if (owner.column === tree.column && Math.abs(column - tree.column) <= room * tree.reach)
          this.cells.push({ column, row });
      }
    }
  }

  refresh(shot: Shot): void {
    const seconds = secondsOf(shot);
    this.loose = [];
    this.leafy.repaint((brush) => {
      this.bare.stamp(brush, 0, 0);
      for (const cell of this.cells) {
        const leaf = leafAt(shot.world, cell.column, cell.row, seconds);
        const later = leafAt(shot.world, cell.column, cell.row, seconds + NOTICE / TICKS_PER_SECOND);
        if (leaf.stage === 'hanging' && leaf.opacity === 1 && later.stage === 'hanging') {
          this.stampLeaf(shot, brush, cell, leaf, leaf.x - this.x, this.y - leaf.y);
        } else if (leaf.stage !== 'gone' || later.stage !== 'gone') {
          this.loose.push(cell);
        }
      }
    });
  }

  paint({ brush, left, top }: Shot): void {
    this.leafy.stamp(brush, this.x - left, top - this.y);
  }

  paintLoose(shot: Shot): void {
    const { brush, world, left, top, width, height } = shot;
    for (const cell of this.loose) {
      const leaf = leafAt(world, cell.column, cell.row, secondsOf(shot));
      const [x, y] = [leaf.x - left, top - leaf.y];
      if (leaf.opacity === 0 || Math.min(x, y, width - x, height - y) < -BLOCK) continue;
      brush.globalAlpha = leaf.opacity;
      this.stampLeaf(shot, brush, cell, leaf, x, y);
    }
    brush.globalAlpha = 1;
  }

  private stampLeaf(shot: Shot, brush: Brush, { column, row }: Cell, leaf: LeafState, x: number, y: number): void {
    const { tree } = this;
    const look = chance(shot.world, 'leaf', column, row);
    const sunny = tree.ground + tree.height - row < tree.crown * (0.3 + ((look * 16) % 0.5));
    this.foliage.leaf(shot, sunny, look, leaf).stamp(brush, x, y);
  }
}

/** Keeps each crown for as long as it is in sight. */
export class Forest {
  private crowns: Crown[] = [];
  private readonly light = new Rota(1, 20);
  private readonly wind = new Rota(1, 12, true);

  /** The latest used comes last. */
  private foliages: Foliage[] = [];

  /** Returns the trees in sight. */
  paintTrees(shot: Shot): Tree[] {
    const [first, last] = columnsIn(shot, 0);
    const kept: Crown[] = [];
    for (let column = first - WIDEST_REACH - 2; column <= last + WIDEST_REACH + 2; column++) {
      const { tree } = shot.world.column(column);
      if (!tree || Math.max(first - column, column - last) > tree.reach + 2) continue;
      kept.push(this.crowns.find((crown) => crown.tree.column === column) ?? this.grow(tree, shot));
    }
    this.crowns = kept;
    const ageOf = ({ leafy }: Crown): number => Math.abs(shot.ticks - (leafy.litAt?.ticks ?? -NOTICE));
    for (const crown of [...kept].sort((one, other) => ageOf(other) - ageOf(one))) {
      if (ageOf(crown) >= NOTICE) crown.leafy.litAt = undefined;
      if (!this.wind.isDue(crown.leafy, shot)) continue;
      if (this.light.isDue(crown.bare, shot)) crown.bare.model(shot.daylight);
      crown.refresh(shot);
    }
    for (const crown of kept) crown.paint(shot);
    for (const { tree, art } of kept) paintTrunk(shot, tree, art);
    return kept.map(({ tree }) => tree);
  }

  paintLooseLeaves(shot: Shot): void {
    for (const crown of this.crowns) crown.paintLoose(shot);
  }

  private grow(tree: Tree, shot: Shot): Crown {
    const art = artOf(shot, tree);
    return new Crown(tree, art, this.foliageOf(art.leaves[shot.geography.seasonFor(tree.column)], shot), shot);
  }

  private foliageOf(colours: Leaves, { world, zoom }: Shot): Foliage {
    const foliage =
      this.foliages.find((kept) => kept.colours === colours) ?? new Foliage(colours, zoom, world.parameters.leafSize);
    this.foliages = [...this.foliages.filter((kept) => kept !== foliage), foliage].slice(-KEPT_FOLIAGES);
    return foliage;
  }
}
