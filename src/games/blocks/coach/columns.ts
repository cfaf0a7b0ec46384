// Searches keep a well as one whole number per column, in which bit y is set if row y is filled.

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The empty cells that have a filled one somewhere above. */
export function holesIn(column: number): number {
  return ~column & ((1 << heightOf(column)) - 1);
}

/** How many filled cells lie above the lowest hole. */
export function coverIn(column: number): number {
  return countBits(column & (column + 1));
}

/** The column once the rows set in `rows` have vanished. */
export function withoutRows(column: number, rows: number): number {
  let result = column;
  for (let left = rows; left !== 0; ) {
    const below = (1 << (heightOf(left) - 1)) - 1;
    result = (result & below) | ((result >> 1) & ~below);
    left &= below;
  }
  return result;
}

/** Each empty cell between two filled ones counts itself and the unbroken run of empty cells below it. */
export function wellsIn(left: number, column: number, right: number): number {
  let total = 0;
  for (let cells = left & right & ~column; cells !== 0; cells = (cells >> 1) & ~column) total += countBits(cells);
  return total;
}
