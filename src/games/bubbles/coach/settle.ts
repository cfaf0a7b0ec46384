import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { newLedger } from '../../../core/garbage.ts';
import { Random } from '../../../core/random.ts';
import { moveShots, overlap } from '../rules/flight.ts';
import { boardOf } from '../rules/grid.ts';
import { type BubblesState, type BubblesView, observe, type Shot } from '../rules/state.ts';
import { nextContact } from '../rules/tracer.ts';

/** The view once the shots in flight have come to rest, with nothing more fired. */
export function settled(view: BubblesView): BubblesView {
  const { mode, rows, width, line, deal, queue, fired, shotsLeft, score, freePlay, ending, ticks } = view;
  const board = boardOf(view);
  const flying = view.flying.map(({ id, colour, x, y, vx, vy }): Shot => {
    const leg = { x, y, vx: vx / TICKS_PER_SECOND, vy: vy / TICKS_PER_SECOND };
    const passing = view.flying.filter((other) => other.id < id && overlap(other, leg)).map((other) => other.id);
    return { id, colour, firedAt: ticks, leg, since: ticks, contact: nextContact(board, leg), passing };
  });
  // Only firing and new rows draw bubbles, so this generator is never asked.
  const unused = Random.fromSeed('unused');
  const state: BubblesState = {
    rules: view.rules,
    // New rows and malus cannot be foreseen, so the shots land as they would outside a match.
    mode: 'level',
    level: { rows, width, line, deal, shots: fired + shotsLeft, queue: '' },
    board,
    freePlay,
    magazine: { queue, dealt: 0, random: unused },
    flying,
    fired,
    readyAt: ticks,
    held: 0,
    firedAtLastRow: 0,
    rowRandom: unused,
    ledger: newLedger(),
    pressure: view.pressure,
    streak: view.streak,
    newRows: view.newRows,
    score,
    ticks,
    ending,
  };
  while (state.flying.length > 0) moveShots(state);
  return {
    ...view,
    ...observe(state),
    mode,
    rowIn: view.rowIn,
    fireIn: view.fireIn,
    pressureLimit: view.pressureLimit,
    incoming: view.incoming,
    attack: view.attack,
  };
}
