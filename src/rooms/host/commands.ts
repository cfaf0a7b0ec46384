// What a host can do to a room.
import { RecadeError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { type Message, msg } from '../../core/message.ts';
import { MOST_ROUNDS, planRound } from '../plans.ts';
import type { HostCommand, RefusalCode } from '../protocol.ts';
import type { Attendance } from './attendance.ts';
import { addBot, checkFreeName, removeMember } from './members.ts';
import type { Peer } from './peer.ts';
import type { Programme } from './programme.ts';
import type { Member, RoomState } from './state.ts';

/** Every round's result is kept in the room. */
const MOST_ROUNDS_EVER = 200;

/** The parts of a room that commands work on. */
export interface Directed {
  readonly state: RoomState;
  readonly attendance: Attendance;
  readonly programme: Programme;
  readonly choosesNames: boolean;
  isOffensive(name: string): boolean;
  gameOf(id: string): Game;
  connectBot(level: number, member: Member): unknown;
  dismiss(peer: Peer, reason: RefusalCode): void;
}

type Command<Type extends HostCommand['type']> = Extract<HostCommand, { type: Type }>;

function refuse(message: Message): never {
  throw new RecadeError('bad-argument', message);
}

function memberOf({ members }: RoomState, id: number): Member {
  return members.find((member) => member.id === id) ?? refuse(msg('That player is no longer in the room.'));
}

function start({ state, attendance, programme }: Directed): void {
  if (attendance.players().length === 0) refuse(msg('Nobody is here to play yet.'));
  const coming = state.upcoming.length || (state.phase === 'podium' ? state.played.length : 0);
  if (coming === 0 && state.phase === 'lobby') refuse(msg('Add a round first.'));
  if (state.results.length + coming > MOST_ROUNDS_EVER && ['lobby', 'podium'].includes(state.phase))
    refuse(msg('A room plays at most {most} rounds. Open a new one.', { most: MOST_ROUNDS_EVER }));
  programme.proceed();
}

function addRounds({ state, gameOf }: Directed, { rounds }: Command<'add-rounds'>): void {
  const coming = state.upcoming.length + rounds.length;
  if (coming > MOST_ROUNDS || state.results.length + coming > MOST_ROUNDS_EVER)
    refuse(msg('The room has no place for more rounds.'));
  state.upcoming.push(...rounds.map((wish) => planRound(gameOf(wish.game), wish)));
}

function removeRound({ state, programme }: Directed, { index }: Command<'remove-round'>): void {
  const isUnderWay = index === 0 && ['briefing', 'countdown', 'playing'].includes(state.phase);
  if (isUnderWay) programme.skip();
  else state.upcoming.splice(index, 1);
}

function changeMember(room: Directed, { member: id, name, team, handicap, plays }: Command<'change-member'>): void {
  const { state, choosesNames } = room;
  const member = memberOf(state, id);
  if (name !== undefined && choosesNames) refuse(msg('This server gives players their names.'));
  if (name !== undefined && room.isOffensive(name))
    refuse(msg('That name may hurt or offend someone here. Please choose another.'));
  if (name !== undefined) member.name = checkFreeName(state, name, member);
  member.team = team ?? member.team;
  member.handicap = handicap ?? member.handicap;
  if (member.key === state.hostKey && member.key !== null) member.plays = plays ?? member.plays;
}

function remove(room: Directed, { member: id, ban }: Command<'remove-member'>): void {
  const { state } = room;
  const member = memberOf(state, id);
  if (member.key !== null && member.key === state.hostKey)
    refuse(msg('A host cannot be removed. Leave the room instead.'));
  if (ban && member.key !== null) state.bannedKeys.push(member.key);
  const peer = room.attendance.peerOf(member);
  if (peer) room.dismiss(peer, ban ? 'banned' : 'removed');
  removeMember(state, member);
}

/** Throws a RecadeError, and has then changed nothing. */
export function carryOut(room: Directed, command: HostCommand): void {
  if (command.type === 'start') start(room);
  else if (command.type === 'skip') room.programme.skip();
  else if (command.type === 'add-rounds') addRounds(room, command);
  else if (command.type === 'remove-round') removeRound(room, command);
  else if (command.type === 'add-bot') room.connectBot(command.level, addBot(room.state, command.level));
  else if (command.type === 'change-member') changeMember(room, command);
  else if (command.type === 'remove-member') remove(room, command);
  else Object.assign(room.state.options, command.options);
}
