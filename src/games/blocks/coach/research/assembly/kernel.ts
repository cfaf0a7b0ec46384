// AssemblyScript. The ratings of `../judge.ts` for a batch of eight drops at once: each drop has one 16-bit lane of
// every vector, and each column of the well has one vector. `../vector-judge.ts` fills in the exported addresses.

const WIDTH = 10;
const VECTOR = 16;
const ROW = WIDTH * VECTOR;
const MOST_BATCHES = 5;

// A batch. By column: the piece's cells as bits, its lowest row and the row above its highest. Then its height.
const CELLS = 0;
const BOTTOMS = ROW;
const TOPS = 2 * ROW;
const PIECE_HEIGHT = 3 * ROW;
const BATCH = PIECE_HEIGHT + VECTOR;

/** Room for the batches of each of the seven pieces. */
export const BATCHES = i32(memory.data(7 * MOST_BATCHES * BATCH, 16));
export const BOARD = i32(memory.data(4 * WIDTH, 16));
/** A vector for each two factors, which alternate in it. */
export const FACTORS = i32(memory.data(6 * VECTOR, 16));
export const TABLES = i32(memory.data(7 * VECTOR, 16));
export const RATINGS = i32(memory.data(2 * MOST_BATCHES * VECTOR, 16));

const STEP = TABLES;
const EDGE_STEP = TABLES + VECTOR;
const ROOM = TABLES + 2 * VECTOR;
const LEAST_ROOM = TABLES + 3 * VECTOR;
const SEATS = TABLES + 4 * VECTOR;
const HIGH_SEATS = TABLES + 5 * VECTOR;
const SPARE_SEATS = TABLES + 6 * VECTOR;
const SEAT_BITS = i32(memory.data<i16>([0b10000, 0b100, 0b1, 0b10, 0b1000, 0, 0, 0], 16));
const POWERS_OF_TWO = i32(memory.data<u8>([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0], 16));
const LANE_NUMBERS = i32(memory.data<i32>([0, 1, 2, 3], 16));

const COLUMNS_BEFORE = i32(memory.data(ROW, 16));
const HEIGHTS_BEFORE = i32(memory.data(ROW, 16));
/** After the drops, with a wall on each side. */
const COLUMNS = i32(memory.data(ROW + 2 * VECTOR, 16)) + VECTOR;
const HEIGHTS = i32(memory.data(ROW, 16));
const WELL_CELLS = i32(memory.data(ROW, 16));

const OVERFLOW = -(1 << 24);
const PLACE_BITS = 6;
const LAST_PLACE = (1 << PLACE_BITS) - 1;

function at(address: i32): v128 {
  return v128.load(address);
}

function all(value: i32): v128 {
  return i16x8.splat(i16(value));
}

/** Counts in each byte. Several such counts can be added before `inLanes` joins the two of each lane. */
function bitsByByte(bits: v128): v128 {
  return i8x16.popcnt(bits);
}

function inLanes(byByte: v128): v128 {
  return i16x8.extadd_pairwise_i8x16_u(byByte);
}

function countBits(bits: v128): v128 {
  return inLanes(bitsByByte(bits));
}

function lookUp(table: i32, index: v128): v128 {
  return i8x16.swizzle(at(table), i16x8.add(i16x8.mul(index, all(0x0202)), all(0x0100)));
}

/** Lanes cannot be shifted by different amounts, but they can be multiplied by these. */
function twoToThe(power: v128): v128 {
  return i8x16.swizzle(at(POWERS_OF_TWO), i16x8.sub(i16x8.mul(power, all(0x0101)), all(0x0800)));
}

function heightOf(column: v128): v128 {
  let filled = v128.or(column, i16x8.shr_u(column, 1));
  filled = v128.or(filled, i16x8.shr_u(filled, 2));
  filled = v128.or(filled, i16x8.shr_u(filled, 4));
  return countBits(v128.or(filled, i16x8.shr_u(filled, 8)));
}

// The ratings of the batch's first four drops, and of its last four.
let firstRatings = i32x4.splat(0);
let lastRatings = i32x4.splat(0);

