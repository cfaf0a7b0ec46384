// The config field that every game's mode `versus` has.
import * as z from 'zod/mini';
import { RecadeError } from './errors.ts';
import { FULL_STRENGTH, LEAST_HANDICAP, MOST_HANDICAP } from './garbage.ts';
import { wholeNumber } from './validate.ts';
import { VERSUS } from './versus.ts';

export const handicapField = z.optional(wholeNumber(LEAST_HANDICAP, MOST_HANDICAP));

/** The field as a complete config has it. Other modes have none. */
export function handicapIn(mode: string, handicap: number | undefined): { handicap?: number } {
  if (mode === VERSUS) return { handicap: handicap ?? FULL_STRENGTH };
  if (handicap === undefined) return {};
  throw new RecadeError('bad-argument', `config.handicap is for mode "${VERSUS}".`);
}
