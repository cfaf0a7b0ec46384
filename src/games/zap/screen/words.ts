// What the screen says, for eyes and for screen readers.

import { numberOf, t } from '../../../ui/text.ts';
import { type Cell, isGate, isStar, sameCell, squaredDistance } from '../rules/board.ts';
import { ENDINGS } from '../rules/classic.ts';
import { GALAXIES } from '../rules/config.ts';
import { jumpPrice } from '../rules/energy.ts';
import type { ClassicEvent, ClassicState } from '../rules/state.ts';
import type { ClassicView } from '../rules/view.ts';

/** Hundredths as units: "115", "1,131.38". */
export function units(hundredths: number): string {
  return numberOf(hundredths / 100, hundredths % 100 ? 2 : 0);
}

export type Turn = Pick<ClassicView, 'fuel' | 'moves' | 'lastTurn'>;

function sentenceFor(event: ClassicEvent, { fuel }: Turn): string | undefined {
  switch (event.type) {
    case 'rest':
      return event.gain > 0 ? t('Rested: +{gain}.', { gain: units(event.gain) }) : t('Rested, with a full tank.');
    case 'jump': {
      const cells = Math.round(Math.sqrt(squaredDistance(event.from, event.to)) * 10) / 10;
      return fuel === 'spend'
        ? t('Jumped {cells, plural, one {# cell} other {# cells}}: −{price}.', { cells, price: units(event.price) })
        : t('Jumped {cells, plural, one {# cell} other {# cells}}.', { cells });
    }
    case 'overreach':
      return t('Tried a jump priced {price}.', { price: units(event.price) });
    case 'hit':
      return event.by === 'jumping'
        ? t('Landed on a mine: −{loss}, and back to the start.', { loss: units(event.loss) })
        : t('A mine fell on the ship: −{loss}, and back to the start.', { loss: units(event.loss) });
    case 'zap':
      return t('Zapped: −{loss}.', { loss: units(event.loss) });
    case 'fall':
      return undefined;
    case 'end':
      return t(ENDINGS[event.ending]);
  }
}

export function lastTurnInWords(turn: Turn): string {
  if (turn.moves === 0) return t('Rest to gather energy. Lit cells are in reach.');
  const sentences = turn.lastTurn.flatMap((event) => sentenceFor(event, turn) ?? []);
  const formed = turn.lastTurn.filter((event) => event.type === 'fall' && event.landing === 'stacked').length;
  if (formed > 0)
    sentences.splice(
      1,
      0,
      t('{formed, plural, one {An\u00a0L\u2011mine} other {#\u00a0L\u2011mines}} formed.', { formed }),
    );
  return sentences.join(' ');
}

export function wasHarmful({ lastTurn }: Pick<Turn, 'lastTurn'>): boolean {
  return lastTurn.some(({ type }) => type === 'hit' || type === 'zap' || type === 'overreach');
}

/** What is in store on a cell, in a few words. */
export function outlookInWords(view: ClassicView, after: ClassicState): string {
  const [move] = after.lastTurn;
  if (move.type === 'overreach') return t('Out of reach by {energy}', { energy: units(move.price - view.energy) });
  if (after.ending === 'life-support') return t('Fatal: leaves under 20');
  if (after.ending === 'gate') return t('Wins the game');
  const left = units(after.energy);
  const rays = after.lastTurn.filter(({ type }) => type === 'zap').length;
  const hit = after.lastTurn.find((event) => event.type === 'hit');
  if (hit?.by === 'jumping') return t('A mine: leaves {left}', { left });
  if (hit) return t('A mine falls here: leaves {left}', { left });
  return t('{rays, plural, =0 {Clear} one {# ray} other {# rays}}: leaves {left}', { rays, left });
}

export function priceInWords(view: ClassicView, cell: Cell): string {
  if (sameCell(cell, view.ship)) return t('Rest');
  const price = units(jumpPrice(GALAXIES[view.mode], view.ship, cell));
  return view.fuel === 'spend' ? t('Costs {price}', { price }) : t('Needs {price}', { price });
}

/** A cell's name for a screen reader. `after` is the forecast of choosing it. */
export function cellInWords(view: ClassicView, cell: Cell, after: ClassicState | undefined): string {
  const galaxy = GALAXIES[view.mode];
  const mine = view.mines.find(({ at }) => sameCell(at, cell));
  const contents = [
    sameCell(cell, view.ship) && t('your ship'),
    isGate(galaxy, cell) && t('the gate'),
    isStar(galaxy, cell) && t('a star'),
    mine && t('{kind}-mine', { kind: mine.kind }),
    view.marked.some((at) => sameCell(at, cell)) && t('marked'),
  ];
  const place = [t('Row {row}, column {column}', { row: cell[0], column: cell[1] }), ...contents.filter(Boolean)].join(
    ', ',
  );
  if (!after) return place;
  return t('{place}. {price}. {outlook}.', {
    place,
    price: priceInWords(view, cell),
    outlook: outlookInWords(view, after),
  });
}