function weigh(pair: i32, one: v128, other: v128): void {
  const factors = at(FACTORS + pair * VECTOR);
  const first = i16x8.shuffle(one, other, 0, 8, 1, 9, 2, 10, 3, 11);
  const last = i16x8.shuffle(one, other, 4, 12, 5, 13, 6, 14, 7, 15);
  firstRatings = i32x4.add(firstRatings, i32x4.dot_i16x8_s(first, factors));
  lastRatings = i32x4.add(lastRatings, i32x4.dot_i16x8_s(last, factors));
}

// Engines unroll loops only in part, so what every batch needs is spelt out for the five pairs of columns.
const PAIR = 2 * VECTOR;

function restOfPair(batch: i32, pair: i32): v128 {
  const x = pair * PAIR;
  const one = i16x8.sub(at(HEIGHTS_BEFORE + x), at(batch + BOTTOMS + x));
  return i16x8.max_s(one, i16x8.sub(at(HEIGHTS_BEFORE + x + VECTOR), at(batch + BOTTOMS + x + VECTOR)));
}

function restingRow(batch: i32): v128 {
  const left = i16x8.max_s(restOfPair(batch, 0), restOfPair(batch, 1));
  const right = i16x8.max_s(restOfPair(batch, 2), restOfPair(batch, 3));
  return i16x8.max_s(i16x8.max_s(left, right), i16x8.max_s(restOfPair(batch, 4), all(0)));
}

function placeInColumn(batch: i32, x: i32, y: v128, lift: v128): v128 {
  const column = v128.or(at(COLUMNS_BEFORE + x), i16x8.mul(at(batch + CELLS + x), lift));
  v128.store(COLUMNS + x, column);
  v128.store(HEIGHTS + x, i16x8.max_s(at(HEIGHTS_BEFORE + x), i16x8.add(y, at(batch + TOPS + x))));
  return column;
}

function placeInPair(batch: i32, pair: i32, y: v128, lift: v128): v128 {
  return v128.and(placeInColumn(batch, pair * PAIR, y, lift), placeInColumn(batch, pair * PAIR + VECTOR, y, lift));
}

/** Puts the pieces in at row `y`, and gives the rows that are then full. */
function place(batch: i32, y: v128, fits: v128): v128 {
  const lift = v128.and(twoToThe(y), fits);
  const left = inline.always(v128.and(placeInPair(batch, 0, y, lift), placeInPair(batch, 1, y, lift)));
  const right = inline.always(v128.and(placeInPair(batch, 2, y, lift), placeInPair(batch, 3, y, lift)));
  return v128.and(v128.and(left, right), v128.and(inline.always(placeInPair(batch, 4, y, lift)), fits));
}

/** Removes the full rows, and gives how many of the piece's own cells were in them. */
function clearRows(full: v128): v128 {
  for (let left = full; v128.any_true(left); ) {
    const below = v128.andnot(i16x8.sub(left, all(1)), left);
    for (let x = 0; x < ROW; x += VECTOR) {
      v128.store(COLUMNS + x, v128.bitselect(at(COLUMNS + x), i16x8.shr_u(at(COLUMNS + x), 1), below));
    }
    left = v128.andnot(i16x8.shr_u(left, 1), below);
  }
  let ownCells = all(0);
  for (let x = 0; x < ROW; x += VECTOR) {
    v128.store(HEIGHTS + x, heightOf(at(COLUMNS + x)));
    ownCells = i8x16.add(ownCells, bitsByByte(v128.andnot(full, at(COLUMNS_BEFORE + x))));
  }
  return inLanes(ownCells);
}

/** Adds five counts by byte. */
function total(a: v128, b: v128, c: v128, d: v128, e: v128): v128 {
  return inLanes(i8x16.add(i8x16.add(i8x16.add(a, b), i8x16.add(c, d)), e));
}

/** Two neighbours never both begin a run of empty cells in one row, so they are counted together. */
function runsIn(pair: i32): v128 {
  const x = COLUMNS + pair * PAIR;
  return bitsByByte(v128.or(v128.andnot(at(x - VECTOR), at(x)), v128.andnot(at(x), at(x + VECTOR))));
}

function rowTransitions(): v128 {
  return i16x8.shl(i16x8.sub(total(runsIn(0), runsIn(1), runsIn(2), runsIn(3), runsIn(4)), all(16)), 1);
}

