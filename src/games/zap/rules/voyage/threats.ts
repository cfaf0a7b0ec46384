// The sector's half of a turn, which follows every move that misses the gate.
import type { Emit } from '../../../../core/game.ts';
import {
  allCells,
  type Cell,
  indexOf,
  raysAround,
  sameCell,
  squaredDistance,
  stepsBetween,
  stepToward,
} from '../board.ts';
import type { Landing } from '../state.ts';
import { FIRST_WITH_RAYS, type Harm, type Position, SECTOR_SIZE, type VoyageEvent } from './position.ts';

const LURE_POINTS = 20;
/** By the distance from the L-mine. */
const DRAINS = [0, 3, 2];

type Listener = Emit<VoyageEvent> | undefined;

/** By cell index: the cells from which a ray reaches it, in firing order. */
const RAY_SOURCES = allCells(SECTOR_SIZE).map((cell) => raysAround(SECTOR_SIZE, cell).map(({ from }) => from));

/** Says whether there was one. */
export function removeHunter(position: Position, at: Readonly<Cell>): boolean {
  const place = position.hunters.findIndex((hunter) => sameCell(hunter, at));
  if (place >= 0) position.hunters = position.hunters.filter((_, other) => other !== place);
  return place >= 0;
}

function damage(position: Position, by: Harm, emit: Listener): void {
  position.hull--;
  if (position.hull === 0) position.exit = by;
  emit?.({ type: 'damage', at: [...position.ship], by, hull: position.hull });
}

function lure(position: Position, at: Readonly<Cell>, emit: Listener): void {
  position.score += LURE_POINTS;
  emit?.({ type: 'destroy', at: [...at], what: 'hunter', by: 'lure' });
}

function collide(position: Position, emit: Listener): void {
  const index = indexOf(SECTOR_SIZE, position.ship);
  if (position.mines[index]) {
    position.mines[index] = null;
    damage(position, 'mine', emit);
  } else if (removeHunter(position, position.ship)) {
    damage(position, 'hunter', emit);
  }
}

function dropMines(position: Position, emit: Listener): void {
  const { mines, ship } = position;
  for (const at of position.marked) {
    if (position.exit) return;
    const index = indexOf(SECTOR_SIZE, at);
    const strikesShip = sameCell(at, ship);
    const strikesHunter = removeHunter(position, at);
    let landing: Landing = 'struck';
    if (!strikesShip && !strikesHunter) {
      const stacks = mines[index] === 'K' && position.sector >= FIRST_WITH_RAYS;
      landing = mines[index] === null ? 'placed' : stacks ? 'stacked' : 'wasted';
      mines[index] = stacks ? 'L' : (mines[index] ?? 'K');
    }
    emit?.({ type: 'fall', at: [...at], landing });
    if (strikesShip && !position.fittings.deflectsFalls) damage(position, 'fall', emit);
    if (strikesHunter) lure(position, at, emit);
  }
}

function fireRays(position: Position, emit: Listener): void {
  const { mines, ship, fittings } = position;
  for (const from of RAY_SOURCES[indexOf(SECTOR_SIZE, ship)]) {
    const index = indexOf(SECTOR_SIZE, from);
    if (mines[index] !== 'L' || position.exit) continue;
    mines[index] = 'K';
    const drain = DRAINS[stepsBetween(from, ship)] - fittings.insulation;
    const loss = Math.min(drain, position.energy);
    position.energy -= loss;
    emit?.({ type: 'ray', from: [...from], at: [...ship], loss, energy: position.energy });
    if (loss < drain) damage(position, 'ray', emit);
  }
}

/** The nearest goes first, so a hunter waits only for one that has just taken its cell or had to wait itself. */
function moveHunters(position: Position, emit: Listener): void {
  const { mines, ship } = position;
  const inTurn = [...position.hunters].sort((one, other) => squaredDistance(one, ship) - squaredDistance(other, ship));
  const moved: Readonly<Cell>[] = [];
  for (const from of inTurn) {
    const to = stepToward(from, ship);
    if (position.exit || moved.some((other) => sameCell(other, to))) {
      moved.push(from);
      continue;
    }
    emit?.({ type: 'chase', from: [...from], to });
    const index = indexOf(SECTOR_SIZE, to);
    if (sameCell(to, ship)) {
      damage(position, 'hunter', emit);
    } else if (mines[index]) {
      mines[index] = null;
      lure(position, to, emit);
    } else {
      moved.push(to);
    }
  }
  position.hunters = moved;
}

/** The loss of the last hull stops it. */
export function playThreats(position: Position, emit: Listener): void {
  collide(position, emit);
  dropMines(position, emit);
  fireRays(position, emit);
  moveHunters(position, emit);
  if (!position.exit && position.moves >= position.limit) damage(position, 'storm', emit);
}
