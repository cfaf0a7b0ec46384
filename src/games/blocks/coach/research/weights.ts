import { clamp } from '../../../../core/maths.ts';
import { countBits } from '../columns.ts';
import type tuned from '../weights/research.json';

/** A weight that is left out is 0. `judge.ts` says what each one weighs. */
export type ResearchWeights = Partial<typeof tuned>;

// The papers count the changes between filled and empty up each column. Each gap makes two.
export const DELLACHERIE: ResearchWeights = {
  landing: -1,
  eroded: 1,
  rowTransitions: -1,
  gaps: -2,
  holes: -4,
  wells: -1,
};

/** From Gabillon, Ghavamzadeh and Scherrer (2013). Their pattern diversity counts every kind of seat alike. */
export const DT_10: ResearchWeights = {
  landing: -2.18,
  eroded: 2.42,
  rowTransitions: -2.17,
  gaps: -6.62,
  holes: 0.95,
  wells: -2.22,
  cover: -0.81,
  holeRows: -9.65,
  flatSeat: 1.27,
  lowSeats: 1.27,
  highSeats: 1.27,
};

/** Ratings are whole numbers of hundredths, so ties are exact and the order of adding changes nothing. */
export const POINT = 100;

/** The order is the kernel's. Those from `wellCells` on, and the tables, are beyond Dellacherie's six features. */
export const FACTORS = [
  'landing',
  'eroded',
  'rowTransitions',
  'gaps',
  'holes',
  'wells',
  'wellCells',
  'cover',
  'holeRows',
  'coverRows',
  'edges',
] as const;
export const TABLES = ['step', 'edgeStep', 'room', 'leastRoom', 'seats', 'highSeats', 'spareSeats'] as const;

/** Eight entries of 16 bits fill a vector. A board looks up 25, whose sum must fit 16 bits too. */
export const TABLE_SIZE = 8;
const LARGEST_ENTRY = 1300;

/** Weights as a judge uses them. */
export interface Scale {
  factors: Record<(typeof FACTORS)[number], number>;
  tables: Record<(typeof TABLES)[number], Int16Array>;
  hasOnlySixFeatures: boolean;
}

function tableOf(entry: (index: number) => number | undefined): Int16Array {
  return Int16Array.from({ length: TABLE_SIZE }, (_, index) =>
    clamp(Math.round(POINT * (entry(index) ?? 0)), -LARGEST_ENTRY, LARGEST_ENTRY),
  );
}

function tablesOf(weights: ResearchWeights): Scale['tables'] {
  const { flatSeat = 0, lowSeats = 0, anyLowSeat = 0, highSeats = 0, spareFlatSeat = 0, spareLowSeats = 0 } = weights;
  const { stepOfOne, stepOfTwo, stepOfThree, stepOfFour = 0, stepBeyond = 0 } = weights;
  const steps = [0, stepOfOne, stepOfTwo, stepOfThree];
  const lowerEdges = [weights.edgeFourLower, weights.edgeThreeLower, weights.edgeTwoLower, weights.edgeOneLower];
  const edges = [...lowerEdges, 0, weights.edgeOneHigher, weights.edgeTwoHigher, weights.edgeThreeHigher];
  const rooms = [weights.noRoom, weights.roomForOne, weights.roomForTwo, weights.roomForThree, weights.roomForFour];
  const leastRooms = [weights.peakAtTop, weights.peakOneBelow, weights.peakTwoBelow, weights.peakThreeBelow];
  return {
    step: tableOf((size) => (size < 4 ? steps[size] : stepOfFour + stepBeyond * (size - 4))),
    edgeStep: tableOf((index) => edges[index]),
    room: tableOf((rows) => rooms[rows]),
    leastRoom: tableOf((rows) => leastRooms[rows]),
    seats: tableOf((set) => flatSeat * (set & 1) + lowSeats * countBits(set >> 1) + (set > 1 ? anyLowSeat : 0)),
    highSeats: tableOf((set) => highSeats * countBits(set)),
    spareSeats: tableOf((set) => spareFlatSeat * (set & 1) + spareLowSeats * countBits(set >> 1)),
  };
}

export function scaleOf(weights: ResearchWeights): Scale {
  // A landing is measured in half rows.
  const pairs = FACTORS.map((name) => [
    name,
    Math.round((POINT * (weights[name] ?? 0)) / (name === 'landing' ? 2 : 1)),
  ]);
  return {
    factors: Object.fromEntries(pairs),
    tables: tablesOf(weights),
    hasOnlySixFeatures: Object.keys(weights).every((name) => name in DELLACHERIE),
  };
}
