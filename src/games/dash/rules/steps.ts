import { carriedTo, isDeadly, REST } from './track.ts';

/** One move, which lands on `from + move` and is carried by any teleports to `to`. */
export interface Step {
  move: number;
  from: number;
  /** After a crash, this is the spike or lies past the end. */
  to: number;
}

export function stepFrom(tiles: string, from: number, move: number): Step {
  return { move, from, to: move === REST ? from : carriedTo(tiles, from + move) };
}

/** The steps of a play from a tile, up to any crash. */
export function stepsOf(tiles: string, start: number, play: string): Step[] {
  const steps: Step[] = [];
  for (let tile = start; steps.length < play.length && !isDeadly(tiles, tile); tile = steps[steps.length - 1].to) {
    steps.push(stepFrom(tiles, tile, Number(play[steps.length])));
  }
  return steps;
}
