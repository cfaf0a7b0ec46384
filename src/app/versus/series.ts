import * as z from 'zod/mini';
import { wholeNumber } from '../../core/validate.ts';
import { MOST_SEATS } from '../../formats/match.ts';

export const SERIES_LENGTHS = [1, 2, 3, 5];
export const GAMEPADS = ['gamepad 0', 'gamepad 1', 'gamepad 2', 'gamepad 3'] as const;

/** Null for a bot, and for one person alone, who may use every device. */
export const controllerShape = z.nullable(z.enum(['left', 'right', 'touch', ...GAMEPADS]));
export type Controller = z.output<typeof controllerShape>;

export const firstToShape = z.literal(SERIES_LENGTHS);

/** What a round on this device needs besides its replay. The lists have an item for each seat. */
export const seriesShape = z.object({
  firstTo: firstToShape,
  /** Before this round. */
  wins: z.array(wholeNumber(0, Math.max(...SERIES_LENGTHS))).check(z.maxLength(MOST_SEATS)),
  controllers: z.array(controllerShape).check(z.maxLength(MOST_SEATS)),
});
export type Series = z.output<typeof seriesShape>;

/** Whether several teams share the first place. */
export function isDraw(teams: readonly number[], places: readonly number[]): boolean {
  return new Set(teams.filter((_, seat) => places[seat] === 1)).size > 1;
}

/** A draw counts for nobody. */
export function winsAfter({ wins }: Series, teams: readonly number[], places: readonly number[] | null): number[] {
  return wins.map((won, seat) => (places?.[seat] === 1 && !isDraw(teams, places) ? won + 1 : won));
}
