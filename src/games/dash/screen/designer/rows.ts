const LEAST_ACROSS = 4;
/** A row gives up this many places at most, so that the last row has company. */
const MOST_GIVEN_UP = 3;

/** How many places go in a row, of the `most` that fit, so that the last is not just the flag and the add button. */
export function placesAcross(places: number, most: number): number {
  const widest = Math.max(LEAST_ACROSS, most);
  if (places <= widest) return widest;
  for (let across = widest; across >= Math.max(LEAST_ACROSS, widest - MOST_GIVEN_UP); across--) {
    if ((places - 1) % across >= 2) return across;
  }
  return widest;
}
