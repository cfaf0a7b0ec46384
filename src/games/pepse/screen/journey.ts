import type { Recorder } from '../../../runs/run.ts';
import { Timeline } from '../../../runs/timeline.ts';
import type { Spot, WalkEvent } from '../rules/state.ts';
import type { WalkView } from '../rules/view.ts';
import { BLOCK, columnAt, middleOf, type World } from '../rules/world.ts';

const TICKS_BETWEEN_POINTS = 4;
/** In world pixels: the room round the paths, and the limits of the height that a close-up shows. */
const MARGIN = 120;
const LEAST_HEIGHT = 1000;
const MOST_HEIGHT = 1500;

export interface Journey {
  path: Spot[];
  fruit: (Spot & { chain: number })[];
  /** The length of each chain, in order. */
  chains: number[];
  score: number;
}

export function journeyOf(run: Recorder, mostTicks: number): Journey {
  const timeline = new Timeline(run);
  const journey: Journey = { path: [], fruit: [], chains: [], score: 0 };
  const hear = (heard: unknown): void => {
    const event = heard as WalkEvent;
    if (event.type !== 'fruit') return;
    journey.fruit.push({ ...event.at, chain: event.chain });
    journey.chains[journey.chains.length - (event.chain > 1 ? 1 : 0)] = event.chain;
  };
  const end = Math.min(timeline.length, mostTicks);
  for (let done = false; !done; ) {
    const view = timeline.run.view() as WalkView;
    journey.path.push(view.avatar);
    journey.score = view.score;
    done = timeline.position >= end;
    for (let tick = 0; tick < TICKS_BETWEEN_POINTS && timeline.position < end; tick++) timeline.step(hear);
  }
  return journey;
}

/** The part of a world that holds some journeys, in world pixels. */
export interface Extent {
  left: number;
  width: number;
  bottom: number;
  height: number;
  /** The height and the width of a close-up, which may be less than the whole. */
  shownHeight: number;
  shownWidth: number;
  ground: Spot[];
}

export function extentOf(world: World, journeys: readonly Journey[], aspect: number): Extent {
  const spots = journeys.flatMap(({ path }) => path);
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [from, to] = [Math.min(...xs) - MARGIN, Math.max(...xs) + MARGIN];
  const groundBetween = (left: number, right: number): Spot[] =>
    Array.from({ length: columnAt(right) - columnAt(left) + 3 }, (_, index) => {
      const column = columnAt(left) - 1 + index;
      return { x: middleOf(column), y: world.column(column).ground * BLOCK };
    });
  const bottom = Math.min(...groundBetween(from, to).map(({ y }) => y)) - MARGIN;
  const height = Math.max(LEAST_HEIGHT, Math.max(...ys) + MARGIN - bottom);
  const shownHeight = Math.min(height, MOST_HEIGHT);
  const shownWidth = shownHeight * aspect;
  const width = Math.max(to - from, shownWidth);
  const left = (from + to - width) / 2;
  return { left, width, bottom, height, shownHeight, shownWidth, ground: groundBetween(left, left + width) };
}
