import type { Painter } from '../../../engine/paint.ts';
import { parseConfig } from '../rules/config.ts';
import { start } from '../rules/state.ts';
import { observe } from '../rules/view.ts';
import { daylightAt } from './art/daylight.ts';
import { Landscape } from './art/landscape.ts';
import type { Shot } from './art/shot.ts';
import { RAIN_TICKS } from './art/sky.ts';
import { paintTraveller } from './art/traveller.ts';
import { Puppet } from './puppet.ts';

const SUNSET = 0.2;
/** The picture was composed in this version of the world. */
const POSTER_RULES = 1;

/** The traveller in flight at sunset. */
export const paintPoster: Painter = (brush, screenWidth, screenHeight) => {
  const state = start(
    parseConfig({ world: { hillHeight: 50, treeHeight: 60, crownSize: 130, treeDensity: 150 } }),
    'poster 851',
    POSTER_RULES,
  );
  const view = observe(state);
  const scale = Math.max(screenHeight / 400, screenWidth / 1500);
  const [width, height] = [screenWidth / scale, screenHeight / scale];
  brush.save();
  brush.scale(scale, scale);
  const shot: Shot = {
    brush,
    world: state.world,
    width,
    height,
    left: -width / 2,
    top: height * 0.85,
    zoom: brush.getTransform().a,
    ticks: 0,
    daylight: daylightAt(SUNSET),
    parallax: false,
  };
  new Landscape().paint(shot, view, RAIN_TICKS);
  const [puppet, flying] = [new Puppet(), { ...view.avatar, flying: true, vx: 300, vy: 300 }];
  for (let tick = -20; tick < 0; tick++) puppet.move({ x: 5 * tick, y: 130 + 2 * tick }, flying, tick / 60, 16);
  paintTraveller(shot, puppet.move({ x: 0, y: 130 }, flying, 0, 16));
  brush.restore();
};
