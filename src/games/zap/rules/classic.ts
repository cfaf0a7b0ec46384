// Baby-Q, Baby-Zap and Gauntlet.
import type { Emit, GameStatus, Refusal } from '../../../core/game.ts';
import { type Message, msg } from '../../../core/message.ts';
import { allCells, isOnBoard, isStar, sameCell } from './board.ts';
import { GALAXIES } from './config.ts';
import { inputFor, targetOf } from './inputs.ts';
import { type ClassicEvent, type ClassicState, clone, type Ending, start } from './state.ts';
import { playTurn } from './turn.ts';
import { type ClassicView, observe } from './view.ts';

const POINTS_PER_SPARE_MOVE = 1000;
const MOST_ENERGY_POINTS = 999;

export const ENDINGS: Record<Ending, Message> = {
  gate: msg('The ship flew through the star gate.'),
  overreach: msg('That jump cost more energy than the ship had.'),
  'life-support': msg('Energy fell under 20, and life support failed.'),
  'out-of-moves': msg('The moves ran out before the gate.'),
};

function apply(state: ClassicState, input: string, emit?: Emit<ClassicEvent>): Refusal | undefined {
  if (state.ending) return 'finished';
  const to = targetOf(state.ship, input);
  if (!to) return 'malformed';
  if (!isOnBoard(state.galaxy, to) || isStar(state.galaxy, to)) return 'illegal';
  playTurn(state, to);
  if (emit) for (const event of state.lastTurn) emit(event);
  return undefined;
}

function status({ ending, galaxy, moves, energy }: ClassicState): GameStatus {
  if (!ending) return { outcome: 'playing', score: 0, value: null, ticks: 0, message: null };
  if (ending !== 'gate') return { outcome: 'lost', score: 0, value: null, ticks: 0, message: ENDINGS[ending] };
  const energyPoints = Math.min(Math.floor(energy / 100), MOST_ENERGY_POINTS);
  const score = POINTS_PER_SPARE_MOVE * (galaxy.limit + 1 - moves) + energyPoints;
  return { outcome: 'won', score, value: score, ticks: 0, message: ENDINGS.gate };
}

/** A jump that cannot be paid for is legal: it loses. */
function moves({ mode, ship, ending }: ClassicView): string[] {
  if (ending) return [];
  const galaxy = GALAXIES[mode];
  const targets = allCells(galaxy).filter((cell) => !isStar(galaxy, cell) && !sameCell(cell, ship));
  return ['rest', ...targets.map((cell) => inputFor(ship, cell))];
}

export const classic = { start, apply, clone, status, observe, moves };
