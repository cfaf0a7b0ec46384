// What is shown of a seat, wherever it is shown.

import { TICKS_PER_SECOND } from '../../core/game.ts';
import type { VersusView } from '../../core/versus.ts';
import type { RunPublisher } from '../../engine/run-publisher.ts';
import type { VersusScreen } from '../../engine/screen.ts';
import { numberOf } from '../text.ts';

const COLOURS = ['#3dd9f5', '#ffb454', '#9df25a', '#b99cff', '#ff8fc0', '#5ff0c8', '#ffe45c', '#8fa8ff'];
/** Rates are taken over this long at least, or the first move would show as a wild one. */
const SHORTEST_SECONDS = 5;

/** Without teams, each seat is a team of its own. */
export function colourOfTeam(team: number): string {
  return COLOURS[team % COLOURS.length];
}

export function letterOfTeam(team: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + (team % 26));
}

export function hasTeams(teams: readonly number[]): boolean {
  return new Set(teams).size < teams.length;
}

export interface Rates {
  attackPerMinute: string;
  pace: string;
}

export function ratesOf(seat: RunPublisher, versus: VersusScreen): Rates {
  const view = seat.view.peek();
  const seconds = Math.max(SHORTEST_SECONDS, view.ticks / TICKS_PER_SECOND);
  const { attack } = view as typeof view & VersusView;
  return {
    attackPerMinute: numberOf((60 * attack) / seconds, 1),
    pace: numberOf(versus.pace.count(view) / seconds, 2),
  };
}
