import { Random } from '../src/core/random.ts';
import type { Row } from '../src/ranking/rank-file.ts';

/** Values with a long tail, a fifth of them tied on one, in no order. */
export function rowsOf(count: number): Row[] {
  const random = Random.fromSeed('rankings');
  return Array.from({ length: count }, () => ({
    name: `player${random.below(count / 20)}`,
    value: random.below(5) === 0 ? 1000 : Math.floor(100 / (1 - random.fraction()) ** 1.2),
  }));
}
