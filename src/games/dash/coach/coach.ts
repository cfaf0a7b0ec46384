import type { Advice, Coach } from '../../../core/coach.ts';
import { counted } from '../../../core/words.ts';
import { checkLevel } from '../rules/arguments.ts';
import { dash } from '../rules/game.ts';
import { findShortestPlay } from '../rules/shortest.ts';
import type { DashView } from '../rules/state.ts';
import { stepFrom } from '../rules/steps.ts';
import { isDeadly, REST, remainder } from '../rules/track.ts';

export interface DashAdvice extends Advice {
  /** A shortest play from here to the finish; null if the level can no longer be won. */
  route: string | null;
}

/** A shortest way to win from where the player stands. */
function routeFrom({ tiles, tile, energy, target, ending }: DashView): string | null {
  if (ending) return ending === 'won' ? '' : null;
  return findShortestPlay(remainder(checkLevel(tiles, energy, target), tile, energy));
}

function moveWords({ tiles, tile }: DashView, move: number): string {
  if (move === REST) return 'Rest';
  return stepFrom(tiles, tile, move).to > tile + move ? `Hop ${move}, into the teleport` : `Hop ${move}`;
}

/** With nothing left to win, go as far as the next move can, so that following advice always ends the run. */
function lastResort(view: DashView): string[] {
  const { tiles, tile, energy } = view;
  const worth = (input: string): number => {
    if (Number(input) === REST) return energy === null ? -2 : 0;
    const { to } = stepFrom(tiles, tile, Number(input));
    return isDeadly(tiles, to) ? -1 : to;
  };
  return dash
    .moves(view)
    .sort((one, other) => worth(other) - worth(one))
    .slice(0, 1);
}

function advise(view: DashView): DashAdvice {
  const route = routeFrom(view);
  if (view.ending) return { inputs: [], wait: 0, reason: 'The run is over.', route };
  if (route === null) {
    const reason = view.par === null ? 'This level cannot be won.' : 'The level can no longer be won from here.';
    return { inputs: lastResort(view), wait: 0, reason, route };
  }
  const over = view.moves + route.length - (view.par ?? 0);
  const pace = over > 0 ? `${over} over par` : 'on par';
  const reason = `${moveWords(view, Number(route[0]))}. The finish is ${counted(route.length, 'move')} away, ${pace}.`;
  return { inputs: [route[0]], wait: 0, reason, route };
}

export const dashCoach: Coach<DashView, DashAdvice> = { advise };
