// Who may come into a room, and under what name.
import { RecadeError } from '../../core/errors.ts';
import { FULL_STRENGTH } from '../../core/garbage.ts';
import { Random } from '../../core/random.ts';
import type { MatchPlayer } from '../../formats/match.ts';
import { botName, distinctName } from '../../matches/roster.ts';
import { checkName, generateName, nameKey } from '../../ranking/names.ts';
import { MOST_PLAYERS, REFUSALS, type RefusalCode } from '../protocol.ts';
import { type Member, pointsIn, type RoomState } from './state.ts';

const COLOURS = 8;

export class Refusal extends RecadeError {
  constructor(readonly reason: RefusalCode) {
    super('bad-argument', REFUSALS[reason]);
  }
}

/** The number below `count` that the fewest have. */
function leastUsed(count: number, used: readonly number[]): number {
  const uses = Array.from({ length: count }, (_, number) => used.filter((each) => each === number).length);
  return uses.indexOf(Math.min(...uses));
}

export function staying({ members }: RoomState): Member[] {
  return members.filter(({ hasLeft }) => !hasLeft);
}

function checkRoom(state: RoomState): void {
  if (staying(state).filter(({ plays }) => plays).length >= MOST_PLAYERS) throw new Refusal('full');
}

/** Throws unless a name can be one, and nobody else has it. */
export function checkFreeName({ members }: RoomState, typed: string, own?: Member): string {
  const name = checkName(typed);
  if (members.some((member) => member !== own && nameKey(member.name) === nameKey(name)))
    throw new Refusal('name-taken');
  return name;
}

function add(state: RoomState, player: MatchPlayer, key: string | null): Member {
  const others = staying(state);
  const member = {
    ...player,
    id: ++state.lastId,
    key,
    colour: leastUsed(
      COLOURS,
      others.map(({ colour }) => colour),
    ),
    team: leastUsed(
      2,
      others.filter(({ plays }) => plays).map(({ team }) => team),
    ),
    handicap: FULL_STRENGTH,
    plays: true,
    hasLeft: false,
  };
  state.members.push(member);
  return member;
}

export function freeBotName({ members }: RoomState, level: number): string {
  return distinctName(
    botName(level),
    members.map(({ name }) => name),
  );
}

/** For a server that lets nobody choose. */
export function freeGeneratedName({ members }: RoomState, seed: string): string {
  const taken = members.map(({ name }) => name);
  return distinctName(generateName(Random.fromSeed(seed)), taken);
}

export function addBot(state: RoomState, level: number): Member {
  checkRoom(state);
  return add(state, { name: freeBotName(state, level), level }, null);
}

/** A device that has been here before gets its member back, and needs no name. Throws a RecadeError. */
export function admitPlayer(state: RoomState, key: string, name: string | undefined): Member {
  if (state.bannedKeys.includes(key)) throw new Refusal('banned');
  const known = state.members.find((member) => member.key === key);
  if (known && !known.hasLeft) return known;
  if (state.options.isLocked && key !== state.hostKey) throw new Refusal('locked');
  checkRoom(state);
  if (known) return Object.assign(known, { hasLeft: false });
  if (name === undefined) throw new Refusal('name-needed');
  return add(state, { name: checkFreeName(state, name), level: null }, key);
}

export function removeMember(state: RoomState, member: Member): void {
  state.members = state.members.filter((other) => other !== member);
}

/** Whoever has points stays in the standings, and may come back to them. */
export function letLeave(state: RoomState, member: Member): void {
  member.hasLeft = true;
  if (!pointsIn(state).has(member.id) && state.phase === 'lobby') removeMember(state, member);
}
