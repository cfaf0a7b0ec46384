import { type Message, msg } from '../../../core/message.ts';
import type { DashView } from '../rules/state.ts';
import { stepFrom } from '../rules/steps.ts';
import { REST } from '../rules/track.ts';

function nameMove({ tiles, tile }: DashView, move: number): Message {
  if (move === REST) return msg('Rest.');
  const teleports = stepFrom(tiles, tile, move).to > tile + move;
  return teleports ? msg('Hop {move}, into the teleport.', { move }) : msg('Hop {move}.', { move });
}

/** The first move of a winning route, and how the route compares with par. */
export function explain(view: DashView, route: string): Message {
  const moves = route.length;
  const over = view.moves + moves - (view.par ?? 0);
  const distance =
    over > 0
      ? msg('The finish is {moves, plural, one {# move} other {# moves}} away, {over} over par.', { moves, over })
      : msg('The finish is {moves, plural, one {# move} other {# moves}} away, on par.', { moves });
  return msg('{first} {second}', { first: nameMove(view, Number(route[0])), second: distance });
}
