// The ship's half of a turn. The game, the preview and the coach all play a move through `playMove`.
import type { Emit } from '../../../../core/game.ts';
import { type Cell, indexOf, sameCell, squaredDistance } from '../board.ts';
import { CRYSTALS, type Position, SECTOR_SIZE, type VoyageEvent } from './position.ts';
import { crossedBy, priceOf, sidesOf } from './reach.ts';
import { playThreats, removeHunter } from './threats.ts';

export const REST_ENERGY = 3;
const ZAP_REFUND = 1;
const GATE_POINTS = 200;
const SPARE_MOVE_POINTS = 10;
const LAST_CRYSTAL_POINTS = 100;
/** Times the square of the zaps in one jump. */
const ZAP_POINTS = 10;

type Listener = Emit<VoyageEvent> | undefined;

/** Returns how much of the energy fitted into the tank. */
function charge(position: Position, energy: number): number {
  const gain = Math.min(energy, position.fittings.tank - position.energy);
  position.energy += gain;
  return gain;
}

export function repair(position: Position, hull: number): void {
  position.hull = Math.min(position.fittings.mostHull, position.hull + hull);
}

/** Destroys the mine or the hunter on a cell, and says whether there was one. */
function clear(position: Position, at: Cell, by: 'jump' | 'shock', emit: Listener): boolean {
  const index = indexOf(SECTOR_SIZE, at);
  const what = removeHunter(position, at) ? 'hunter' : position.mines[index];
  if (!what) return false;
  position.mines[index] = null;
  emit?.({ type: 'destroy', at, what, by });
  return true;
}

function jump(position: Position, to: Cell, emit: Listener): void {
  const { ship: from, fittings } = position;
  const price = priceOf(from, to);
  position.ship = to;
  position.energy -= price;
  if (price === 0) charge(position, fittings.stepEnergy);
  emit?.({ type: 'jump', from: [...from], to, price, energy: position.energy });
  const zaps = crossedBy(from, to).filter((cell) => clear(position, cell, 'jump', emit)).length;
  if (zaps > 0) {
    const [gain, points] = [charge(position, zaps * ZAP_REFUND), ZAP_POINTS * zaps * zaps];
    position.score += points;
    emit?.({ type: 'refund', zaps, gain, energy: position.energy, points });
  }
  if (!fittings.hasShock || price === 0) return;
  emit?.({ type: 'shock', at: to });
  for (const cell of sidesOf(to)) clear(position, cell, 'shock', emit);
}

function collectCrystals(position: Position, emit: Listener): void {
  const { ship, fittings } = position;
  for (const at of position.crystals) {
    if (squaredDistance(at, ship) > (fittings.hasMagnet ? 1 : 0)) continue;
    position.crystals = position.crystals.filter((other) => other !== at);
    const gain = charge(position, fittings.crystalEnergy);
    const collected = CRYSTALS - position.crystals.length;
    if (collected === CRYSTALS) {
      repair(position, 1);
      position.score += LAST_CRYSTAL_POINTS;
    }
    emit?.({ type: 'crystal', at: [...at], collected, gain, energy: position.energy, hull: position.hull });
  }
}

/** Plays a whole turn for a cell in reach; the ship's own is a rest. It leaves no marks. */
export function playMove(position: Position, to: Cell, emit?: Emit<VoyageEvent>): void {
  position.moves++;
  if (sameCell(to, position.ship)) {
    const gain = charge(position, REST_ENERGY);
    emit?.({ type: 'rest', gain, energy: position.energy });
  } else {
    jump(position, to, emit);
  }
  collectCrystals(position, emit);
  if (sameCell(to, position.gate)) {
    const points = GATE_POINTS + SPARE_MOVE_POINTS * Math.max(0, position.limit - position.moves);
    position.score += points;
    position.exit = 'gate';
    emit?.({ type: 'gate', sector: position.sector, points });
  } else {
    playThreats(position, emit);
  }
  position.marked = [];
}
