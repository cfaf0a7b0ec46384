import type { Painter } from '../../../engine/paint.ts';
import { parseConfig } from '../rules/config.ts';
import { Landscape } from './art/landscape.ts';
import { paintTraveller, ridingPoseOf } from './art/traveller.ts';
import { shotsOf } from './expedition/shots.ts';
import { Puppet } from './puppet.ts';
import { SCARVES } from './records/scarves.ts';
import { landOf } from './scenery/land.ts';

const SUNSET = 0.2;

/** The traveller glides past a landmark at sunset. */
export const paintPoster: Painter = (brush, screenWidth, screenHeight) => {
  const land = landOf(parseConfig({ mode: 'expedition' }), 'poster 1');
  const scale = Math.max(screenHeight / 700, screenWidth / 2400);
  const [width, height] = [screenWidth / scale, screenHeight / scale];
  const at = { x: 300, y: 10 };
  const framed = { left: at.x - width * 0.58, top: height * 0.62, width, height, scale };
  brush.save();
  const [far, near] = shotsOf(brush, brush.getTransform().a, land, framed, {
    ticks: 0,
    focus: 0,
    days: SUNSET,
    parallax: false,
  });
  new Landscape().paintExpedition(far, near, [], 1);
  const gliding = { flying: true, grounded: false, facing: 1, vx: 600, vy: 120 } as const;
  const [puppet, riding] = [new Puppet(), { pose: ridingPoseOf(gliding, false), pitch: 0.2 }];
  for (let tick = -20; tick < 0; tick++)
    puppet.move({ x: at.x + 10 * tick, y: at.y + 2 * tick }, gliding, tick / 60, 16, riding);
  paintTraveller(near, puppet.move(at, gliding, 0, 16, riding), SCARVES[0].colours, 1.7);
  brush.restore();
};
