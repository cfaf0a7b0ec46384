import { ceilSqrt } from '../../../core/maths.ts';
import { type Cell, squaredDistance } from './board.ts';
import type { Galaxy } from './config.ts';

/** Below this, in hundredths, life support fails. */
export const LIFE_SUPPORT = 20_00;

export function afterLoss(energy: number, percent: number): number {
  return Math.floor((energy * (100 - percent)) / 100);
}

export function afterRest({ restPercent, cap }: Galaxy, energy: number): number {
  const rested = Math.floor((energy * (100 + restPercent)) / 100);
  return cap === null ? rested : Math.min(rested, cap);
}

/** The rate times the distance, rounded up to a hundredth. Squaring the rate keeps that exact. */
export function jumpPrice({ jumpRate }: Galaxy, from: Readonly<Cell>, to: Readonly<Cell>): number {
  return ceilSqrt(jumpRate * jumpRate * squaredDistance(from, to));
}