function gapsIn(pair: i32): v128 {
  const one = at(COLUMNS + pair * PAIR);
  const other = at(COLUMNS + pair * PAIR + VECTOR);
  const inOne = bitsByByte(v128.andnot(i16x8.shr_u(one, 1), one));
  return i8x16.add(inOne, bitsByByte(v128.andnot(i16x8.shr_u(other, 1), other)));
}

function heightsIn(pair: i32): v128 {
  return i16x8.add(at(HEIGHTS + pair * PAIR), at(HEIGHTS + pair * PAIR + VECTOR));
}

/** Notes those of the cells that are empty. Two neighbours never have a well cell in the same row. */
function noteWellCells(pair: i32, inOne: v128, inOther: v128): v128 {
  const one = v128.andnot(inOne, at(COLUMNS + pair * PAIR));
  const other = v128.andnot(inOther, at(COLUMNS + pair * PAIR + VECTOR));
  v128.store(WELL_CELLS + pair * PAIR, one);
  v128.store(WELL_CELLS + pair * PAIR + VECTOR, other);
  return v128.or(one, other);
}

/** A well cell is an empty one between two filled ones. */
function wellCellsIn(pair: i32): v128 {
  const x = COLUMNS + pair * PAIR;
  return bitsByByte(noteWellCells(pair, v128.and(at(x - VECTOR), at(x + VECTOR)), v128.and(at(x), at(x + PAIR))));
}

function sinkWellCells(pair: i32): v128 {
  const x = WELL_CELLS + pair * PAIR;
  return noteWellCells(pair, i16x8.shr_u(at(x), 1), i16x8.shr_u(at(x + VECTOR), 1));
}

/** Lets the well cells sink a row at a time, and counts the empty cells that they pass. */
function depthUnderWellCells(): v128 {
  let depth = all(0);
  while (true) {
    const a = sinkWellCells(0);
    const b = sinkWellCells(1);
    const c = sinkWellCells(2);
    const d = sinkWellCells(3);
    const e = sinkWellCells(4);
    if (!v128.any_true(v128.or(v128.or(v128.or(a, b), v128.or(c, d)), e))) return depth;
    depth = i16x8.add(depth, total(bitsByByte(a), bitsByByte(b), bitsByByte(c), bitsByByte(d), bitsByByte(e)));
  }
}

function weighCover(wellCells: v128): void {
  let cover = all(0);
  let coverRows = all(0);
  let holeRows = all(0);
  for (let x = 0; x < ROW; x += VECTOR) {
    const column = at(COLUMNS + x);
    const covering = v128.and(column, i16x8.add(column, all(1)));
    cover = i8x16.add(cover, bitsByByte(covering));
    coverRows = v128.or(coverRows, covering);
    holeRows = v128.or(holeRows, v128.andnot(i16x8.sub(twoToThe(at(HEIGHTS + x)), all(1)), column));
  }
  weigh(3, wellCells, inLanes(cover));
  weigh(4, countBits(holeRows), countBits(v128.andnot(coverRows, holeRows)));
}

function edgeStep(edge: v128, inner: v128): v128 {
  return lookUp(EDGE_STEP, i16x8.min_s(i16x8.sub_sat_u(i16x8.add(edge, all(4)), inner), all(7)));
}

function weighSkyline(height: v128): void {
  const left = at(HEIGHTS);
  const right = at(HEIGHTS + ROW - VECTOR);
  let points = i16x8.add(edgeStep(left, at(HEIGHTS + VECTOR)), edgeStep(right, at(HEIGHTS + ROW - 2 * VECTOR)));
  let leastRoom = all(7);
  for (let x = HEIGHTS; x < HEIGHTS + ROW; x += VECTOR) {
    const room = i16x8.min_s(i16x8.sub(height, at(x)), all(7));
    leastRoom = i16x8.min_s(leastRoom, room);
    points = i16x8.add(points, lookUp(ROOM, room));
  }
  let seats = all(0);
  let spareSeats = all(0);
  for (let x = HEIGHTS + VECTOR; x < HEIGHTS + ROW; x += VECTOR) {
    const step = i16x8.sub(at(x), at(x - VECTOR));
    const seat = lookUp(SEAT_BITS, i16x8.min_u(i16x8.add(step, all(2)), all(7)));
    points = i16x8.add(points, lookUp(STEP, i16x8.min_s(i16x8.abs(step), all(7))));
    spareSeats = v128.or(spareSeats, v128.and(seats, seat));
    seats = v128.or(seats, seat);
  }
  points = i16x8.add(points, lookUp(LEAST_ROOM, leastRoom));
  points = i16x8.add(points, lookUp(SEATS, v128.and(seats, all(0b111))));
  points = i16x8.add(points, lookUp(HIGH_SEATS, i16x8.shr_u(seats, 3)));
  points = i16x8.add(points, lookUp(SPARE_SEATS, v128.and(spareSeats, all(0b111))));
  weigh(5, i16x8.add(left, right), points);
}

