import {
  COUNT,
  COUNT_OR_NONE,
  codes,
  type Environment,
  NONE,
  type Picture,
  type Spaces,
} from '../../core/environment.ts';
import { dash } from './rules/game.ts';
import { MOST_TILES } from './rules/random-level.ts';
import type { DashView } from './rules/state.ts';
import { FLOOR, LONGEST_HOP, SPIKE, TELEPORT } from './rules/track.ts';

/** Past the end, and then each tile. */
const TILES = ` ${FLOOR}${SPIKE}${TELEPORT}`;
const COLOURS = { '@': '#9df25a', [FLOOR]: '#666c8f', [SPIKE]: '#ff4d6d', [TELEPORT]: '#b862ff' };

function longestTrack({ mode, tiles }: DashView): number {
  return mode === 'random' ? MOST_TILES : tiles.length;
}

/** An action is the length of its hop. */
function hops(first: DashView): Spaces<DashView, 'tiles' | 'ahead' | 'tile' | 'energy' | 'target'> {
  const track = codes([longestTrack(first)], TILES.length - 1);
  return {
    fields: { tiles: track, ahead: track, tile: COUNT, energy: COUNT_OR_NONE, target: COUNT },
    actionCount: LONGEST_HOP + 1,
    observe(view, { tiles, ahead, tile, energy, target }, mask): void {
      tiles.set(Array.from(view.tiles, (letter) => TILES.indexOf(letter)));
      ahead.set(tiles.subarray(view.tile));
      tile[0] = view.tile;
      energy[0] = view.energy ?? NONE;
      target[0] = view.target;
      for (const move of dash.moves(view)) mask[Number(move)] = 1;
    },
    inputsFor: (_, action) => [String(action)],
  };
}

function draw(view: DashView): Picture {
  const rows = [`${' '.repeat(view.tile)}@`, view.tiles].map((row) => row.padEnd(longestTrack(view)));
  return { rows, colours: COLOURS };
}

export const environment: Environment<DashView> = { game: dash, look: dash.observe, spaces: { hops }, draw };
