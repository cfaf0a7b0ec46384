import * as z from 'zod/mini';
import { describe, RecadeError } from '../core/errors.ts';
import type { BaseConfig, Game } from '../core/game.ts';
import { FULL_STRENGTH, LEAST_HANDICAP, MOST_HANDICAP } from '../core/garbage.ts';
import { validate, wholeNumber } from '../core/validate.ts';
import { VERSUS } from '../core/versus.ts';
import { type MatchSettings, MOST_SEATS } from '../formats/match.ts';

const fields = z.strictObject({
  seats: z._default(wholeNumber(2, MOST_SEATS), 2),
  teams: z.optional(z.array(wholeNumber(0, MOST_SEATS)).check(z.maxLength(MOST_SEATS))),
  handicaps: z.optional(z.array(wholeNumber(LEAST_HANDICAP, MOST_HANDICAP)).check(z.maxLength(MOST_SEATS))),
  config: z._default(z.looseObject({}), () => ({})),
});

function refuse(problem: string): never {
  throw new RecadeError('bad-argument', problem);
}

/** Checks a match's settings and fills in their defaults. */
export function parseSettings(game: Game, raw: unknown): MatchSettings {
  if (!game.versus) refuse(`${game.id} has no mode "${VERSUS}", so it cannot be played as a match.`);
  const given = validate(fields, raw, 'settings');
  const { seats, config } = given;
  const teams = given.teams ?? Array.from({ length: seats }, (_, seat) => seat);
  const handicaps = given.handicaps ?? new Array<number>(seats).fill(FULL_STRENGTH);
  for (const [name, list] of Object.entries({ teams, handicaps })) {
    if (list.length !== seats) refuse(`settings.${name} must have one number for each of the ${seats} seats.`);
  }
  if (new Set(teams).size < 2) refuse('settings.teams must name two teams at least.');
  if ('handicap' in config)
    refuse('settings.config cannot hold a handicap. Give one for each seat in settings.handicaps.');
  if ((config.mode ?? VERSUS) !== VERSUS)
    refuse(`settings.config.mode must be "${VERSUS}", not ${describe(config.mode)}.`);
  return { seats, teams, handicaps, config: structuredClone(config) };
}

export function configOfSeat(game: Game, { config, handicaps }: MatchSettings, seat: number): BaseConfig {
  return game.parseConfig({ ...config, mode: VERSUS, handicap: handicaps[seat] });
}
