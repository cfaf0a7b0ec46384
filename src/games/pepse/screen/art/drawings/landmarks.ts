// Landmarks are about 300 high. Their tones are shade, body, light and trim, then the windows, and then any more of their own.
import type { LandmarkKind } from '../../scenery/landmarks.ts';
import { box, type Drawing, doorway, each, oval, type Part } from './drawing.ts';

export interface LandmarkArt {
  drawing: Drawing;
  tones: string;
  /** The height of the light that it shows at night, or of the hub of its sails. */
  lamp?: number;
  hub?: number;
}

export const SAIL: Drawing = [
  [2, 'M3 26V128H30V34z'],
  [0, `${box(0, -6, 5, 140) + each([50, 76, 102], (y) => box(16, y, 28, 2))}`],
];

function battlements(x: number, y: number, width: number): string {
  return box(x, y, width, 12) + each([-1, 0, 1], (place) => box(x + place * width * 0.39, y + 11, width * 0.22, 12));
}

function storey(y: number, width: number): Part[] {
  const [half, eave] = [width / 2, width / 2 + 38];
  return [
    [2, box(0, y, width, 52)],
    [3, each([-half, half], (x) => box(x, y, 8, 52))],
    [4, doorway(0, y + 6, 20, 30)],
    [
      0,
      `M${-eave} ${y + 56}Q${-half} ${y + 50} ${20 - half} ${y + 74}H${half - 20}Q${half} ${y + 50} ${eave} ${y + 56}Q${eave - 12} ${y + 42} ${half} ${y + 42}H${-half}Q${12 - eave} ${y + 42} ${-eave} ${y + 56}z`,
    ],
  ];
}

function rib(x: number, height: number): string {
  return `M${x} 0C${x - 46} ${height * 0.4} ${x - 30} ${height * 0.9} ${x + 14} ${height}l4-13C${x - 14} ${height * 0.8} ${x - 26} ${height * 0.4} ${x + 13} 0z`;
}

