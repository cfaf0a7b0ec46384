// Each sector is drawn from the seed and its own number, so everyone meets the same ones whatever they do.
import { Random } from '../../../../core/random.ts';
import { allCells, type Cell, indexOf, type MineKind, sameCell, stepsBetween } from '../board.ts';
import { FIRST_WITH_RAYS, ownMark, type Position, SECTOR_SIZE, START } from './position.ts';
import { type Offer, UPGRADES, type Upgrade } from './upgrades.ts';

const TRAITS = ['minefield', 'battery', 'pack', 'hail'] as const;
export type Trait = (typeof TRAITS)[number];

/** The first sectors bring in one thing each: mines, then hunters, then L-mines. */
const TEACHING_TRAITS: readonly (Trait | null)[] = [null, 'pack', 'battery'];
const FIRST_WITH_HUNTERS = 2;

const LOWEST_L_MINE_ROW = 4;
const LOWEST_HUNTER_ROW = 5;
/** Nothing that falls this far up can harm the bottom row, so every sector opens with a safe step. */
const LOWEST_OPENING_MARK_ROW = 4;
/** A new player has time to look around. */
const FIRST_LIMIT = 20;
const UPGRADES_OFFERED = 2;

const CELLS = allCells(SECTOR_SIZE);

export function traitOf(seed: string, sector: number): Trait | null {
  if (sector <= TEACHING_TRAITS.length) return TEACHING_TRAITS[sector - 1];
  return Random.fromSeed(`trait ${sector} ${seed}`).pick(TRAITS);
}

function countsOf(sector: number, trait: Trait | null): Record<MineKind | 'hunters' | 'marks', number> {
  return {
    K: 6 + Math.floor(sector / 2) + (trait === 'minefield' ? 6 : 0),
    L: (sector > FIRST_WITH_RAYS ? 3 + Math.floor(sector / 3) : 0) + (trait === 'battery' ? 3 : 0),
    hunters: (sector > FIRST_WITH_HUNTERS ? 1 + Math.floor((6 * sector) / 10) : 0) + (trait === 'pack' ? 2 : 0),
    marks: 2 + Math.floor(sector / 4) + (trait === 'hail' ? 3 : 0),
  };
}

/** The gate, and a crystal in each quarter of rows 3 to 8. */
function drawGoals(seed: string, sector: number): { gate: Cell; crystals: Cell[] } {
  const random = Random.fromSeed(`goals ${sector} ${seed}`);
  const corners = [
    [3, 1],
    [3, 5],
    [6, 1],
    [6, 5],
  ];
  return {
    gate: [SECTOR_SIZE.height, random.between(1, SECTOR_SIZE.width)],
    crystals: corners.map(([row, column]) => [row + random.below(3), column + random.below(3)]),
  };
}

function cellsWithoutGoals(seed: string, sector: number): Cell[] {
  const { gate, crystals } = drawGoals(seed, sector);
  return CELLS.filter((cell) => ![gate, ...crystals].some((goal) => sameCell(goal, cell)));
}

/** The marks for a position's next move. No cell is marked twice. */
export function drawMarks(seed: string, position: Pick<Position, 'sector' | 'moves' | 'ship'>): Readonly<Cell>[] {
  const { sector, moves } = position;
  const cells = cellsWithoutGoals(seed, sector).filter(([row]) => moves > 0 || row >= LOWEST_OPENING_MARK_ROW);
  const drawn = Random.fromSeed(`marks ${sector} ${moves} ${seed}`)
    .shuffled(cells)
    .slice(0, countsOf(sector, traitOf(seed, sector)).marks);
  const own = ownMark(position);
  return [...own, ...drawn.filter((cell) => !own.some((ship) => sameCell(ship, cell)))];
}

export function openSector(
  seed: string,
  sector: number,
  { hull, fittings, score }: Pick<Position, 'hull' | 'fittings' | 'score'>,
): Position {
  const counts = countsOf(sector, traitOf(seed, sector));
  let free = Random.fromSeed(`threats ${sector} ${seed}`)
    .shuffled(cellsWithoutGoals(seed, sector))
    .filter((cell) => stepsBetween(cell, START) > 1);
  const take = (count: number, lowestRow: number): Cell[] => {
    const taken = free.filter(([row]) => row >= lowestRow).slice(0, count);
    free = free.filter((cell) => !taken.includes(cell));
    return taken;
  };
  const mines = CELLS.map((): MineKind | null => null);
  // K-mines come first, or they would gather in the low rows that the others leave.
  for (const cell of take(counts.K, 1)) mines[indexOf(SECTOR_SIZE, cell)] = 'K';
  const hunters = take(counts.hunters, LOWEST_HUNTER_ROW);
  for (const cell of take(counts.L, LOWEST_L_MINE_ROW)) mines[indexOf(SECTOR_SIZE, cell)] = 'L';
  return {
    sector,
    moves: 0,
    limit: (sector === 1 ? FIRST_LIMIT : 14 - Math.floor(sector / 4)) + fittings.stormDelay,
    ship: START,
    hull,
    energy: fittings.tank - fittings.openingShortfall,
    fittings,
    ...drawGoals(seed, sector),
    mines,
    hunters,
    marked: drawMarks(seed, { sector, moves: 0, ship: START }),
    score,
    exit: null,
  };
}

/** After a sector: two upgrades that the ship lacks, and a repair. */
export function drawOffers(seed: string, sector: number, owned: readonly Upgrade[]): Offer[] {
  const lacking = Random.fromSeed(`offers ${sector} ${seed}`)
    .shuffled(UPGRADES)
    .filter((upgrade) => !owned.includes(upgrade));
  return [...lacking.slice(0, UPGRADES_OFFERED), 'repair'];
}
