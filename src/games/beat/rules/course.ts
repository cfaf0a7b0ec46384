// A level, laid out for looking things up. Tile n is centred on n × TILE, so the cube is on its centre on the beat.
import { BLOCK, EMPTY, HANGING_SPIKE, type Level, ORB, PORTALS, ROWS, rowsOf, SPIKE } from './level.ts';
import { TEMPO_OF, type Tempo, TILES_PER_PHRASE } from './tempo.ts';

/** One column, as it looks to something that stands one way up. Row 0 is the one at its feet. */
export interface Side {
  cells: string;
  /** A bit for each row. */
  blocks: number;
  spikes: number;
  hangingSpikes: number;
  orbs: number;
}

export interface Column {
  upright: Side;
  inverted: Side;
  /** Nothing gets past a portal, so these depend only on the place. */
  flipped: boolean;
  ship: boolean;
}

export interface Course {
  tempo: Tempo;
  columns: Column[];
  /** The ticks from the first tile to the finish. */
  length: number;
}

function bitsOf(cells: string[], kind: string): number {
  return cells.reduce((bits, cell, row) => (cell === kind ? bits | (1 << row) : bits), 0);
}

function sideOf(cells: string[], standing: string, hanging: string): Side {
  return {
    cells: cells.join(''),
    blocks: bitsOf(cells, BLOCK),
    spikes: bitsOf(cells, standing),
    hangingSpikes: bitsOf(cells, hanging),
    orbs: bitsOf(cells, ORB),
  };
}

function columnOf(cells: string[], before: Pick<Column, 'flipped' | 'ship'>): Column {
  return {
    upright: sideOf(cells, SPIKE, HANGING_SPIKE),
    inverted: sideOf([...cells].reverse(), HANGING_SPIKE, SPIKE),
    flipped: cells.includes(PORTALS.up) || (before.flipped && !cells.includes(PORTALS.down)),
    ship: cells.includes(PORTALS.ship) || (before.ship && !cells.includes(PORTALS.cube)),
  };
}

const OPEN_GROUND = columnOf([...EMPTY.repeat(ROWS)], { flipped: false, ship: false });

export function courseOf({ bpm, phrases }: Level): Course {
  const columns: Column[] = [];
  for (const rows of phrases.map(rowsOf)) {
    for (let tile = 0; tile < TILES_PER_PHRASE; tile++) {
      const cells = rows.map((row) => row[tile]);
      columns.push(columnOf(cells, columns.at(-1) ?? OPEN_GROUND));
    }
  }
  const tempo = TEMPO_OF[bpm];
  return { tempo, columns, length: columns.length * tempo.ticksPerTile };
}

/** Before the start and past the finish there is open ground. */
export function columnAt({ columns }: Course, tile: number): Column {
  return tile >= 0 && tile < columns.length ? columns[tile] : OPEN_GROUND;
}

export function sideAt(course: Course, tile: number, flipped: boolean): Side {
  const column = columnAt(course, tile);
  return flipped ? column.inverted : column.upright;
}