export const LANDMARKS: Record<LandmarkKind, LandmarkArt> = {
  windmill: {
    drawing: [
      [2, 'M-54 0L-32 180H32L54 0z'],
      [1, 'M22 0L14 180H32L54 0z'],
      [3, 'M-42 176Q-34 222 0 232Q34 222 42 176z'],
      [0, doorway(-6, 0, 26, 46) + box(0, 66, 124, 6)],
      [4, doorway(-6, 88, 14, 24) + doorway(-5, 132, 12, 20)],
    ],
    tones: '#5c3c38 #d8c0a4 #fff4e0 #d8503c',
    hub: 196,
  },
  stones: {
    drawing: [
      [0, 'M-112 0L-108 116L-82 122L-76 0zM84 0L88 128L112 120L118 0zM-14 0L-12 84L12 88L16 0z'],
      [1, 'M-74 0L-68 190H-28L-24 0zM26 0L30 190H70L78 0zM-170 0L-162 96L-134 108L-124 0zM132 0L142 78L166 70L174 0z'],
      [
        2,
        'M-74 0L-68 190H-54L-58 0zM26 0L30 190H43L41 0zM-170 0L-162 96L-150 101L-154 0zM-90 186L-84 226L80 232L92 190z',
      ],
      [3, 'M-84 226L80 232L83 220Q40 208 10 220Q-40 204-86 214z'],
      [4, each([-44, 54], (x) => `${oval(x, 140, 7)}M${x} 122l-8-16l8-16l8 16z`)],
    ],
    tones: '#666c80 #8c92a0 #c0c4c8 #7fb858',
  },
  treehouse: {
    drawing: [
      [
        3,
        each(
          [
            [-96, 250, 56],
            [96, 256, 60],
            [-44, 300, 62],
            [44, 306, 64],
            [0, 250, 60],
          ],
          ([x, y, radius]) => oval(x, y, radius),
        ),
      ],
      [5, oval(-104, 266, 38) + oval(-50, 320, 40) + oval(30, 328, 38) + oval(96, 276, 32)],
      [0, 'M-70 0Q-26 20-28 170L-96 240L-16 204L0 280L18 204L98 246L28 168Q26 20 74 0z'],
      [2, box(0, 124, 112, 62)],
      [
        1,
        `M-76 180L0 232L76 180z${box(0, 114, 170, 10) + box(58, 0, 3, 114) + box(76, 0, 3, 114) + each([16, 38, 60, 82], (y) => box(67, y, 18, 3))}`,
      ],
      [4, oval(-28, 156, 12) + doorway(22, 124, 24, 44) + doorway(0, 0, 24, 42) + oval(-78, 100, 6)],
    ],
    tones: '#4a3030 #a8503c #e0b880 #3c8850 #7cc060',
    lamp: 150,
  },
  abbey: {
    drawing: [
      [0, 'M60 0V150L92 140L104 112L138 104L150 60L176 44V0H128V60Q128 84 110 96Q92 84 92 60V0z'],
      [1, 'M-70 0V200L0 290L24 258L34 232L56 222L70 190V0H34V80Q34 124 0 144Q-34 124-34 80V0z'],
      [2, 'M-118 0V236L-94 316L-70 236V0z'],
      [4, oval(0, 198, 25) + doorway(-94, 170, 14, 44) + doorway(-94, 90, 14, 44)],
      [1, box(0, 172, 4, 52) + box(0, 196, 52, 4)],
      [
        3,
        oval(-110, 16, 32) +
          oval(-76, 8, 24) +
          oval(62, 190, 17) +
          oval(68, 164, 12) +
          oval(160, 44, 20) +
          oval(-118, 58, 14),
      ],
    ],
    tones: '#66746c #98a494 #c4ccb4 #4f9a58',
    lamp: 198,
  },
  pyramid: {
    drawing: [
      [2, 'M-230 0L0 270L60 0z'],
      [0, 'M60 0L0 270L230 0z'],
      [
        1,
        each([45, 90, 135, 180], (y) => `M${-230 + y * 0.852} ${y}H${60 - y * 0.222}v4H${-226 + y * 0.852}z`) +
          box(-50, 0, 58, 72),
      ],
      [3, 'M-41 222L0 270L41 222z'],
      [4, box(-50, 0, 28, 54)],
    ],
    tones: '#b8683c #dc9c58 #f8d08c #2fb0b8',
    lamp: 250,
  },
  bones: {
    drawing: [
      [
        1,
        each(
          [
            [-122, 130],
            [-76, 180],
            [-28, 208],
            [20, 200],
            [66, 168],
          ],
          ([x, height]) => rib(x + 22, height),
        ),
      ],
      [
        2,
        each(
          [
            [-122, 130],
            [-76, 180],
            [-28, 208],
            [20, 200],
            [66, 168],
          ],
          ([x, height]) => rib(x, height),
        ),
      ],
      [2, 'M-230 0Q-150 130-60 186Q30 250 124 122L112 110Q28 226-52 172Q-140 120-214 0z'],
      [
        2,
        'M100 110Q120 152 168 126Q226 80 252 14L226 20L218 38L208 26L196 48L186 38L172 62Q190 20 224 0H180Q110 40 100 110z',
      ],
      [4, oval(152, 100, 13, 11)],
    ],
    tones: '#a8805c #dcc098 #fff6e0 #fff6e0',
  },
  lighthouse: {
    drawing: [
      [1, box(66, 0, 90, 46)],
      [2, 'M-44 0L-25 240H25L44 0z'],
      [3, 'M-40 50L-36 100H36L40 50zM-32 150L-28 198H28L32 150zM-30 284L0 318L30 284zM30 44L44 72H104L122 44z'],
      [4, box(0, 246, 38, 40) + box(76, 14, 16, 16) + doorway(0, 112, 12, 22)],
      [
        0,
        box(0, 238, 72, 9) +
          box(0, 258, 72, 3) +
          each([-35, -10, 10, 35], (x) => box(x, 246, 3, Math.abs(x) > 20 ? 14 : 40)) +
          doorway(0, 0, 22, 38),
      ],
    ],
    tones: '#34405c #d0d8e4 #fffaf4 #e0484c',
    lamp: 266,
  },
  pagoda: {
    drawing: [
      [1, box(0, 0, 170, 14)],
      ...storey(14, 124),
      ...storey(84, 100),
      ...storey(154, 76),
      ...storey(224, 52),
      [3, box(0, 296, 4, 44) + oval(0, 312, 7)],
    ],
    tones: '#2c4468 #98a4b8 #fff0dc #dc4444',
    lamp: 110,
  },
  observatory: {
    drawing: [
      [0, 'M4 190L108 290L130 266L26 168z'],
      [3, 'M-88 130a88 92 0 0 0 176 0zM98 292L114 306L144 272L128 258z'],
      [0, 'M14 221Q40 190 40 130H64Q64 184 40 212z'],
      [2, box(0, 0, 164, 126) + box(-112, 0, 70, 62)],
      [1, box(58, 0, 48, 126) + box(0, 120, 190, 12) + box(-114, 60, 80, 9)],
      [4, doorway(-46, 60, 16, 34) + doorway(-4, 60, 16, 34) + doorway(-112, 0, 22, 42)],
    ],
    tones: '#2c3454 #98a4c8 #e4e8f8 #d89048',
    lamp: 80,
  },
  castle: {
    drawing: [
      [0, box(0, 0, 230, 96) + battlements(-52, 90, 56) + battlements(58, 90, 56)],
      [1, box(-116, 0, 54, 156) + box(120, 0, 54, 130) + battlements(120, 126, 68)],
      [2, box(0, 0, 76, 226) + box(-130, 0, 26, 156)],
      [1, box(26, 0, 24, 226)],
      [3, `M-52 222L0 316L52 222zM-154 152L-116 224L-78 152zM1 340L42 330L1 318z${box(0, 300, 3, 42)}`],
      [
        4,
        doorway(-4, 166, 16, 32) +
          doorway(-4, 106, 14, 26) +
          doorway(-116, 104, 12, 24) +
          doorway(120, 76, 12, 24) +
          doorway(0, 0, 32, 54),
      ],
    ],
    tones: '#5c6488 #8088ac #c0c8e0 #c03c50',
    lamp: 180,
  },
  arch: {
    drawing: [
      [
        1,
        'M-190 0L-160 70L-164 150L-128 236L-50 286L60 280L136 226L160 130L150 70L186 0H92L100 90L80 176L20 222L-46 214L-88 160L-96 70L-80 0z',
      ],
      [
        0,
        'M92 0L100 90L80 176L20 222L-46 214L24 238L102 192L126 92L122 0zM-96 70L-80 0H-112L-116 74L-104 150L-88 160z',
      ],
      [
        2,
        'M-128 236L-50 286L60 280L136 226L54 262L-46 266zM-161 92L-162 108H-111L-114 92zM124 104L121 120H158L156 104z',
      ],
    ],
    tones: '#7c2c2c #c05838 #f0a870 #f0a870',
  },
  guardian: {
    drawing: [
      [1, 'M-96 0L-84 56L-58 70L-66 250L-48 284H48L66 250L58 70L84 56L96 0z'],
      [
        0,
        `M38 70L44 250L32 284H48L66 250L58 70L84 56L96 0H52zM-50 212H40V190H14L20 132H-2V190H-50z${box(-6, 98, 54, 9)}`,
      ],
      [2, 'M-14 212H2L6 132H-24zM-56 214V228H42V214z'],
      [3, `${box(0, 252, 140, 18)}M-60 268L-72 312L-32 290L0 332L32 290L72 312L60 268z`],
      [4, oval(-33, 186, 11, 6) + oval(25, 186, 9, 6)],
    ],
    tones: '#6c282c #b05038 #e89868 #38a8a0',
    lamp: 186,
  },
};
