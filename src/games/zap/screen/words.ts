// What the screen says, for eyes and for screen readers.

import { counted, grouped } from '../../../core/words.ts';
import { t } from '../../../ui/text.ts';
import { type Cell, isGate, isStar, sameCell, squaredDistance } from '../rules/board.ts';
import { GALAXIES } from '../rules/config.ts';
import { jumpPrice } from '../rules/energy.ts';
import { ENDINGS } from '../rules/game.ts';
import type { ZapEvent, ZapState } from '../rules/state.ts';
import type { ZapView } from '../rules/view.ts';

/** Hundredths as units: "115", "1,131.38". */
export function units(hundredths: number): string {
  const fraction = hundredths % 100;
  return grouped(Math.floor(hundredths / 100)) + (fraction ? `.${String(fraction).padStart(2, '0')}` : '');
}

export type Turn = Pick<ZapView, 'fuel' | 'moves' | 'lastTurn'>;

function sentenceFor(event: ZapEvent, { fuel }: Turn): string | undefined {
  switch (event.type) {
    case 'rest':
      return event.gain > 0 ? `Rested: +${units(event.gain)}.` : 'Rested, with a full tank.';
    case 'jump': {
      const cells = counted(Math.round(Math.sqrt(squaredDistance(event.from, event.to)) * 10) / 10, 'cell');
      return fuel === 'spend' ? `Jumped ${cells}: −${units(event.price)}.` : `Jumped ${cells}.`;
    }
    case 'overreach':
      return `Tried a jump priced ${units(event.price)}.`;
    case 'hit':
      return `${event.by === 'jumping' ? 'Landed on a mine' : 'A mine fell on the ship'}: −${units(event.loss)}, and back to the start.`;
    case 'zap':
      return `Zapped: −${units(event.loss)}.`;
    case 'fall':
      return undefined;
    case 'end':
      return t(ENDINGS[event.ending]);
  }
}

export function lastTurnInWords(turn: Turn): string {
  if (turn.moves === 0) return 'Rest to gather energy. Lit cells are in reach.';
  const sentences = turn.lastTurn.flatMap((event) => sentenceFor(event, turn) ?? []);
  const formed = turn.lastTurn.filter((event) => event.type === 'fall' && event.landing === 'stacked').length;
  if (formed > 0)
    sentences.splice(1, 0, `${formed === 1 ? 'An\u00a0L\u2011mine' : `${formed}\u00a0L\u2011mines`} formed.`);
  return sentences.join(' ');
}

export function wasHarmful({ lastTurn }: Pick<Turn, 'lastTurn'>): boolean {
  return lastTurn.some(({ type }) => type === 'hit' || type === 'zap' || type === 'overreach');
}

/** What is in store on a cell, in a few words. */
export function outlookInWords(view: ZapView, after: ZapState): string {
  const [move] = after.lastTurn;
  if (move.type === 'overreach') return `Out of reach by ${units(move.price - view.energy)}`;
  if (after.ending === 'life-support') return 'Fatal: leaves under 20';
  if (after.ending === 'gate') return 'Wins the game';
  const left = `leaves ${units(after.energy)}`;
  const rays = after.lastTurn.filter(({ type }) => type === 'zap').length;
  const hit = after.lastTurn.find((event) => event.type === 'hit');
  if (hit) return `${hit.by === 'jumping' ? 'A mine' : 'A mine falls here'}: ${left}`;
  return rays > 0 ? `${counted(rays, 'ray')}: ${left}` : `Clear: ${left}`;
}

export function priceInWords(view: ZapView, cell: Cell): string {
  if (sameCell(cell, view.ship)) return 'Rest';
  return `${view.fuel === 'spend' ? 'Costs' : 'Needs'} ${units(jumpPrice(GALAXIES[view.mode], view.ship, cell))}`;
}

/** A cell's name for a screen reader. `after` is the forecast of choosing it. */
export function cellInWords(view: ZapView, cell: Cell, after: ZapState | undefined): string {
  const galaxy = GALAXIES[view.mode];
  const mine = view.mines.find(({ at }) => sameCell(at, cell));
  const contents = [
    sameCell(cell, view.ship) && 'your ship',
    isGate(galaxy, cell) && 'the gate',
    isStar(galaxy, cell) && 'a star',
    mine && `${mine.kind}-mine`,
    view.marked.some((at) => sameCell(at, cell)) && 'marked',
  ];
  const place = [`Row ${cell[0]}`, `column ${cell[1]}`, ...contents.filter(Boolean)].join(', ');
  return after ? `${place}. ${priceInWords(view, cell)}. ${outlookInWords(view, after)}.` : place;
}
