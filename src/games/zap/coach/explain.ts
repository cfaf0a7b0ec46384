import { type Message, msg } from '../../../core/message.ts';
import { isGate, sameCell } from '../rules/board.ts';
import { GALAXIES } from '../rules/config.ts';
import type { ClassicView } from '../rules/view.ts';
import type { Plan } from './plan.ts';

/** Why a plan's first move is good. */
export function explain(view: ClassicView, { route, first }: Plan): Message {
  if (first.ending === 'gate') return msg('Jump: the gate is in reach.');
  const [[row, column]] = route;
  const moves = route.length;
  const rests = route.findIndex((cell) => !sameCell(cell, view.ship));
  if (!isGate(GALAXIES[view.mode], route[moves - 1])) {
    return rests === 0
      ? msg('Jump to row {row}, column {column}: no way to the gate is open now.', { row, column })
      : msg('Rest: no way to the gate is open now.');
  }
  if (view.moves + moves > view.limit) {
    return rests === 0
      ? msg('Jump to row {row}, column {column}, though the gate is {moves} moves off: too far.', {
          row,
          column,
          moves,
        })
      : msg('Rest, though the gate is {moves} moves off: too far.', { moves });
  }
  if (rests === moves - 1) {
    return msg(
      'Rest: {rests, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} other {#}} more and the gate is in reach.',
      { rests },
    );
  }
  if (rests > 0) {
    return msg(
      'Rest: {rests, plural, =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} other {#}} more, then {moves, plural, one {# move} other {# moves}} to the gate.',
      { rests, moves: moves - rests },
    );
  }
  if (view.marked.some((cell) => sameCell(cell, view.ship))) {
    return msg('Jump to row {row}, column {column}: a mine is about to fall on you.', { row, column });
  }
  return msg(
    'Jump to row {row}, column {column}: from there the gate is {moves, plural, one {# move} other {# moves}} off.',
    { row, column, moves: moves - 1 },
  );
}

/** What is wrong with the plan that was played. */
export function flawOf(played: Plan, best: Plan): Message {
  const { ending, lastTurn } = played.first;
  const hit = lastTurn.find((event) => event.type === 'hit');
  const rays = lastTurn.filter(({ type }) => type === 'zap').length;
  const slower = played.route.length - best.route.length;
  if (ending === 'overreach') return msg('This jump costs more than the ship has.');
  if (ending === 'life-support') return msg('This leaves too little for life support.');
  if (hit) return hit.by === 'jumping' ? msg('This lands on a mine.') : msg('A marked mine falls here.');
  if (rays > 0) return msg('This takes {rays, plural, one {# ray} other {# rays}}.', { rays });
  return slower > 0
    ? msg('This puts the gate {slower, plural, one {# move} other {# moves}} further off.', { slower })
    : msg('This leaves less room for bad luck.');
}
