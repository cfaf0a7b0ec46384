// Who is to play a match on this device.
import * as z from 'zod/mini';
import { FULL_STRENGTH, LEAST_HANDICAP, MOST_HANDICAP } from '../../core/garbage.ts';
import { wholeNumber } from '../../core/validate.ts';
import { TOP_LEVEL } from '../../core/versus.ts';
import { type Preference, preference } from '../../engine/preferences.ts';
import type { MatchPlayer } from '../../formats/match.ts';
import { botName, distinctName } from '../../matches/roster.ts';
import { t } from '../../ui/text.ts';
import { currentPlayer, nameOf } from '../players/players.ts';
import { type Controller, controllerShape, firstToShape } from './series.ts';

const MOST_PEOPLE = 4;
const MOST_TOUCHING = 2;
export const MOST_LINEUP_SEATS = 8;
export const MOST_TEAMS = 4;
export const LONGEST_NAME = 24;

const seatShape = z.object({
  /** Empty for the usual one. */
  name: z.string().check(z.maxLength(LONGEST_NAME)),
  level: z.nullable(wholeNumber(1, TOP_LEVEL)),
  controller: controllerShape,
  team: wholeNumber(0, MOST_TEAMS - 1),
  handicap: wholeNumber(LEAST_HANDICAP, MOST_HANDICAP),
});

const lineupShape = z.object({
  seats: z.array(seatShape).check(z.maxLength(MOST_LINEUP_SEATS)),
  inTeams: z.boolean(),
  firstTo: firstToShape,
});

export type LineupSeat = z.output<typeof seatShape>;
export type Lineup = z.output<typeof lineupShape>;

const PERSON: LineupSeat = { name: '', level: null, controller: null, team: 0, handicap: FULL_STRENGTH };

export const isPerson = ({ level }: Pick<MatchPlayer, 'level'>): boolean => level === null;

/** The lineup that a game's lobby was left with. */
export function storedLineup(game: string): Preference<Lineup> {
  const initial = { seats: [PERSON], inTeams: false, firstTo: 2 };
  return preference(`${game}.lineup`, initial, (stored) => lineupShape.safeParse(stored).success);
}

export function againstBot(level: number): Lineup {
  return { seats: [PERSON, { ...PERSON, level }], inTeams: false, firstTo: 1 };
}

export function withSeat(lineup: Lineup, change: Partial<LineupSeat>): Lineup {
  const { seats } = lineup;
  if (seats.length === MOST_LINEUP_SEATS) return lineup;
  return { ...lineup, seats: [...seats, { ...PERSON, team: seats.length % 2, ...change }] };
}

export function withChange(lineup: Lineup, seat: number, change: Partial<LineupSeat>): Lineup {
  return { ...lineup, seats: lineup.seats.with(seat, { ...lineup.seats[seat], ...change }) };
}

export function canClaim({ seats }: Lineup, controller: NonNullable<Controller>): boolean {
  const users = seats.filter((seat) => seat.controller === controller).length;
  const people = seats.filter(isPerson);
  const hasRoom = people.length < MOST_PEOPLE && seats.length < MOST_LINEUP_SEATS;
  const isWaiting = people.some((person) => person.controller === null);
  return users < (controller === 'touch' ? MOST_TOUCHING : 1) && (hasRoom || isWaiting);
}

/** A controller goes to the person who has none yet, or else to a new one. */
export function withClaim(lineup: Lineup, controller: NonNullable<Controller>): Lineup {
  if (!canClaim(lineup, controller)) return lineup;
  const waiting = lineup.seats.findIndex((seat) => isPerson(seat) && seat.controller === null);
  return waiting >= 0 ? withChange(lineup, waiting, { controller }) : withSeat(lineup, { controller });
}

export function teamsOf({ seats, inTeams }: Lineup): number[] {
  return seats.map(({ team }, seat) => (inTeams ? team : seat));
}

/** Everyone by a name of their own. The first person is whoever plays on this device, unless they give another. */
export function playersOf({ seats }: Lineup): MatchPlayer[] {
  const names: string[] = [];
  let people = 0;
  for (const { name, level } of seats) {
    if (level === null) people++;
    const usual = people === 1 ? nameOf(currentPlayer()) : t('Player {number}', { number: people });
    names.push(distinctName(level === null ? name.trim() || usual : botName(level), names));
  }
  return seats.map(({ level }, seat) => ({ name: names[seat], level }));
}

/** Why a match cannot start, if it cannot. */
export function obstacleIn(lineup: Lineup): string | undefined {
  if (lineup.seats.length < 2) return t('Add a player or a bot.');
  return new Set(teamsOf(lineup)).size < 2 ? t('Everyone is in one team.') : undefined;
}
