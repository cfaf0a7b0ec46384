import { Random } from '../../../core/random.ts';
import { canHoldMine, cellAt, indexOf } from '../rules/board.ts';
import { type ClassicState, MINES_PER_TURN } from '../rules/state.ts';
import { applyRays, type Hazards, keptOnArrival, needsAtTheEnd, needsBefore } from './backward.ts';

const FUTURES = 12;
/** How far from just enough, as a share of the energy, a plan is still in doubt. */
const DOUBT = 0.15;
/** Knowing a future makes it look easier than it is, so each has this many turns fewer. */
const HINDSIGHT_TURNS = 1;

/** The hazards of each coming turn, if the mines fall as `random` has it. */
function imagine({ galaxy, mines: now }: ClassicState, turns: number, random: Random): Hazards[] {
  const mines = now.slice();
  let arriving = keptOnArrival(galaxy, mines);
  return Array.from({ length: turns }, () => {
    arriving = arriving.slice();
    const resting = new Float64Array(mines.length).fill(1);
    for (let fall = 0; fall < MINES_PER_TURN; fall++) {
      const cell = random.below(mines.length);
      if (!canHoldMine(galaxy, cellAt(galaxy, cell))) continue;
      if (mines[cell] === 'K') for (const kept of [arriving, resting]) applyRays(galaxy, cell, kept);
      mines[cell] = mines[cell] ? 'L' : 'K';
      arriving[cell] = 0;
      resting[cell] = 0;
    }
    return { arriving, resting };
  });
}

/**
 * Imagines how the mines may fall after `position`, and returns a rating from 0 to 1 of a ship's chance to reach the
 * gate in time. The futures come from the coach's own generator, not the run's.
 */
export function chancesAfter(position: ClassicState): (ship: ClassicState) => number {
  const { galaxy, config, moves } = position;
  const random = Random.fromSeed(`futures ${moves}`);
  const turns = Math.max(0, galaxy.limit - moves - HINDSIGHT_TURNS);
  const futures = Array.from({ length: FUTURES }, () =>
    imagine(position, turns, random).reduceRight(
      (after, hazards) => needsBefore(galaxy, config.fuel, after, hazards),
      needsAtTheEnd(galaxy),
    ),
  );
  return ({ ship, energy }) => {
    const cell = indexOf(galaxy, ship);
    return futures.reduce((sum, needs) => sum + 1 / (1 + (needs[cell] / energy) ** (1 / DOUBT)), 0) / FUTURES;
  };
}
