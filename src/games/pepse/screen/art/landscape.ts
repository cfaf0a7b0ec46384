import type { PepseView } from '../../rules/view.ts';
import { Foliage } from './foliage.ts';
import { floorOf, paintGround } from './ground.ts';
import { horizonOf, paintHills } from './hills.ts';
import { Lights } from './lights.ts';
import type { Shot } from './shot.ts';
import { paintSky } from './sky.ts';
import { paintLeaves, paintTrees } from './trees.ts';

const RIPENING_TICKS = 30;

/** Paints all but the traveller, from back to front. It keeps only the small pictures that it stamps. */
export class Landscape {
  private kit: { foliage: Foliage; lights: Lights } | undefined;

  paint(shot: Shot, { fruit, regrowing }: Pick<PepseView, 'fruit' | 'regrowing'>, sinceJump: number): void {
    const { zoom, world } = shot;
    const { leafSize } = world.parameters;
    if (this.kit?.foliage.zoom !== zoom || this.kit.foliage.leafSize !== leafSize) {
      this.kit = { foliage: new Foliage(zoom, leafSize), lights: new Lights(zoom) };
    }
    const { foliage, lights } = this.kit;
    const horizon = horizonOf(shot);
    foliage.relight(shot.daylight);
    paintSky(shot, horizon, sinceJump);
    paintHills(shot, horizon, floorOf(shot));
    paintTrees(shot, foliage);
    paintGround(shot);
    paintLeaves(shot, foliage);
    for (const spot of fruit) lights.paintFruit(shot, spot);
    for (const bud of regrowing) {
      if (bud.ticks < RIPENING_TICKS) lights.paintFruit(shot, bud, 1 - bud.ticks / RIPENING_TICKS);
    }
    lights.paintFireflies(shot);
  }
}
