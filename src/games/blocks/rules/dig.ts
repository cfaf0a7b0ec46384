// Dig's garbage, which rises as it is cleared.
import type { Emit } from '../../../core/game.ts';
import { Random } from '../../../core/random.ts';
import type { BlocksEvent, BlocksState } from './state.ts';
import { garbageRow, garbageRows, HEIGHT, WIDTH } from './well.ts';

const ROWS_SHOWN = 9;
const LEAST_SHOWN = 3;

/** A digit for each row's hole, from the top row down. They are drawn apart from the pieces. */
export function drawHoles(seed: string, rows: number): string {
  const random = Random.fromSeed(`garbage ${seed}`);
  const holes = [random.below(WIDTH)];
  while (holes.length < rows) holes.push((holes[holes.length - 1] + 1 + random.below(WIDTH - 1)) % WIDTH);
  return holes.join('');
}

export function garbageLeft({ well, holesToCome }: BlocksState): number {
  return garbageRows(well) + holesToCome.length;
}

/** So that a combo is not interrupted, a clear brings a row only when the garbage is nearly gone. */
export function refill(state: BlocksState, hasCleared: boolean, emit?: Emit<BlocksEvent>): void {
  const shown = garbageRows(state.well);
  const holes = [...state.holesToCome.slice(0, hasCleared ? Number(shown < LEAST_SHOWN) : ROWS_SHOWN - shown)];
  if (holes.length === 0) return;
  state.holesToCome = state.holesToCome.slice(holes.length);
  state.well = [...holes.toReversed().map(Number).map(garbageRow), ...state.well].slice(0, HEIGHT);
  emit?.({ type: 'rise', rows: holes.length });
}
