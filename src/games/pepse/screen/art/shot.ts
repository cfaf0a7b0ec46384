import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { clamp } from '../../../../core/maths.ts';
import { type Brush, mix } from '../../../../engine/paint.ts';
import type { Spot } from '../../rules/state.ts';
import { columnAt } from '../../rules/world.ts';
import type { Climate } from '../scenery/geography.ts';
import type { Land } from '../scenery/land.ts';
import { LOOKS, type Look } from '../scenery/looks.ts';
import { type Daylight, daylightIn } from './daylight.ts';

interface Framing {
  brush: Brush;
  width: number;
  height: number;
  /** The world's x at the left edge, and its y at the top edge. */
  left: number;
  top: number;
  /** Device pixels in a world pixel. */
  zoom: number;
  /** With a fraction, between ticks. */
  ticks: number;
  /** The x whose region and weather the whole picture has. */
  focus: number;
  /** Without it, as for reduced motion, the far hills and the weather stand still. */
  parallax: boolean;
}

/**
 * One picture of the world. The brush counts world pixels from the top left corner, with y downward, so that
 * a far place is drawn with numbers as small as a near one.
 */
export interface Shot extends Land, Framing {
  climate: Climate;
  daylight: Daylight;
  /** Where the far mountains stand. */
  horizon: number;
}

/** `days` is the time since a noon. The horizon sinks a little as the camera climbs. */
export function shotOf(land: Land, framing: Framing, days: number): Shot {
  const { height, top, parallax, focus } = framing;
  const climate = land.geography.climateAt(columnAt(focus));
  const horizon = height * 0.58 + (parallax ? clamp((top - height * 0.7) * 0.12, -50, 130) : 0);
  return { ...land, ...framing, climate, daylight: daylightIn(climate, days), horizon };
}

/** One of a look's colours, blended near a border. */
export function regional({ climate: { regions } }: Pick<Shot, 'climate'>, colourOf: (look: Look) => string): string {
  return mix(colourOf(LOOKS[regions.from]), colourOf(LOOKS[regions.to]), regions.share);
}

export function coverOf(shot: Pick<Shot, 'climate'>): string {
  const { from, to, share } = shot.climate.seasons;
  return regional(shot, ({ cover }) => mix(cover[from], cover[to], share));
}

export function onScreen({ left, top }: Shot, { x, y }: Spot): Spot {
  return { x: x - left, y: top - y };
}

export function secondsOf({ ticks }: Shot): number {
  return ticks / TICKS_PER_SECOND;
}

/** The first and last column in the picture, with some more on either side. */
export function columnsIn({ left, width }: Shot, margin: number): [first: number, last: number] {
  return [columnAt(left) - margin, columnAt(left + width) + margin];
}

/** The numbers of the plots in the picture, and of one more on either side, where a plot is `size` pixels wide. */
export function plotsIn({ left, width }: Shot, size: number): number[] {
  const first = Math.floor(left / size) - 1;
  return Array.from({ length: Math.ceil(width / size) + 3 }, (_, index) => first + index);
}
