import { type Cell, canHoldMine, HOME, indexOf, isGate, raysAround, sameCell } from './board.ts';
import { afterLoss, afterRest, jumpPrice, LIFE_SUPPORT } from './energy.ts';
import { type ClassicState, drawComingMines, type Ending, type Landing } from './state.ts';

// Each step returns the ending that it brings about, and the first ending stops the turn.
type Step = Ending | undefined;

function lifeSupport(state: ClassicState): Step {
  return state.energy < LIFE_SUPPORT ? 'life-support' : undefined;
}

function drain(state: ClassicState, percent: number): { loss: number; energy: number } {
  const before = state.energy;
  state.energy = afterLoss(before, percent);
  return { loss: before - state.energy, energy: state.energy };
}

function hit(state: ClassicState, by: 'jumping' | 'falling'): Step {
  const { galaxy, mines, ship } = state;
  mines[indexOf(galaxy, ship)] = null;
  mines[indexOf(galaxy, HOME)] = null;
  state.ship = HOME;
  state.lastTurn.push({ type: 'hit', at: [...ship], by, ...drain(state, galaxy.hitPercent) });
  return lifeSupport(state);
}

function rest(state: ClassicState): Step {
  const before = state.energy;
  state.energy = afterRest(state.galaxy, before);
  state.lastTurn.push({ type: 'rest', gain: state.energy - before, energy: state.energy });
  return undefined;
}

function jump(state: ClassicState, to: Cell): Step {
  const { galaxy, ship: from } = state;
  const price = jumpPrice(galaxy, from, to);
  if (price > state.energy) {
    state.lastTurn.push({ type: 'overreach', to, price, energy: state.energy });
    return 'overreach';
  }
  if (state.config.fuel === 'spend') state.energy -= price;
  state.ship = to;
  state.lastTurn.push({ type: 'jump', from: [...from], to, price, energy: state.energy });
  if (state.energy < LIFE_SUPPORT) return 'life-support';
  if (isGate(galaxy, to)) return 'gate';
  return state.mines[indexOf(galaxy, to)] ? hit(state, 'jumping') : undefined;
}

function landingOn({ galaxy, mines, ship }: ClassicState, cell: Cell): Landing {
  if (sameCell(cell, ship)) return 'struck';
  if (!canHoldMine(galaxy, cell)) return 'wasted';
  const mine = mines[indexOf(galaxy, cell)];
  if (!mine) return 'placed';
  return mine === 'K' && galaxy.stacking ? 'stacked' : 'wasted';
}

function dropMines(state: ClassicState): Step {
  for (const at of state.coming) {
    const landing = landingOn(state, at);
    state.lastTurn.push({ type: 'fall', at, landing });
    if (landing === 'placed') state.mines[indexOf(state.galaxy, at)] = 'K';
    if (landing === 'stacked') state.mines[indexOf(state.galaxy, at)] = 'L';
    const ending = landing === 'struck' ? hit(state, 'falling') : undefined;
    if (ending) return ending;
  }
  return undefined;
}

function fireRays(state: ClassicState): Step {
  const { galaxy, mines, ship } = state;
  for (const { from, percent } of raysAround(galaxy, ship)) {
    if (mines[indexOf(galaxy, from)] !== 'L') continue;
    mines[indexOf(galaxy, from)] = 'K';
    state.lastTurn.push({ type: 'zap', from, at: [...ship], ...drain(state, percent) });
    const ending = lifeSupport(state);
    if (ending) return ending;
  }
  return undefined;
}

function moveLimit(state: ClassicState): Step {
  return state.moves >= state.galaxy.limit ? 'out-of-moves' : undefined;
}

/** Plays a whole turn toward a cell that is on the board and no star. The ship's own cell is a rest. */
export function playTurn(state: ClassicState, to: Cell): void {
  state.moves++;
  state.lastTurn = [];
  const move = sameCell(to, state.ship) ? rest(state) : jump(state, to);
  state.ending = move ?? dropMines(state) ?? fireRays(state) ?? moveLimit(state) ?? null;
  if (state.ending) state.lastTurn.push({ type: 'end', ending: state.ending });
  state.coming = drawComingMines(state.galaxy, state.random);
}
