import type { Advice, Coach } from '../../../core/coach.ts';
import { msg } from '../../../core/message.ts';
import { checkLevel } from '../rules/arguments.ts';
import { dash } from '../rules/game.ts';
import { findShortestPlay } from '../rules/shortest.ts';
import type { DashView } from '../rules/state.ts';
import { stepFrom } from '../rules/steps.ts';
import { isDeadly, REST, remainder } from '../rules/track.ts';
import { explain } from './explain.ts';

export interface DashAdvice extends Advice {
  /** A shortest play from here to the finish; null if the level can no longer be won. */
  route: string | null;
}

/** A shortest way to win from where the player stands. */
function routeFrom({ tiles, tile, energy, target, ending }: DashView): string | null {
  if (ending) return ending === 'won' ? '' : null;
  return findShortestPlay(remainder(checkLevel(tiles, energy, target), tile, energy));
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
  if (view.ending) return { inputs: [], wait: 0, message: msg('The run is over.'), route };
  if (route === null) {
    const message =
      view.par === null ? msg('This level cannot be won.') : msg('The level can no longer be won from here.');
    return { inputs: lastResort(view), wait: 0, message, route };
  }
  return { inputs: [route[0]], wait: 0, message: explain(view, route), route };
}

export const dashCoach: Coach<DashView, DashAdvice> = { advise };
