import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { lerp, smoothstep } from '../../../../core/maths.ts';
import type { Brush } from '../../../../engine/paint.ts';
import { LONGEST_LEAD } from '../../rules/expedition/state.ts';
import { type Shot, shotOf } from '../art/shot.ts';
import { scaleFor } from '../camera.ts';
import type { Land } from '../scenery/land.ts';
import type { Framed } from './camera.ts';

/** As shares of a day since noon. */
const [FIRST_HOUR, GOLDEN_HOUR, NIGHTFALL] = [0.04, 0.11, 0.32];
const AFTERNOON_TICKS = 200 * TICKS_PER_SECOND;
/** The distance slides as it would for a camera this far away. */
const FAR_PACE = 0.6;

/** The afternoon wears on with the run, and the sun sinks as the night gains, so the sky tells the lead. */
export function hourOf(ticks: number, lead: number): number {
  const afternoon = lerp(FIRST_HOUR, GOLDEN_HOUR, Math.min(1, ticks / AFTERNOON_TICKS));
  return lerp(afternoon, NIGHTFALL, smoothstep(LONGEST_LEAD * 0.85, -200, lead));
}

interface Moment {
  ticks: number;
  focus: number;
  days: number;
  parallax: boolean;
}

/** The shots of the distance and of the track. It scales the brush, which counts CSS pixels, for the first. */
export function shotsOf(
  brush: Brush,
  density: number,
  land: Land,
  framed: Framed,
  { days, ...moment }: Moment,
): [far: Shot, near: Shot] {
  const { left, top, width, height, scale } = framed;
  // Rounded, since the distance keeps its pictures only while its size stays exactly the same.
  const [screenWidth, screenHeight] = [Math.round(width * scale), Math.round(height * scale)];
  const farScale = scaleFor(screenWidth, screenHeight);
  const near = shotOf(land, { brush, left, top, width, height, zoom: scale * density, ...moment }, days);
  const far = {
    ...near,
    left: moment.focus * FAR_PACE,
    width: screenWidth / farScale,
    height: screenHeight / farScale,
    zoom: farScale * density,
    horizon: (screenHeight / farScale) * (width > height ? 0.5 : 0.46),
  };
  brush.scale(farScale, farScale);
  return [far, near];
}
