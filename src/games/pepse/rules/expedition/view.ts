import { TICKS_PER_SECOND } from '../../../../core/game.ts';
import { type CommonView, SIGHT } from '../view.ts';
import { BLOCK, columnAt, middleOf } from '../world.ts';
import type { Rider } from './rider.ts';
import { columnsCrossed, type ExpeditionState } from './state.ts';
import type { Slope } from './track.ts';

/** The pixels in view before and behind the traveller: as far as the screen shows at top speed. */
export const SIGHT_AHEAD = 80 * BLOCK;
const SIGHT_BEHIND = SIGHT * BLOCK;

export interface ExpeditionView extends CommonView {
  mode: 'expedition';
  /** From left to right, with the fruit that is left on them. */
  slopes: Slope[];
  aloft: number;
  night: number;
  perfects: number;
  splits: number[];
}

/** Detached copies of the slopes from `left` to the end of sight. */
export function slopesInSight({ track, rider, picked }: ExpeditionState, left: number): Slope[] {
  return track.slopesBetween(left, rider.x + SIGHT_AHEAD).map(({ from, to, drag, water, fruit }) => ({
    from: { ...from },
    to: { ...to },
    drag,
    water,
    fruit: fruit.filter(({ x }) => !picked.includes(x)).map((spot) => ({ ...spot })),
  }));
}

export function observeExpedition(state: ExpeditionState): ExpeditionView {
  const { track, rider } = state;
  const { x, y, vx, vy, energy, chain, aloft, gliding } = rider;
  const slopes = slopesInSight(state, x - SIGHT_BEHIND);
  const columns: CommonView['columns'] = [];
  for (let column = columnAt(x) - SIGHT; column <= columnAt(x) + SIGHT; column++) {
    columns.push({ column, ground: track.heightAt(middleOf(column)) / BLOCK, trunk: 0 });
  }
  return {
    game: 'pepse',
    rules: state.rules,
    mode: 'expedition',
    ticks: state.ticks,
    // Adding 0 turns the -0 of level ground into the 0 that JSON keeps.
    avatar: {
      x,
      y,
      vx,
      vy: vy + 0,
      energy,
      facing: 1,
      grounded: aloft === 0,
      flying: gliding,
      footing: 0,
      jumpWish: 0,
    },
    columns,
    fruit: slopes.flatMap(({ fruit }) => fruit.map((spot) => ({ ...spot }))),
    regrowing: [],
    held: state.diving ? ['dive'] : [],
    tapped: state.tapped ? ['dive'] : [],
    score: columnsCrossed(state),
    harvested: state.harvested,
    chain,
    longestChain: state.longestChain,
    dayTicks: state.config.world.dayLength * TICKS_PER_SECOND,
    timeLimit: null,
    slopes,
    aloft,
    night: state.night,
    perfects: state.perfects,
    splits: [...state.splits],
  };
}

/** The rider that a view shows. Picked fruit is gone from a view, so none has to be held back. */
export function riderOf({ avatar, chain, aloft }: ExpeditionView): Rider {
  const { x, y, vx, vy, energy, flying } = avatar;
  return { x, y, vx, vy, energy, chain, aloft, gliding: flying, pickedTo: x - SIGHT_BEHIND };
}
