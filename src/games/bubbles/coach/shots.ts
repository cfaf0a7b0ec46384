import type { Board } from '../rules/grid.ts';
import { hasPressure } from '../rules/pressure.ts';
import { aimAt, targetsOn } from '../rules/reach.ts';
import type { BubblesView } from '../rules/state.ts';
import { type Aim, FLATTEST_DEGREES, trace } from '../rules/tracer.ts';
import type { Skill } from './levels.ts';

/** One thing to do with this turn. */
export interface Shot {
  swap: boolean;
  colour: string;
  aim: Aim;
  /** Where it lands, or null if it falls, and the ticks until then. */
  cell: number | null;
  ticks: number;
}

export function shotOf(board: Board, queue: string, aim: Aim, swap = false): Shot {
  const { cell, ticks } = trace(board, aim);
  return { swap, colour: queue[Number(swap)], aim: { ...aim }, cell, ticks };
}

/** The shots that a skill knows of, the easiest first. Their order does not depend on which bubble is loaded. */
export function shotsFor({ mode, queue }: BubblesView, board: Board, { banks, swaps }: Skill): Shot[] {
  const aims = targetsOn(board)
    .sort((one, other) => other.window - one.window)
    .map(({ aim }) => aim);
  const direct = banks ? [] : aims.filter((aim) => trace(board, aim).legs.length === 1);
  const loaded = (direct.length > 0 ? direct : aims).map((aim) => shotOf(board, queue, aim));
  if (!swaps || !hasPressure(mode) || queue[0] === queue[1]) return loaded;
  const swapped = loaded.map((shot) => ({ ...shot, swap: true, colour: queue[1] }));
  return queue[0] < queue[1] ? [...loaded, ...swapped] : [...swapped, ...loaded];
}

/** The nearest to an aim of those that are a whole number of `degrees` from straight up. */
export function roughly({ dx, dy }: Aim, degrees: number): Aim {
  const steps = Math.floor(FLATTEST_DEGREES / degrees);
  const aims = Array.from({ length: 2 * steps + 1 }, (_, step) => aimAt((step - steps) * degrees));
  const likeness = (aim: Aim): number => aim.dx * dx + aim.dy * dy;
  return aims.reduce((nearest, aim) => (likeness(aim) > likeness(nearest) ? aim : nearest));
}
