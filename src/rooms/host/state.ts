// What a room keeps, so that it can come back on any server.
import type { MatchPlayer } from '../../formats/match.ts';
import type { PlannedRound } from '../plans.ts';
import type { Phase, RoomOptions, RoundResult } from '../protocol.ts';

export interface Member extends MatchPlayer {
  /** Rises in the order of joining. */
  id: number;
  /** A hash of the secret by which a device takes its seat. Null for a bot. */
  key: string | null;
  colour: number;
  team: number;
  handicap: number;
  plays: boolean;
  hasLeft: boolean;
}

export interface RoomState {
  phase: Phase;
  members: Member[];
  lastId: number;
  hostKey: string | null;
  bannedKeys: string[];
  options: RoomOptions;
  /** Play begins once so many have joined, and goes on without a host. */
  startWith: number | null;
  upcoming: PlannedRound[];
  /** The rounds that the points come from, for playing them again. */
  played: PlannedRound[];
  /** Of every round that the room has played. */
  results: RoundResult[];
}

export function newRoomState(upcoming: PlannedRound[], hostKey: string | null, startWith: number | null): RoomState {
  const options = { isLocked: false, hasReactions: true, inTeams: false };
  return {
    phase: 'lobby',
    members: [],
    lastId: 0,
    hostKey,
    bannedKeys: [],
    options,
    startWith,
    upcoming,
    played: [],
    results: [],
  };
}

/** By member. */
export function pointsIn({ results, played }: RoomState): Map<number | null, number> {
  const totals = new Map<number | null, number>();
  for (const { places } of results.slice(results.length - played.length)) {
    for (const { member, points } of places) totals.set(member, (totals.get(member) ?? 0) + points);
  }
  return totals;
}

export function colourOf({ options }: RoomState, member: Member): number {
  return options.inTeams ? member.team : member.colour;
}
