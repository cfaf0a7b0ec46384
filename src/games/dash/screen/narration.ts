// The game in words, for screen readers.
import { grouped } from '../../../core/words.ts';
import { crashWords, refusalWords, shortfallWords } from '../rules/play.ts';
import type { DashView } from '../rules/state.ts';
import { stepFrom } from '../rules/steps.ts';
import { canAfford, canStandOn, carriedTo, HOPS, isDeadly, REST, SPIKE } from '../rules/track.ts';

export function tileWords(tiles: string, tile: number): string {
  if (canStandOn(tiles, tile)) return tile === tiles.length - 1 ? 'finish' : 'floor';
  if (tiles[tile] === SPIKE) return 'spike';
  const stop = carriedTo(tiles, tile);
  if (stop >= tiles.length) return 'teleport past the end';
  return `teleport to ${tiles[stop] === SPIKE ? 'the spike at ' : ''}${stop}`;
}

/** Finishes "This move …". */
export function outcomeWords({ tiles, tile, energy, target }: DashView, move: number): string {
  if (energy !== null && !canAfford(energy, move)) return refusalWords(energy, move);
  if (move === REST) return energy === null ? 'stays' : 'gains 1 energy';
  const { to } = stepFrom(tiles, tile, move);
  if (isDeadly(tiles, to)) return crashWords(tiles, tile + move);
  if (to === tiles.length - 1 && energy !== null && energy - move < target)
    return `reaches the finish ${shortfallWords(energy - move, target)}`;
  return `${to > tile + move ? 'teleports to' : 'lands on'} ${to === tiles.length - 1 ? 'the finish' : `tile ${to}`}`;
}

export function positionWords(view: DashView): string {
  const { tiles, tile, energy, ending } = view;
  if (ending) return '';
  const choices = HOPS.map((hop) => `${hop} ${outcomeWords(view, hop)}.`).join(' ');
  return `Tile ${tile} of ${tiles.length - 1}. ${energy === null ? '' : `Energy ${grouped(energy)}. `}${choices}`;
}

/** All that is not plain floor, from the cube to the finish. */
export function aheadWords({ tiles, tile }: DashView): string {
  const ahead = Array.from({ length: tiles.length - tile - 1 }, (_, index) => tile + index + 1);
  const notable = ahead.map((at) => `${at} ${tileWords(tiles, at)}`).filter((words) => !words.endsWith('floor'));
  return `Ahead: ${notable.join(', ') || 'nothing'}.`;
}
