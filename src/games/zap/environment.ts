import { COUNT, codes, type Environment, type Picture, type Spaces } from '../../core/environment.ts';
import { allCells, type Cell, isStar } from './rules/board.ts';
import { GALAXIES, type Size } from './rules/config.ts';
import { type ZapView, zap } from './rules/game.ts';
import { inputFor, targetOf } from './rules/inputs.ts';
import { offerIndexOf, takeInput } from './rules/voyage/game.ts';
import { UPGRADES } from './rules/voyage/upgrades.ts';
import type { VoyageView } from './rules/voyage/view.ts';

const OFFERS = [...UPGRADES, 'repair'];
const MOST_OFFERS = 3;

/** In the order of the board's planes. The first is drawn on top. */
const COLOURS = {
  '@': '#3dd9f5',
  G: '#9df25a',
  K: '#ff8f2e',
  L: '#ff4d6d',
  '!': '#7a3045',
  '*': '#ffcf33',
  H: '#ff6fae',
};
const LETTERS = Object.keys(COLOURS);

/** The cells of each plane. Voyage has crystals where the other modes have stars. */
function planesOf(view: ZapView): Cell[][] {
  const mines = ['K', 'L'].map((kind) => view.mines.filter((mine) => mine.kind === kind).map(({ at }) => at));
  if (view.mode === 'voyage') return [[view.ship], [view.gate], ...mines, view.marked, view.crystals, view.hunters];
  const stars = allCells(view).filter((cell) => isStar(GALAXIES[view.mode], cell));
  return [[view.ship], [[view.height, view.width]], ...mines, view.marked, stars, []];
}

/** Arrays have the top row first. */
function numberOf({ height, width }: Size, [row, column]: Cell): number {
  return (height - row) * width + column - 1;
}

/** An action is the cell to go to, and after the cells come the offers. */
function jumps({ height, width }: ZapView, offers: number): Spaces<ZapView, 'board' | 'energy' | 'moves_left'> {
  const area = height * width;
  return {
    fields: { board: codes([LETTERS.length, height, width], 1), energy: COUNT, moves_left: COUNT },
    actionCount: area + offers,
    observe(view, { board, energy, moves_left }, mask): void {
      planesOf(view).forEach((cells, plane) => {
        for (const cell of cells) board[plane * area + numberOf(view, cell)] = 1;
      });
      energy[0] = view.energy;
      moves_left[0] = Math.max(0, view.limit - view.moves);
      for (const move of zap.moves(view)) {
        const target = targetOf(view.ship, move);
        mask[target ? numberOf(view, target) : area + (offerIndexOf(move) ?? 0)] = 1;
      }
    },
    inputsFor(view, action): string[] {
      if (action >= area) return [takeInput(action - area)];
      return [inputFor(view.ship, [height - Math.floor(action / width), (action % width) + 1])];
    },
  };
}

function voyageJumps(first: VoyageView): Spaces<VoyageView> {
  const common = jumps(first, MOST_OFFERS);
  const [upgrades, offers] = [codes([UPGRADES.length], 1), codes([MOST_OFFERS], OFFERS.length)];
  return {
    ...common,
    fields: { ...common.fields, sector: COUNT, hull: COUNT, needed: COUNT, upgrades, offers },
    observe(view, arrays, mask): void {
      common.observe(view, arrays, mask);
      arrays.sector[0] = view.sector;
      arrays.hull[0] = view.hull;
      arrays.needed[0] = view.needed;
      for (const upgrade of view.upgrades) arrays.upgrades[UPGRADES.indexOf(upgrade)] = 1;
      arrays.offers.set(view.offers.map((offer) => OFFERS.indexOf(offer) + 1));
    },
  };
}

function draw(view: ZapView): Picture {
  const { height, width } = view;
  const letters = new Array<string>(height * width).fill('. ');
  for (const [plane, cells] of [...planesOf(view).entries()].reverse()) {
    for (const cell of cells) letters[numberOf(view, cell)] = LETTERS[plane].repeat(2);
  }
  const rows = Array.from({ length: height }, (_, row) => letters.slice(row * width, (row + 1) * width).join(''));
  return { rows, colours: COLOURS };
}

export const environment: Environment<ZapView> = {
  game: zap,
  look: zap.observe,
  spaces: { jumps: (first) => (first.mode === 'voyage' ? voyageJumps(first) : jumps(first, 0)) },
  draw,
};
