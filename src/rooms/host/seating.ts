// Who sits where in a round, and the rules that they play by.
import type { Game } from '../../core/game.ts';
import { FULL_STRENGTH } from '../../core/garbage.ts';
import type { TimedInput } from '../../formats/replay.ts';
import { Referee } from '../../matches/referee.ts';
import { Recorder } from '../../runs/run.ts';
import type { PlannedRound } from '../plans.ts';
import type { RoundSeat, RoundStart } from '../protocol.ts';
import { LINE_LATENCY, Matches } from './matches.ts';
import { freeBotName } from './members.ts';
import { Race } from './race.ts';
import type { RoundRules } from './round-rules.ts';
import { colourOf, type Member, pointsIn, type RoomState } from './state.ts';

const STAND_IN = { level: 2, colour: 7 };

interface Sitter extends Pick<RoundSeat, 'member' | 'name' | 'level' | 'colour' | 'team'> {
  handicap: number;
}

function sitterOf(state: RoomState, member: Member): Sitter {
  const { id, name, level, team, handicap } = member;
  return { member: id, name, level, colour: colourOf(state, member), team, handicap };
}

/** Duels pair neighbours in the standings. Whoever is left without an opponent gets a bot. */
function groupsOf(state: RoomState, { plan }: PlannedRound, players: readonly Member[]): Sitter[][] {
  const points = pointsIn(state);
  const standIn = {
    ...STAND_IN,
    member: null,
    name: freeBotName(state, STAND_IN.level),
    team: 0,
    handicap: FULL_STRENGTH,
  };
  const ranked = players.toSorted((one, other) => (points.get(other.id) ?? 0) - (points.get(one.id) ?? 0));
  const sitters = (plan.kind === 'duels' ? ranked : players).map((member) => sitterOf(state, member));
  const size = plan.kind === 'duels' ? 2 : sitters.length;
  const groups = Array.from({ length: Math.ceil(sitters.length / size) }, (_, group) =>
    sitters.slice(group * size, (group + 1) * size),
  );
  return groups.map((group) => {
    const full = group.length === 1 && plan.kind !== 'race' ? [...group, standIn] : group;
    const inTeams = plan.kind === 'battle' && state.options.inTeams && new Set(group.map(({ team }) => team)).size > 1;
    return inTeams ? full : full.map((sitter, index) => ({ ...sitter, team: index }));
  });
}

interface Seating {
  game: Game;
  state: RoomState;
  round: PlannedRound;
  players: readonly Member[];
  drawSeed(): string;
  onGarbage(seat: number, input: TimedInput): void;
}

export function seatRound(seating: Seating): { start: Omit<RoundStart, 'clock'>; rules: RoundRules } {
  const { game, state, round, players, drawSeed, onGarbage } = seating;
  const { plan, config } = round;
  const seed = round.seed ?? drawSeed();
  const groups = groupsOf(state, round, players);
  const refereeOf = (group: Sitter[]): Referee => {
    const [teams, handicaps] = [group.map(({ team }) => team), group.map(({ handicap }) => handicap)];
    const settings = { seats: group.length, teams, handicaps };
    return new Referee({ game, settings, seed, garbageSeed: drawSeed(), players: group, latency: LINE_LATENCY });
  };
  const rules =
    plan.kind === 'race'
      ? new Race(plan, Recorder.start(game, config, seed), players.length)
      : new Matches(groups.map(refereeOf), onGarbage);
  const seats = groups.flatMap((sitters, group) =>
    sitters.map(({ handicap: _, ...sitter }, index) => ({ ...sitter, group, index })),
  );
  const configs = plan.kind === 'race' ? [config] : rules.boards.map(({ run }) => run.config);
  const version = rules.boards[0].run.rules;
  return { start: { type: 'round', id: drawSeed(), plan, rules: version, seed, seats, configs }, rules };
}
