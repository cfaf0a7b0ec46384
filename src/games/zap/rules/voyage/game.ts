import type { Emit, GameStatus, Refusal } from '../../../../core/game.ts';
import { type Message, msg } from '../../../../core/message.ts';
import { inputFor, targetOf } from '../inputs.ts';
import type { VoyageEnding, VoyageEvent } from './position.ts';
import { obstacleTo, reachOf } from './reach.ts';
import { clone, playTurn, start, take, type VoyageState } from './state.ts';
import { observe, positionOf, type VoyageView } from './view.ts';

const TAKE = /^take (-?\d{1,9})$/;

/** Offers are counted from 1. */
export function takeInput(index: number): string {
  return `take ${index + 1}`;
}

/** The index of the offer that an input takes. Undefined for any other input. */
export function offerIndexOf(input: string): number | undefined {
  const match = TAKE.exec(input);
  return match ? Number(match[1]) - 1 : undefined;
}

function apply(state: VoyageState, input: string, emit?: Emit<VoyageEvent>): Refusal | undefined {
  if (state.ending) return 'finished';
  const [index, to] = [offerIndexOf(input), targetOf(state.position.ship, input)];
  if (index !== undefined) {
    if (!state.offers[index]) return 'illegal';
    take(state, state.offers[index]);
  } else {
    if (!to) return 'malformed';
    if (state.offers.length > 0 || obstacleTo(state.position, to)) return 'illegal';
    playTurn(state, to);
  }
  if (emit) for (const event of state.lastTurn) emit(event);
  return undefined;
}

function endingInWords(ending: VoyageEnding, sector: number): Message {
  switch (ending) {
    case 'gate':
      return msg('The ship flew through the last of the twelve gates.');
    case 'mine':
      return msg('The ship landed on a mine in sector {sector}, and lost its last hull.', { sector });
    case 'fall':
      return msg('A mine fell on a marked cell in sector {sector}, and took the last hull.', { sector });
    case 'ray':
      return msg('A ray in sector {sector} drained more energy than the ship had, and took the last hull.', { sector });
    case 'hunter':
      return msg('A hunter caught the ship in sector {sector}, and took the last hull.', { sector });
    case 'storm':
      return msg('The moves ran out in sector {sector}, and the storm took the last hull.', { sector });
  }
}

function status({ ending, position: { score, sector } }: VoyageState): GameStatus {
  if (!ending) return { outcome: 'playing', score, value: null, ticks: 0, message: null };
  const outcome = ending === 'gate' ? 'won' : 'lost';
  return { outcome, score, value: score, ticks: 0, message: endingInWords(ending, sector) };
}

function moves(view: VoyageView): string[] {
  if (view.ending) return [];
  if (view.offers.length > 0) return view.offers.map((_, index) => takeInput(index));
  const inputs = reachOf(positionOf(view)).map((cell) => inputFor(view.ship, cell));
  return ['rest', ...inputs.filter((input) => input !== 'rest')];
}

export const voyage = { start, apply, clone, status, observe, moves };