/** `cells` is how many the well holds with the piece in it. */
function rateBatch(batch: i32, cells: v128, height: v128, hasOnlySixFeatures: bool): void {
  const y = restingRow(batch);
  const top = i16x8.add(y, at(batch + PIECE_HEIGHT));
  const fits = i16x8.le_s(top, height);
  const full = place(batch, y, fits);
  let eroded = all(0);
  let cellsLeft = cells;
  if (v128.any_true(full)) {
    const cleared = countBits(full);
    eroded = i16x8.mul(cleared, clearRows(full));
    cellsLeft = i16x8.sub(cells, i16x8.mul(cleared, all(WIDTH)));
  }
  firstRatings = i32x4.splat(0);
  lastRatings = i32x4.splat(0);
  weigh(0, i16x8.sub(i16x8.add(y, top), all(1)), eroded);
  weigh(1, rowTransitions(), total(gapsIn(0), gapsIn(1), gapsIn(2), gapsIn(3), gapsIn(4)));
  const wellCells = total(wellCellsIn(0), wellCellsIn(1), wellCellsIn(2), wellCellsIn(3), wellCellsIn(4));
  const heights = total(heightsIn(0), heightsIn(1), heightsIn(2), heightsIn(3), heightsIn(4));
  weigh(2, i16x8.sub(heights, cellsLeft), i16x8.add(wellCells, depthUnderWellCells()));
  if (!hasOnlySixFeatures) {
    weighCover(wellCells);
    weighSkyline(height);
  }
  firstRatings = v128.bitselect(firstRatings, i32x4.splat(OVERFLOW), i32x4.extend_low_i16x8_s(fits));
  lastRatings = v128.bitselect(lastRatings, i32x4.splat(OVERFLOW), i32x4.extend_high_i16x8_s(fits));
}

/** Ratings with their places in the low bits, so that the greatest is the best and the first of its equals. */
function ranked(ratings: v128, firstPlace: i32): v128 {
  return v128.or(i32x4.shl(ratings, PLACE_BITS), i32x4.sub(i32x4.splat(LAST_PLACE - firstPlace), at(LANE_NUMBERS)));
}

function greatest(values: v128): i32 {
  const pairs = i32x4.max_s(values, i32x4.shuffle(values, values, 2, 3, 0, 1));
  return max(i32x4.extract_lane(pairs, 0), i32x4.extract_lane(pairs, 1));
}

/** Rates the drops into `BOARD`, none of which may end above row 15. Gives the place of the best, or -1. */
export function rateDrops(kind: i32, drops: i32, height: i32, hasOnlySixFeatures: bool): i32 {
  let cells = 4;
  for (let x = 0; x < WIDTH; x++) {
    const column = load<i32>(BOARD + 4 * x);
    v128.store(COLUMNS_BEFORE + x * VECTOR, all(column));
    v128.store(HEIGHTS_BEFORE + x * VECTOR, all(32 - clz(column)));
    cells += popcnt(column);
  }
  v128.store(COLUMNS - VECTOR, all(-1));
  v128.store(COLUMNS + ROW, all(-1));
  let best = i32x4.splat(OVERFLOW << PLACE_BITS);
  let batch = BATCHES + kind * MOST_BATCHES * BATCH;
  for (let first = 0; first < drops; first += 8) {
    rateBatch(batch, all(cells), all(height), hasOnlySixFeatures);
    v128.store(RATINGS + 4 * first, firstRatings);
    v128.store(RATINGS + 4 * first + VECTOR, lastRatings);
    best = i32x4.max_s(best, i32x4.max_s(ranked(firstRatings, first), ranked(lastRatings, first + 4)));
    batch += BATCH;
  }
  const winner = greatest(best);
  return winner >> PLACE_BITS === OVERFLOW ? -1 : LAST_PLACE - (winner & LAST_PLACE);
}
