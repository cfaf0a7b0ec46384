import { type Message, msg } from '../../../../core/message.ts';
import { sameCell } from '../../rules/board.ts';
import { CRYSTALS, CRYSTALS_TO_OPEN, type Harm, type VoyageEvent } from '../../rules/voyage/position.ts';
import { OFFER_EFFECTS, OFFER_NAMES, type Offer } from '../../rules/voyage/upgrades.ts';
import { preview, type VoyageView } from '../../rules/voyage/view.ts';
import type { Route } from './search.ts';

const HARMS: Record<Harm, Message> = {
  mine: msg('This lands on a mine, which costs hull.'),
  fall: msg('This ends on a marked cell, and the falling mine costs hull.'),
  ray: msg('This leaves too little energy for a ray, which costs hull.'),
  hunter: msg('This lets a hunter reach the ship, which costs hull.'),
  storm: msg('This stays in the storm, which costs hull.'),
};

function countDestroyed(events: readonly VoyageEvent[], wanted: string): number {
  return events.filter((event) => event.type === 'destroy' && event.by === wanted).length;
}

function aimOf(view: VoyageView, { cells, after }: Route): Message {
  if (after.exit === 'gate') {
    return msg('The gate is then {moves, plural, one {# move} other {# moves}} away.', { moves: cells.length - 1 });
  }
  if (after.crystals.length < view.crystals.length) return msg('It is the best way to the next crystal.');
  return view.needed > 0 ? msg('It keeps the ship safe on the way to a crystal.') : msg('It brings the gate nearer.');
}

function purposeOf(view: VoyageView, route: Route): Message {
  const { after, events } = preview(view, route.cells[0]);
  if (after.exit === 'gate') return msg('That is the gate.');
  if (after.exit) return msg('No move saves the ship.');
  const collected = events.findLast((event) => event.type === 'crystal')?.collected;
  if (collected === CRYSTALS) {
    return after.hull > view.hull ? msg('The fourth crystal repairs 1 hull.') : msg('The fourth crystal scores 100.');
  }
  if (after.hull < view.hull) return msg('It costs hull, but every other way ends worse.');
  if (collected === CRYSTALS_TO_OPEN) return msg('That crystal opens the gate.');
  if (collected) return msg('It collects a crystal.');
  const [zapped, lured] = [
    countDestroyed(events, 'jump') + countDestroyed(events, 'shock'),
    countDestroyed(events, 'lure'),
  ];
  if (lured > 0) return msg('It lures {lured, plural, one {a hunter} other {# hunters}} to a mine.', { lured });
  if (zapped > 0) return msg('It zaps {zapped, plural, one {a threat} other {# threats}} on the way.', { zapped });
  if (events[0].type === 'rest' && events[0].gain > 0) return msg('It is safe here, and the energy is needed.');
  return aimOf(view, route);
}

export function explainRoute(view: VoyageView, route: Route): Message {
  const [to] = route.cells;
  const purpose = purposeOf(view, route);
  if (sameCell(to, view.ship)) return msg('Rest. {purpose}', { purpose });
  return msg('Go to row {row}, column {column}. {purpose}', { row: to[0], column: to[1], purpose });
}

export function explainOffer({ hull, mostHull }: VoyageView, offer: Offer): Message {
  if (offer === 'repair') return msg('Repair: with {hull} of {mostHull} hull, safety comes first.', { hull, mostHull });
  return msg('Take {upgrade}. {effect}', { upgrade: OFFER_NAMES[offer], effect: OFFER_EFFECTS[offer] });
}

export function flawOfRoute(view: VoyageView, played: Route, best: Route): Message {
  const { after, events } = preview(view, played.cells[0]);
  const damage = events.find((event) => event.type === 'damage');
  const better = preview(view, best.cells[0]).after;
  if (damage && after.hull < better.hull) return HARMS[damage.by];
  if (better.exit === 'gate') return msg('The gate was in reach.');
  if (played.after.hull < best.after.hull) return msg('After this, the best way on ends with less hull.');
  if (after.exit === 'gate') return msg('This leaves the sector with something still to gain.');
  if (events.some(({ type }) => type === 'ray')) return msg('This loses energy to a ray.');
  return msg('This is the slower way.');
}
