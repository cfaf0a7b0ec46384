import { Random } from '../../../core/random.ts';
import { type Cell, indexOf, type MineKind } from './board.ts';
import { GALAXIES } from './config.ts';
import type { ZapState } from './state.ts';
import { playTurn } from './turn.ts';
import type { ZapView } from './view.ts';

/** The mines of a view, by cell index. */
export function minesByIndex({ mode, height, width, mines }: ZapView): (MineKind | null)[] {
  const byIndex = new Array<MineKind | null>(height * width).fill(null);
  for (const { at, kind } of mines) byIndex[indexOf(GALAXIES[mode], at)] = kind;
  return byIndex;
}

/** How a move would go if no mines fell but the marked ones: all that a player can foresee. */
export function forecast(view: ZapView, to: Cell): ZapState {
  const { mode, fuel, ship, energy, moves, marked } = view;
  const state: ZapState = {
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
export function isFatal({ ending }: ZapState): boolean {
  return ending === 'overreach' || ending === 'life-support';
}
