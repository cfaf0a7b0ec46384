import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import type { Brush } from '../../../../engine/paint.ts';
import type { Spot } from '../../rules/state.ts';
import { columnAt, DRAW, type World } from '../../rules/world.ts';
import type { Daylight } from './daylight.ts';

/**
 * One picture of the world. The brush counts world pixels from the top left corner, with y downward, so that
 * a far place is drawn with numbers as small as a near one.
 */
export interface Shot {
  brush: Brush;
  world: World;
  width: number;
  height: number;
  /** The world's x at the left edge, and its y at the top edge. */
  left: number;
  top: number;
  /** Device pixels in a world pixel. */
  zoom: number;
  /** With a fraction, between ticks. */
  ticks: number;
  daylight: Daylight;
  parallax: boolean;
}

const PURPOSES = [
  'hill',
  'conifer',
  'star',
  'cloud',
  'bird',
  'shade',
  'tuft',
  'species',
  'clump',
  'leaf',
  'life',
  'firefly',
] as const;

/** A fraction that is fixed for this world and thing. `trait` numbers the several that one thing needs. */
export function chance(world: World, purpose: (typeof PURPOSES)[number], index: number, trait = 0): number {
  return world.draw(DRAW.scenery + PURPOSES.indexOf(purpose), index, trait);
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
