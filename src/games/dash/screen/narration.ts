// The game in words, for screen readers.
import { t } from '../../../ui/text.ts';
import { type Crash, crashOn } from '../rules/play.ts';
import type { DashView } from '../rules/state.ts';
import { stepFrom } from '../rules/steps.ts';
import { canAfford, canStandOn, carriedTo, HOPS, isDeadly, REST, RESTED, SPIKE } from '../rules/track.ts';

export function tileWords(tiles: string, tile: number): string {
  if (canStandOn(tiles, tile)) return tile === tiles.length - 1 ? t('finish') : t('floor');
  if (tiles[tile] === SPIKE) return t('spike');
  const stop = carriedTo(tiles, tile);
  if (stop >= tiles.length) return t('teleport past the end');
  return tiles[stop] === SPIKE ? t('teleport to the spike at {stop}', { stop }) : t('teleport to {stop}', { stop });
}

function crashWords({ kind, ...tiles }: Crash): string {
  switch (kind) {
    case 'overshoot':
      return t('goes past the last tile, {last}', tiles);
    case 'spike':
      return t('lands on the spike at tile {stop}', tiles);
    case 'carried-past':
      return t('lands on the teleport at tile {landed} and is carried past the last tile, {last}', tiles);
    case 'carried-to-spike':
      return t('lands on the teleport at tile {landed} and is carried onto the spike at tile {stop}', tiles);
  }
}

/** What a move would do: a caption that is read after the move's name or number. */
export function outcomeWords({ tiles, tile, energy, target }: DashView, move: number): string {
  if (energy !== null && !canAfford(energy, move)) {
    return move === REST
      ? t('rests with {energy, number} energy, but resting is allowed only below {rested}', { energy, rested: RESTED })
      : t('costs {move} energy, but {energy, plural, =0 {none is} other {only # is}} left', { move, energy });
  }
  if (move === REST) return energy === null ? t('stays') : t('gains 1 energy');
  const { to } = stepFrom(tiles, tile, move);
  if (isDeadly(tiles, to)) return crashWords(crashOn(tiles, tile + move));
  const teleports = to > tile + move;
  if (to < tiles.length - 1) return teleports ? t('teleports to tile {to}', { to }) : t('lands on tile {to}', { to });
  if (energy !== null && energy - move < target) {
    return t('reaches the finish with {left, number} energy, short of the target of {target, number}', {
      left: energy - move,
      target,
    });
  }
  return teleports ? t('teleports to the finish') : t('lands on the finish');
}

export function positionWords(view: DashView): string {
  const { tiles, tile, energy, ending } = view;
  if (ending) return '';
  const sentences = [t('Tile {tile} of {last}.', { tile, last: tiles.length - 1 })];
  if (energy !== null) sentences.push(t('Energy {energy, number}.', { energy }));
  for (const hop of HOPS) sentences.push(t('{hop} {outcome}.', { hop, outcome: outcomeWords(view, hop) }));
  return sentences.join(' ');
}

/** All that is not plain floor, from the cube to the finish. */
export function aheadWords({ tiles, tile }: DashView): string {
  const ahead = Array.from({ length: tiles.length - tile - 1 }, (_, index) => tile + index + 1);
  const notable = ahead.filter((at) => at === tiles.length - 1 || !canStandOn(tiles, at));
  if (notable.length === 0) return t('Ahead: nothing.');
  const list = notable.map((at) => t('{tile} {kind}', { tile: at, kind: tileWords(tiles, at) })).join(', ');
  return t('Ahead: {list}.', { list });
}
