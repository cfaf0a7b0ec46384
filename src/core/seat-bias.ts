import type { BaseView } from './game.ts';
import { hashText } from './random.ts';

/**
 * A seat's slight liking for one option, from 0 up to 1, by which a bot settles close calls. All seats get the same
 * deal, so without it equal bots would make the same moves for ever. It is 0 outside a match.
 */
export function seatBias(view: BaseView & { seat?: number }, option: string): number {
  return view.seat === undefined ? 0 : hashText(option, view.seat) / 0x1_0000_0000;
}
