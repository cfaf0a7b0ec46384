// Trees are 100 high. Their tones are the bark, and then the leaves from shade to light.
import type { Season } from '../../scenery/geography.ts';
import type { TreeKind } from '../../scenery/looks.ts';
import { type Drawing, each, oval } from './drawing.ts';

export type Leaves = readonly [dark: string, middle: string, bright: string];

const GREEN: Leaves = ['#1f6a58', '#3f9f62', '#b9e07a'];
const FRESH: Leaves = ['#3d8a58', '#7dbf58', '#e0f08c'];
const TEAL: Leaves = ['#22706c', '#45a58a', '#a8e6b4'];
const BLOSSOM: Leaves = ['#b85c8c', '#f09cb8', '#ffe4ec'];
const GOLD: Leaves = ['#b8682f', '#e8a338', '#ffe08a'];
const RUST: Leaves = ['#8a2f38', '#d2583a', '#ffb060'];
const FROST: Leaves = ['#6f8cb0', '#b4cce2', '#ffffff'];
const PINE: Leaves = ['#123f44', '#1f6656', '#5aa874'];
const SNOWY: Leaves = ['#1c3f5c', '#2f6478', '#f4faff'];
const PALM: Leaves = ['#22694f', '#43984f', '#a8d060'];
const SAGE: Leaves = ['#2f5c48', '#55895a', '#a4c078'];

export interface TreeArt {
  drawing: Drawing;
  bark: string;
  leaves: Record<Season, Leaves>;
  /** Its usual height in Expedition, in pixels, and its width against that. */
  height: number;
  width: number;
  /** The crown's half width, bottom and top, to fit it to a walk's tree. A round one is made of clumps there. */
  crown?: readonly [reach: number, bottom: number, top: number];
  /** What such a crown needs there: boughs to bear it, or its leaves kept to a cone. */
  habit?: 'spreading' | 'conical';
}

function seasons(spring: Leaves, summer = spring, autumn = summer, winter = autumn): TreeArt['leaves'] {
  return { spring, summer, autumn, winter };
}

const puffs = (...circles: [x: number, y: number, radius: number][]): string =>
  each(circles, (circle) => oval(...circle));
const pads = (...ovals: [number, number, number, number][]): string => each(ovals, (pad) => oval(...pad));

/** Each tier's hem, half width and tip. */
const TIERS = [
  [12, 26, 50],
  [30, 21, 66],
  [48, 16, 82],
  [66, 11, 100],
];

function conifer(snow: number): Drawing {
  return [
    [0, 'M-3-8V20H3V-8z'],
    ...TIERS.flatMap(([hem, reach, tip]): Drawing => {
      const [waist, edge] = [hem + (tip - hem) * 0.4, hem + (tip - hem) * 0.12];
      const side = `L0 ${tip}Q${reach * 0.35} ${waist} ${reach} ${hem}`;
      const cap = `M${-reach * 0.86} ${edge}Q${-reach * 0.35} ${waist} 0 ${tip}L${reach * snow} ${edge + 5}l${-reach * 0.35} 2l${-reach * 0.25}-6l${-reach * 0.3} 4z`;
      return [
        [1, `M${-reach} ${hem}Q${-reach * 0.35} ${waist} 0 ${tip}${side}Q0 ${hem - 7} ${-reach} ${hem}z`],
        [snow > 0.4 ? 3 : 2, cap],
      ];
    }),
  ];
}

/** From the heart of a palm to a tip. */
function frond([x, y]: number[]): string {
  const [middleX, middleY] = [x * 0.55, 74 + (y - 74) * 0.5];
  return `M0 72Q${middleX} ${middleY + 20} ${x} ${y}Q${middleX} ${middleY + 4} 0 72z`;
}

/** A hanging branch: its x, top and bottom. */
function tress([x, top, bottom]: number[]): string {
  return `M${x - 7} ${top}Q${x - 7 + x / 6} ${(top + bottom) / 2} ${x * 1.12} ${bottom}Q${x + 7 + x / 6} ${(top + bottom) / 2} ${x + 7} ${top}a7 9 0 0 1-14 0z`;
}

