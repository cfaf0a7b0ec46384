import { modulo } from '../../../core/maths.ts';
import { median } from '../../../core/statistics.ts';

export const CLICK_MS = 600;
export const TAPS = 12;
/** The first taps only find the pulse. */
const IGNORED_TAPS = 4;
/** A tap that is earlier than this is taken for a late one on the click before. */
const EARLIEST_MS = 150;
const WIDEST_SCATTER_MS = 60;

/** How late taps come, given in milliseconds since any click. Undefined if they are too uneven to tell. */
export function latenessOf(taps: readonly number[]): number | undefined {
  const offsets = taps.slice(IGNORED_TAPS).map((tap) => modulo(tap + EARLIEST_MS, CLICK_MS) - EARLIEST_MS);
  const usual = median(offsets);
  return median(offsets.map((offset) => Math.abs(offset - usual))) > WIDEST_SCATTER_MS ? undefined : usual;
}
