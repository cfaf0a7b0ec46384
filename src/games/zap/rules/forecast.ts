import { Random } from '../../../core/random.ts';
import { type Cell, minesByIndex } from './board.ts';
import { GALAXIES } from './config.ts';
import type { ClassicState } from './state.ts';
import { playTurn } from './turn.ts';
import type { ClassicView } from './view.ts';

/** How a move would go if no mines fell but the marked ones: all that a player can foresee. */
export function forecast(view: ClassicView, to: Cell): ClassicState {
  const { mode, fuel, ship, energy, moves, marked } = view;
  const state: ClassicState = {
    rules: view.rules,
    config: { mode, fuel },
    galaxy: GALAXIES[mode],
    random: Random.fromSeed(''),
    ship,
    energy,
    moves,
    mines: minesByIndex(view),
    coming: marked,
    lastTurn: [],
    ending: null,
  };
  playTurn(state, to);
  return state;
}

/** Running out of moves is not the move's fault, so it does not count. */
export function isFatal({ ending }: ClassicState): boolean {
  return ending === 'overreach' || ending === 'life-support';
}
