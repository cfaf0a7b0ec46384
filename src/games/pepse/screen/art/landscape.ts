import type { PepseView } from '../../rules/view.ts';
import { Foliage } from './foliage.ts';
import { Forest } from './forest.ts';
import { floorOf, paintGround } from './ground.ts';
import { Hills, horizonOf } from './hills.ts';
import { Lights } from './lights.ts';
import type { Shot } from './shot.ts';
import { Air, paintHeavens } from './sky.ts';

const RIPENING_TICKS = 30;

interface Kit extends Pick<Shot, 'world' | 'zoom' | 'width'> {
  air: Air;
  hills: Hills;
  forest: Forest;
  lights: Lights;
}

function kitFor(shot: Shot): Kit {
  const { world, zoom, width } = shot;
  const forest = new Forest(new Foliage(zoom, world.parameters.leafSize));
  return { world, zoom, width, forest, air: new Air(shot), hills: new Hills(shot), lights: new Lights(zoom) };
}

/** Paints all but the traveller, from back to front. What it keeps outlives a scene, which makes seeking quick. */
export class Landscape {
  private kit: Kit | undefined;

  paint(shot: Shot, { fruit, regrowing }: Pick<PepseView, 'fruit' | 'regrowing'>, sinceJump: number): void {
    if (this.kit?.world !== shot.world || this.kit.zoom !== shot.zoom || this.kit.width !== shot.width) {
      this.kit = kitFor(shot);
    }
    const { air, hills, forest, lights } = this.kit;
    const horizon = horizonOf(shot);
    air.paint(shot, horizon);
    paintHeavens(shot, lights, horizon, sinceJump);
    hills.paint(shot, horizon, floorOf(shot));
    forest.paintTrees(shot);
    paintGround(shot);
    forest.paintLooseLeaves(shot);
    for (const spot of fruit) lights.paintFruit(shot, spot);
    for (const bud of regrowing) {
      if (bud.ticks < RIPENING_TICKS) lights.paintFruit(shot, bud, 1 - bud.ticks / RIPENING_TICKS);
    }
    lights.paintFireflies(shot);
  }
}
