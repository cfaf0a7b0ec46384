import { mix } from '../../../../engine/paint.ts';
import type { Spot } from '../../rules/state.ts';
import type { CommonView } from '../../rules/view.ts';
import { BLOCK, middleOf } from '../../rules/world.ts';
import { lit } from './daylight.ts';
import { paintDrawing } from './drawings/drawing.ts';
import { ROOTS } from './drawings/trees.ts';
import { Forest } from './forest.ts';
import { floorOf, paintGround } from './ground.ts';
import { Groves, treesIn } from './groves.ts';
import { Hills } from './hills.ts';
import { paintGiant, paintLandmark } from './landmarks.ts';
import { Lights } from './lights.ts';
import { onScreen, regional, type Shot } from './shot.ts';
import { Air, paintHeavens, RAIN_TICKS } from './sky.ts';
import { paintWeather } from './weather.ts';
import { paintAnimals, paintBirds } from './wildlife.ts';

const RIPENING_TICKS = 30;

interface Kit extends Pick<Shot, 'world' | 'zoom' | 'width' | 'height'> {
  air: Air;
  hills: Hills;
  forest: Forest;
  groves: Groves;
  lights: Lights;
}

function paintRoots(shot: Shot, feet: readonly Spot[]): void {
  const colour = lit(
    regional(shot, ({ soil, stone }) => mix(soil[0], stone, 0.55)),
    shot.daylight,
  );
  for (const foot of feet) {
    const { x, y } = onScreen(shot, foot);
    // They lean with the slope, to stay below its surface, and on the steepest they would not.
    const [before, after] = [-2, 2].map((columns) => shot.terrain.contourAt(foot.x + columns * BLOCK));
    if (Math.max(foot.y - before, foot.y - after) > 56) continue;
    const placing = { x, y: y + 19, scale: 1, stretch: foot.x % 4 < 2 ? 0.7 : -0.7, lean: (after - before) / 240 };
    paintDrawing(shot.brush, ROOTS, [colour], placing);
  }
}

/** Paints all but the traveller and the ponds, from back to front. What it keeps outlives a scene, which makes seeking quick. */
export class Landscape {
  private kit: Kit | undefined;

  paintWalk(shot: Shot, { fruit, regrowing }: Pick<CommonView, 'fruit' | 'regrowing'>, sinceJump = RAIN_TICKS): void {
    const { forest, lights } = this.paintDistance(shot, floorOf(shot), sinceJump);
    paintLandmark(shot, lights);
    paintAnimals(shot);
    const trees = forest.paintTrees(shot);
    paintGround(shot);
    paintRoots(
      shot,
      trees.map(({ column, ground }) => ({ x: middleOf(column), y: ground * BLOCK })),
    );
    forest.paintLooseLeaves(shot);
    for (const spot of fruit) lights.paintFruit(shot, spot);
    for (const bud of regrowing) {
      if (bud.ticks < RIPENING_TICKS) lights.paintFruit(shot, bud, 1 - bud.ticks / RIPENING_TICKS);
    }
    lights.paintFireflies(shot);
  }

  /** The distance keeps one scale, and so its pictures, while `near` zooms. The brush is left at that one's scale. */
  paintExpedition(far: Shot, near: Shot, fruit: readonly Spot[], fruitSize: number): void {
    const ratio = near.zoom / far.zoom;
    const { groves, lights } = this.paintDistance(far, floorOf(near) * ratio, RAIN_TICKS);
    near.brush.scale(ratio, ratio);
    const trees = treesIn(near);
    paintLandmark(near, lights);
    groves.paint(near, trees);
    paintAnimals(near);
    paintGround(near);
    paintRoots(near, trees);
    for (const spot of fruit) lights.paintFruit(near, spot, 1, fruitSize);
    lights.paintFireflies(near);
  }

  private paintDistance(shot: Shot, floor: number, sinceJump: number): Kit {
    const kit = this.kitFor(shot);
    kit.air.paint(shot);
    paintHeavens(shot, kit.lights, sinceJump);
    paintBirds(shot);
    kit.hills.paint(shot, floor, (layer) => layer === 1 && paintGiant(shot, shot.horizon + 76));
    paintWeather(shot, floor);
    return kit;
  }

  private kitFor(shot: Shot): Kit {
    const { world, zoom, width, height } = shot;
    const { kit } = this;
    if (kit?.world === world && kit.zoom === zoom && kit.width === width && kit.height === height) return kit;
    this.kit = {
      world,
      zoom,
      width,
      height,
      forest: new Forest(),
      groves: new Groves(),
      air: new Air(shot),
      hills: new Hills(),
      lights: new Lights(zoom),
    };
    return this.kit;
  }
}