export const TREES: Record<TreeKind, TreeArt> = {
  oak: {
    drawing: [
      [1, puffs([-26, 52, 18], [26, 52, 19], [0, 58, 24], [-14, 76, 19], [16, 76, 19])],
      [0, 'M-8-8Q-3 10-4 30L-18 50L-2 38L1 56L4 37L19 49L5 29Q4 10 9-8z'],
      [2, puffs([-27, 59, 14], [-10, 78, 18], [14, 80, 16], [28, 61, 12])],
      [3, puffs([-13, 86, 10], [0, 90, 9], [-31, 65, 7])],
    ],
    bark: '#5c3c38',
    leaves: seasons(BLOSSOM, GREEN, RUST, FROST),
    height: 210,
    width: 0.94,
  },
  poplar: {
    drawing: [
      [0, 'M-2-8V30H2V-8z'],
      [1, 'M0 12C-22 16-15 70 0 100C15 70 22 16 0 12z'],
      [2, 'M-3 18C-20 26-13 72 0 100C7 76 8 34-3 18z'],
      [3, 'M-8 48C-12 60-7 84 0 100C0 80-2 58-8 48z'],
    ],
    bark: '#5c3c38',
    leaves: seasons(FRESH, FRESH, GOLD, FROST),
    height: 250,
    width: 0.36,
  },
  birch: {
    drawing: [
      [1, puffs([-12, 56, 13], [13, 60, 13], [0, 72, 18])],
      [0, 'M-3-8Q0 30-1 44L-10 58L0 49L1 72L2 52L11 62L2 45Q3 20 3-8z'],
      [2, puffs([-12, 66, 10], [1, 84, 14], [14, 71, 9])],
      [3, puffs([-3, 91, 8], [-15, 70, 5])],
    ],
    bark: '#e6e0d2',
    leaves: seasons(FRESH, FRESH, GOLD, FROST),
    height: 220,
    width: 0.56,
  },
  willow: {
    drawing: [
      [
        1,
        oval(0, 72, 38, 24) +
          each(
            [
              [-34, 66, 20],
              [-14, 62, 34],
              [16, 62, 32],
              [35, 66, 22],
            ],
            tress,
          ),
      ],
      [0, 'M-9-8Q0 20-4 44L-14 66L0 52L12 68L5 44Q8 16 8-8z'],
      [
        2,
        each(
          [
            [-29, 78, 28],
            [-17, 87, 44],
            [0, 90, 58],
            [15, 87, 46],
            [28, 79, 30],
          ],
          tress,
        ),
      ],
      [
        3,
        each(
          [
            [-23, 85, 52],
            [-7, 91, 66],
            [9, 91, 72],
          ],
          tress,
        ),
      ],
    ],
    bark: '#4a3f4a',
    leaves: seasons(TEAL, TEAL, GOLD, FROST),
    height: 220,
    width: 0.88,
    crown: [42, 26, 100],
  },
  spruce: {
    drawing: conifer(0.25),
    bark: '#43302f',
    leaves: seasons(PINE, PINE, PINE, SNOWY),
    height: 310,
    width: 0.56,
    crown: [23, 14, 92],
    habit: 'conical',
  },
  fir: {
    drawing: conifer(0.55),
    bark: '#3c3448',
    leaves: seasons(SNOWY),
    height: 220,
    width: 0.56,
    crown: [23, 14, 92],
    habit: 'conical',
  },
  palm: {
    drawing: [
      [0, 'M-16-8Q-14 44-2 74H2Q-8 40-8-8z'],
      [
        1,
        each(
          [
            [-30, 48],
            [32, 47],
            [-16, 46],
            [17, 44],
          ],
          frond,
        ),
      ],
      [
        2,
        each(
          [
            [-42, 64],
            [43, 63],
            [-20, 96],
            [36, 84],
          ],
          frond,
        ),
      ],
      [
        3,
        each(
          [
            [-38, 83],
            [16, 98],
          ],
          frond,
        ),
      ],
      [0, puffs([-3, 69, 3], [3, 68, 3])],
    ],
    bark: '#8a5a3a',
    leaves: seasons(PALM),
    height: 250,
    width: 0.92,
    crown: [38, 56, 104],
  },
  acacia: {
    drawing: [
      [0, 'M-5-8Q-1 20-3 38L-32 66L-2 46L0 84L4 46L34 72L4 37Q3 16 6-8z'],
      [1, pads([-30, 68, 26, 7], [32, 74, 25, 7], [0, 87, 34, 8])],
      [2, pads([-31, 72, 22, 6], [31, 78, 21, 6], [-1, 91, 29, 7])],
      [3, pads([-35, 75, 12, 3], [27, 81, 11, 3], [-7, 95, 16, 3.5])],
    ],
    bark: '#4f2a2c',
    leaves: seasons(SAGE),
    height: 170,
    width: 1.18,
    crown: [52, 56, 100],
    habit: 'spreading',
  },
  saguaro: {
    drawing: [
      [1, 'M-8-8V92a8 8 0 0 0 16 0V58h7q4 0 4 5V78a6 6 0 0 0 12 0V60q0-14-14-14H8V-8z'],
      [2, 'M-8-8V30H-17q-14 0-14 14V64a6 6 0 0 0 12 0V47q0-5 5-5H-8V92a8 8 0 0 0 10 7V-8z'],
      [3, 'M-5 6V92h2V6zM-28 46V65h2V46zM22 62V79h2V62z'],
    ],
    bark: '#4f2a2c',
    leaves: seasons(SAGE),
    height: 150,
    width: 0.66,
  },
};

export const ROOTS: Drawing = [
  [
    0,
    'M-9 0Q-14-22-44-34L-62-52L-40-40L-26-34L-30-62L-19-31L-6-22Q-6-50 4-84Q2-52 6-36L22-60L8-22Q24-34 36-38L54-60L42-36L64-36Q20-26 9 0z',
  ],
];
