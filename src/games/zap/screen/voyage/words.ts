// What Voyage says, for eyes and for screen readers.
import { type Message, msg } from '../../../../core/message.ts';
import { t } from '../../../../ui/text.ts';
import { type Cell, sameCell } from '../../rules/board.ts';
import { CRYSTALS, CRYSTALS_TO_OPEN, type Harm, type VoyageEvent } from '../../rules/voyage/position.ts';
import { obstacleTo, priceOf } from '../../rules/voyage/reach.ts';
import { OFFER_NAMES } from '../../rules/voyage/upgrades.ts';
import { type Preview, positionOf, type VoyageView } from '../../rules/voyage/view.ts';
import { lookOf } from './trait-looks.ts';

const HARMS: Record<Harm, Message> = {
  mine: msg('Landing on a mine: −1 hull.'),
  fall: msg('A mine falls on the ship: −1 hull.'),
  ray: msg('Too little energy for the ray: −1 hull.'),
  hunter: msg('A hunter hits the ship: −1 hull.'),
  storm: msg('Out of moves, in the storm: −1 hull.'),
};

/** The first sectors teach one thing each. */
const LESSONS = [
  msg('Collect three green crystals to open the gate. Red cells cost hull.'),
  msg('Hunters step toward you after each move. Jump over one to zap it, or lure it onto a mine.'),
  msg('Yellow L-mines drain energy along their lines. With too little left, you lose hull.'),
];

/** This few moves before the storm, it is announced. */
export const STORM_WARNING = 3;

export function movesLeft({ limit, moves }: VoyageView): number {
  return Math.max(0, limit - moves);
}

export function briefingOf(view: VoyageView): string {
  if (movesLeft(view) <= STORM_WARNING) return t('The storm is near. Once the moves run out, each one costs hull.');
  if (view.needed === 0) {
    return view.crystals.length > 0
      ? t('The gate is open. The last crystal would repair 1 hull.')
      : t('The gate is open.');
  }
  return t(LESSONS[view.sector - 1] ?? lookOf(view.trait).effect);
}

function sentenceFor(event: VoyageEvent): string | undefined {
  switch (event.type) {
    case 'rest':
      return event.gain > 0 ? t('+{gain} energy.', { gain: event.gain }) : t('The tank is full.');
    case 'refund':
      return t('{zaps, plural, one {A zap} other {# zaps}}: +{gain} energy.', { zaps: event.zaps, gain: event.gain });
    case 'destroy':
      if (event.by === 'jump') return undefined;
      if (event.by === 'lure') return t('A mine takes a hunter.');
      return t('The shock takes {what, select, hunter {a hunter} other {a mine}}.', { what: event.what });
    case 'crystal':
      if (event.collected === CRYSTALS) return t('The fourth crystal: +100, and a repair.');
      if (event.collected === CRYSTALS_TO_OPEN) return t('A crystal opens the gate.');
      return t('A crystal: +{gain} energy.', { gain: event.gain });
    case 'fall':
      return event.landing === 'stacked' ? t('An L\u2011mine forms.') : undefined;
    case 'ray':
      return t('A ray drains {loss}.', { loss: event.loss });
    case 'damage':
      return t(HARMS[event.by]);
    case 'gate':
      return t('Through the gate: +{points}.', { points: event.points });
    case 'take':
      return t('Taken: {offer}.', { offer: OFFER_NAMES[event.offer] });
    case 'sector':
      return t('Sector {sector}.', { sector: event.sector });
    default:
      return undefined;
  }
}

export function isHarmful(events: readonly VoyageEvent[]): boolean {
  return events.some(({ type }) => type === 'damage');
}

/** Harm comes first, since a small panel may cut the rest short. */
export function eventsInWords(events: readonly VoyageEvent[]): string {
  const inOrder = events.toSorted((one, other) => Number(other.type === 'damage') - Number(one.type === 'damage'));
  return inOrder.flatMap((event) => sentenceFor(event) ?? []).join(' ');
}

export function moveInWords(view: VoyageView, to: Cell, foreseen: Preview | undefined): string {
  if (!foreseen) return sameCell(to, view.gate) && view.needed > 0 ? t('The gate is shut') : t('Out of reach');
  if (sameCell(to, view.ship)) return t('Rest');
  const price = priceOf(view.ship, to);
  return price > 0 ? t('Jump for {price} energy', { price }) : t('Step for free');
}

export function outlookInWords(view: VoyageView, to: Cell, foreseen: Preview | undefined): string {
  if (foreseen) {
    const { after, events } = foreseen;
    const words = eventsInWords(events);
    if (after.hull === 0) return t('Ends the voyage. {events}', { events: words });
    return isHarmful(events) ? words : t('Safe. {events}', { events: words }).trim();
  }
  switch (obstacleTo(positionOf(view), to)) {
    case 'shut':
      return t('Collect {needed, plural, one {one more crystal} other {# more crystals}} first.', {
        needed: view.needed,
      });
    case 'energy':
      return t('It costs {price} energy, and you have {energy}. Rest, or step for free.', {
        price: priceOf(view.ship, to),
        energy: view.energy,
      });
    default:
      return t('Too far for one move. Choose a lit cell.');
  }
}

function placeInWords([row, column]: Cell): string {
  return t('Row {row}, column {column}', { row, column });
}

/** A cell's name for a screen reader. */
export function cellInWords(view: VoyageView, cell: Cell, foreseen: Preview | undefined): string {
  const holds = (cells: readonly Cell[]): boolean => cells.some((at) => sameCell(at, cell));
  const mine = view.mines.find(({ at }) => sameCell(at, cell));
  const contents = [
    holds([view.ship]) && t('your ship'),
    holds([view.gate]) && t('the gate'),
    holds(view.crystals) && t('a crystal'),
    holds(view.hunters) && t('a hunter'),
    mine && t('{kind}-mine', { kind: mine.kind }),
    holds(view.marked) && t('marked'),
  ];
  const place = [placeInWords(cell), ...contents.filter(Boolean)].join(', ');
  if (view.ending || view.offers.length > 0) return place;
  const move = moveInWords(view, cell, foreseen);
  return t('{place}. {move}. {outlook}', { place, move, outlook: outlookInWords(view, cell, foreseen) });
}

/** For a screen reader, after each turn: what happened, how the ship stands, and where it must go. */
export function reportOf(view: VoyageView): string {
  const { hull, energy, needed } = view;
  const places = (cells: readonly Cell[]): string => cells.map(placeInWords).join('; ');
  const isUnderWay = !view.ending && view.offers.length === 0;
  return [
    eventsInWords(view.lastTurn),
    t('Hull {hull}, energy {energy}, {moves, plural, one {# move} other {# moves}} left.', {
      hull,
      energy,
      moves: movesLeft(view),
    }),
    isUnderWay && view.moves === 0 && briefingOf(view),
    isUnderWay && t('Ship: {place}.', { place: placeInWords(view.ship) }),
    isUnderWay && view.hunters.length > 0 && t('Hunters: {places}.', { places: places(view.hunters) }),
    isUnderWay && needed > 0 && t('Crystals, {needed} to go: {places}.', { needed, places: places(view.crystals) }),
    isUnderWay && needed === 0 && t('Open gate: {place}.', { place: placeInWords(view.gate) }),
  ]
    .filter(Boolean)
    .join(' ');
}
