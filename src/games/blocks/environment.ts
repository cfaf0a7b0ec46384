// It reads the state, since making a view would take longer than all the rest of a step.
import {
  COUNT,
  COUNT_OR_NONE,
  codes,
  type Environment,
  type Field,
  FLAG,
  NONE,
  type NumberArray,
  type Picture,
  type Spaces,
} from '../../core/environment.ts';
import { entering } from './rules/deal.ts';
import { type Drop, dropsOf, inputsOf } from './rules/drops.ts';
import { blocks } from './rules/game.ts';
import { canMake } from './rules/motion.ts';
import { type Cell, cellsOf, KINDS, type Kind, SHAPES } from './rules/pieces.ts';
import { type BlocksState, INPUTS } from './rules/state.ts';
import { ticksToLock } from './rules/view.ts';
import { isBlocked, type Well, WIDTH } from './rules/well.ts';

/** The well, and the room above it in which pieces enter and turn. */
const ROWS = 24;
const FALLING = 2;
const PLACEMENTS = 4 * WIDTH;
const KEY_INPUTS = [[], ...INPUTS.map((input) => [input])];

// biome-ignore format: a table
const COLOURS = {
  I: '#25d0f2', O: '#ffcf33', T: '#b862ff', S: '#4ddb62', Z: '#ff4d6d', J: '#4478ff', L: '#ff8f2e',
  '#': '#666c8f', '|': '#2b2e48',
};

const CODES_BY_CHARACTER = new Int8Array(128);
for (const [index, kind] of KINDS.entries()) CODES_BY_CHARACTER[kind.charCodeAt(0)] = index + 1;

function codeAt(kinds: string, place = 0): number {
  return CODES_BY_CHARACTER[kinds.charCodeAt(place)];
}

function commonFields({ terms }: BlocksState): Record<string, Field> {
  const kind = codes([1], KINDS.length);
  return {
    board: codes([ROWS, WIDTH], FALLING),
    piece: kind,
    rotation: codes([1], 3),
    queue: codes([terms.previews], KINDS.length),
    hold: kind,
    lines: COUNT,
    level: COUNT,
    combo: COUNT,
    back_to_back: FLAG,
    lock_in: COUNT_OR_NONE,
    ticks: COUNT,
  };
}

/** Fills the fields that both kinds of action have. It keeps the stack's cells, which only a lock changes. */
class Observer {
  private readonly stack = new Int8Array(ROWS * WIDTH);
  private well: Well | undefined;

  fill(state: BlocksState, arrays: Record<string, NumberArray>): void {
    const { piece } = state;
    const { board, queue } = arrays;
    board.set(this.stackOf(state.well));
    for (const cell of SHAPES[piece.kind][piece.rotation]) {
      const row = ROWS - 1 - piece.y - cell[1];
      if (row >= 0) board[row * WIDTH + piece.x + cell[0]] = FALLING;
    }
    for (let place = 0; place < queue.length; place++) queue[place] = codeAt(state.coming, place);
    arrays.piece[0] = codeAt(piece.kind);
    arrays.rotation[0] = piece.rotation;
    if (state.hold) arrays.hold[0] = codeAt(state.hold);
    arrays.lines[0] = state.lines;
    arrays.level[0] = state.level;
    arrays.combo[0] = state.combo;
    arrays.back_to_back[0] = Number(state.backToBack);
    arrays.lock_in[0] = ticksToLock(state) ?? NONE;
    arrays.ticks[0] = state.ticks;
  }

  private stackOf(well: Well): Int8Array {
    if (well === this.well) return this.stack;
    for (let y = 0; y < ROWS; y++) {
      if (well[y] === this.well?.[y]) continue;
      for (let x = 0; x < WIDTH; x++) this.stack[(ROWS - 1 - y) * WIDTH + x] = Number(isBlocked(well, x, y));
    }
    this.well = well;
    return this.stack;
  }
}

function keys(first: BlocksState): Spaces<BlocksState> {
  const observer = new Observer();
  return {
    fields: commonFields(first),
    actionCount: KEY_INPUTS.length,
    ticksPerStep: 6,
    observe(state, arrays, mask): void {
      observer.fill(state, arrays);
      mask[0] = 1;
      for (let key = 0; key < INPUTS.length; key++) mask[key + 1] = Number(canMake(state, INPUTS[key]));
    },
    inputsFor: (_, action) => KEY_INPUTS[action],
  };
}

interface Placement {
  action: number;
  drop: Drop;
  cells: Cell[];
}

/** Those of the falling piece, or of the one that a hold would bring. */
function placementsIn(state: BlocksState, hold: boolean): Placement[] {
  const { well, terms } = state;
  const piece = hold ? entering(well, state.hold ?? (state.coming[0] as Kind), terms.modern) : state.piece;
  const placements = dropsOf(well, piece).map((drop) => {
    const cells = cellsOf(drop.landing);
    const column = cells.reduce((least, cell) => Math.min(least, cell[0]), WIDTH);
    return { action: Number(hold) * PLACEMENTS + drop.landing.rotation * WIDTH + column, drop, cells };
  });
  return placements.filter(({ cells }) => cells.every((cell) => cell[1] < ROWS));
}

function placements(first: BlocksState): Spaces<BlocksState> {
  const actionCount = first.terms.modern ? 2 * PLACEMENTS : PLACEMENTS;
  const observer = new Observer();
  return {
    fields: { ...commonFields(first), placements: codes([actionCount, 4, 2], ROWS - 1) },
    actionCount,
    ticksPerStep: 15,
    observe(state, arrays, mask): void {
      observer.fill(state, arrays);
      for (const { action, cells } of [
        ...placementsIn(state, false),
        ...(state.canHold ? placementsIn(state, true) : []),
      ]) {
        mask[action] = 1;
        cells.forEach((cell, number) => {
          arrays.placements[8 * action + 2 * number] = ROWS - 1 - cell[1];
          arrays.placements[8 * action + 2 * number + 1] = cell[0];
        });
      }
    },
    inputsFor(state, action): string[] {
      const hold = action >= PLACEMENTS;
      const chosen = placementsIn(state, hold).filter((placement) => placement.action === action);
      return [...(hold ? ['hold'] : []), ...chosen.flatMap(({ drop }) => inputsOf(drop))];
    },
  };
}

function draw(state: BlocksState): Picture {
  const { rows, piece, queue, hold } = blocks.observe(state);
  const well = rows.slice(-ROWS).map((row) => [...row]);
  for (const [x, y] of piece.cells) if (y < ROWS) well[ROWS - 1 - y][x] = piece.kind;
  const wide = (letter = ' '): string => (letter === '.' ? ' .' : letter.repeat(2));
  return {
    rows: well.map((cells, row) => {
      const [held, coming] = [wide(row === 0 && hold ? hold : ' '), wide(queue[row])];
      return `${held} |${cells.map((letter) => wide(letter)).join('')}| ${coming}`;
    }),
    colours: COLOURS,
  };
}

export const environment: Environment<BlocksState> = {
  game: blocks,
  look: (state: BlocksState) => state,
  spaces: { placements, keys },
  draw,
};
