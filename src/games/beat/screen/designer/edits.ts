import { columnAt, courseOf } from '../../rules/course.ts';
import {
  BLOCK,
  EMPTY,
  HANGING_SPIKE,
  type Level,
  ORB,
  PAD,
  PORTALS,
  phraseOf,
  ROWS,
  rowsOf,
  SPIKE,
  TELEPORT,
} from '../../rules/level.ts';
import { TILES_PER_PHRASE } from '../../rules/tempo.ts';

/** The cells that each tool makes. Where there are two, the surroundings choose. */
export const CELLS_OF = {
  block: [BLOCK],
  spike: [SPIKE, HANGING_SPIKE],
  pad: [PAD],
  orb: [ORB],
  teleport: [TELEPORT],
  gravity: [PORTALS.up, PORTALS.down],
  ship: [PORTALS.ship, PORTALS.cube],
  eraser: [EMPTY],
} satisfies Record<string, string[]>;

export type ToolId = keyof typeof CELLS_OF;

/** `tile` counts from the start of the level, and `row` from the floor. */
export interface Spot {
  tile: number;
  row: number;
}

const PORTAL_CELLS: readonly string[] = Object.values(PORTALS);

function columnOf({ phrases }: Level, tile: number): string[] {
  return rowsOf(phrases[Math.floor(tile / TILES_PER_PHRASE)]).map((row) => row[tile % TILES_PER_PHRASE]);
}

function withColumn(level: Level, tile: number, cells: readonly string[]): Level {
  const [index, at] = [Math.floor(tile / TILES_PER_PHRASE), tile % TILES_PER_PHRASE];
  const rows = rowsOf(level.phrases[index]).map((text, row) => text.slice(0, at) + cells[row] + text.slice(at + 1));
  return { ...level, phrases: level.phrases.with(index, phraseOf(rows)) };
}

/** The tool that made what is seen at a spot. A portal is seen in all of its column. */
export function toolAt(level: Level, { tile, row }: Spot): ToolId {
  const cells = columnOf(level, tile);
  const cell = cells[row] === EMPTY ? (cells.find((other) => PORTAL_CELLS.includes(other)) ?? EMPTY) : cells[row];
  const tools = Object.keys(CELLS_OF) as ToolId[];
  return tools.find((tool) => (CELLS_OF[tool] as string[]).includes(cell)) ?? 'eraser';
}

/** A spike points away from what holds it, and a portal undoes the one before. */
function cellFor(level: Level, { tile, row }: Spot, tool: ToolId): string {
  const { flipped, ship } = columnAt(courseOf(level), tile - 1);
  const cells = columnOf(level, tile);
  const isHeldUp = row === 0 || cells[row - 1] === BLOCK;
  const isHeldDown = row === ROWS - 1 || cells[row + 1] === BLOCK;
  const second: Partial<Record<ToolId, boolean>> = {
    spike: isHeldUp === isHeldDown ? flipped : isHeldDown,
    gravity: flipped,
    ship,
  };
  return CELLS_OF[tool][Number(second[tool] ?? false)];
}

export function paint(level: Level, spot: Spot, tool: ToolId): Level {
  const present = toolAt(level, spot);
  const replaced = tool === 'eraser' ? present : tool;
  const isPortal = replaced === 'gravity' || replaced === 'ship';
  const gone: string[] = isPortal ? CELLS_OF[replaced] : [];
  const cells = columnOf(level, spot.tile).map((cell) => (gone.includes(cell) ? EMPTY : cell));
  return withColumn(level, spot.tile, cells.with(spot.row, cellFor(level, spot, tool)));
}
