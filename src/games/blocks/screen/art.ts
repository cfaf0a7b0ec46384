import { Random } from '../../../core/random.ts';
import {
  alpha,
  type Brush,
  glow,
  INK,
  linear,
  mix,
  type Painter,
  polygon,
  radial,
  TURN,
  withHalo,
} from '../../../engine/paint.ts';
import { KINDS, type Kind, SHAPES, type Shape } from '../rules/pieces.ts';

export const CYAN = '#3dd9f5';
export const GOLD = '#ffd66b';
export const WHITE = '#ffffff';

/** By a cell's letter. `#` is also what every cell turns to when the game is lost, and `=` is solid. */
export const COLOURS: Record<string, string> = {
  I: '#25d0f2',
  O: '#ffcf33',
  T: '#b862ff',
  S: '#4ddb62',
  Z: '#ff4d6d',
  J: '#4478ff',
  L: '#ff8f2e',
  '#': '#666c8f',
  '=': '#2b2e48',
};

// Strokes in a cell of size 1, for players who cannot go by colour.
// biome-ignore format: a table
const MARKS: Record<string, number[][][] | undefined> = {
  I: [[[0.32, 0.5], [0.68, 0.5]]],
  O: [[[0.36, 0.36], [0.64, 0.36], [0.64, 0.64], [0.36, 0.64], [0.36, 0.36]]],
  T: [[[0.5, 0.34], [0.67, 0.64], [0.33, 0.64], [0.5, 0.34]]],
  S: [[[0.34, 0.66], [0.66, 0.34]]],
  Z: [[[0.35, 0.35], [0.65, 0.65]], [[0.35, 0.65], [0.65, 0.35]]],
  J: [[[0.39, 0.34], [0.39, 0.66]], [[0.61, 0.34], [0.61, 0.66]]],
  L: [[[0.47, 0.5], [0.5, 0.47], [0.53, 0.5], [0.5, 0.53], [0.47, 0.5]]],
};

const RIM = 0.025;
const BEVEL = 0.19;

function fill(brush: Brush, points: number[][], style: string | CanvasGradient): void {
  polygon(brush, points);
  brush.fillStyle = style;
  brush.fill();
}

/** A cut gem, lit from the top left, with its corner at (x, y). */
export function paintGem(brush: Brush, letter: string, x: number, y: number, size: number, marked = false): void {
  const colour = COLOURS[letter];
  const light = (share: number): string => mix(colour, WHITE, share);
  const dark = (share: number): string => mix(colour, '#0a0730', share);
  const [near, far] = [BEVEL, 1 - BEVEL];
  brush.save();
  brush.translate(x, y);
  brush.scale(size, size);
  brush.beginPath();
  brush.roundRect(RIM, RIM, 1 - 2 * RIM, 1 - 2 * RIM, 0.12);
  brush.fillStyle = colour;
  brush.fill();
  brush.clip();
  // biome-ignore format: a table
  const facets: [number[][], string, string][] = [
    [[[0, 0], [1, 0], [far, near], [near, near]], light(0.7), light(0.3)],
    [[[0, 0], [near, near], [near, far], [0, 1]], light(0.4), dark(0.05)],
    [[[1, 0], [1, 1], [far, far], [far, near]], dark(0.1), dark(0.38)],
    [[[0, 1], [near, far], [far, far], [1, 1]], dark(0.35), dark(0.58)],
    [[[near, near], [far, near], [far, far], [near, far]], dark(0.24), light(0.16)],
  ];
  for (const [points, from, to] of facets) {
    fill(
      brush,
      points,
      linear(brush, 0.1, 0.1, 0.9, 0.9, [
        [0, from],
        [1, to],
      ]),
    );
  }
  fill(
    brush,
    [
      [near, near],
      [0.66, near],
      [near, 0.66],
    ],
    alpha(WHITE, 0.13),
  );
  glow(brush, 0.66, 0.7, 0.36, light(0.55), 0.5);
  glow(brush, near, near, 0.17, WHITE, 0.95);
  brush.lineWidth = 0.11;
  brush.strokeStyle = alpha(INK, 0.8);
  for (const stroke of (marked && MARKS[letter]) || []) {
    brush.beginPath();
    for (const [atX, atY] of stroke) brush.lineTo(atX, atY);
    brush.stroke();
  }
  brush.restore();
}

/** A hollow cell, for where a piece would land. */
export function paintGhost(brush: Brush, colour: string, x: number, y: number, size: number): void {
  brush.beginPath();
  brush.roundRect(x + size * 0.09, y + size * 0.09, size * 0.82, size * 0.82, size * 0.1);
  brush.fillStyle = alpha(colour, 0.15);
  brush.fill();
  brush.lineWidth = Math.max(1.5, size * 0.06);
  brush.strokeStyle = alpha(colour, 0.72);
  brush.stroke();
}

/** A shape's cells from its top left, with y downward as on a canvas, and its size. */
export function trimmed(shape: Shape): { cells: number[][]; across: number; down: number } {
  const left = Math.min(...shape.map(([x]) => x));
  const top = Math.max(...shape.map(([, y]) => y));
  const cells = shape.map(([x, y]) => [x - left, top - y]);
  return { cells, across: 1 + Math.max(...cells.map(([x]) => x)), down: 1 + Math.max(...cells.map(([, y]) => y)) };
}

/** A whole piece around the origin. */
export function paintPiece(brush: Brush, kind: Kind, size: number, letter: string = kind, marked = false): void {
  const { cells, across, down } = trimmed(SHAPES[kind][0]);
  for (const [x, y] of cells) paintGem(brush, letter, (x - across / 2) * size, (y - down / 2) * size, size, marked);
}

/** Begins a path along the outer edges of some cells. */
export function traceOutline(brush: Brush, cells: readonly number[][], size: number): void {
  const has = (x: number, y: number): boolean => cells.some((cell) => cell[0] === x && cell[1] === y);
  const edge = (x: number, y: number, dx: number, dy: number): void => {
    brush.moveTo(x * size, y * size);
    brush.lineTo((x + dx) * size, (y + dy) * size);
  };
  brush.beginPath();
  for (const [x, y] of cells) {
    if (!has(x, y - 1)) edge(x, y, 1, 0);
    if (!has(x, y + 1)) edge(x, y + 1, 1, 0);
    if (!has(x - 1, y)) edge(x, y, 0, 1);
    if (!has(x + 1, y)) edge(x + 1, y, 0, 1);
  }
}

/** Towers of cells with a few lit, as a city looks from far off. */
function paintSkyline(brush: Brush, width: number, height: number, unit: number, tallest: number, body: string): void {
  const random = Random.fromSeed(`skyline ${tallest}`);
  for (let x = -unit / 2; x < width; ) {
    const across = random.between(2, 4);
    const fromMiddle = Math.abs(x / width - 0.5) * 2;
    const floors = Math.round(tallest * (0.3 + 0.7 * fromMiddle) * (0.45 + 0.55 * random.fraction()));
    const top = height - floors * unit;
    brush.fillStyle = linear(brush, 0, top, 0, height, [
      [0, body],
      [1, mix(body, INK, 0.6)],
    ]);
    brush.fillRect(x, top, across * unit + 1, floors * unit);
    brush.fillRect(x + random.below(across) * unit, top - unit, unit, unit + 1);
    for (let lit = 0; lit < (floors * across) / 7; lit++) {
      brush.fillStyle = alpha(COLOURS[random.pick('IIIJJTO')], 0.08 + 0.3 * random.fraction() ** 2);
      const [atX, atY] = [x + random.below(across) * unit, top + random.below(floors) * unit];
      brush.fillRect(atX + unit * 0.25, atY + unit * 0.25, unit * 0.5, unit * 0.5);
    }
    x += across * unit;
  }
}

/** A night city built of cells, under pieces that hang in the sky like signs. */
export const paintNight: Painter = (brush, width, height) => {
  const random = Random.fromSeed('night');
  const span = Math.max(width, height);
  brush.fillStyle = linear(brush, 0, 0, 0, height, [
    [0, '#090b1c'],
    [0.55, '#10173a'],
    [1, '#15386a'],
  ]);
  brush.fillRect(0, 0, width, height);
  glow(brush, width * 0.12, height * 0.95, span * 0.5, '#7a3cff', 0.3);
  glow(brush, width * 0.86, height * 0.95, span * 0.5, CYAN, 0.28);
  for (let star = 0; star < (width * height) / 7000; star++) {
    const size = 1 + random.fraction() ** 3 * 1.6;
    brush.fillStyle = alpha('#cfe6ff', 0.1 + 0.45 * random.fraction());
    brush.fillRect(random.fraction() * width, random.fraction() ** 1.5 * height * 0.8, size, size);
  }
  // An upright screen has no sky to spare beside the well.
  (width > height ? KINDS : []).forEach((kind, index) => {
    const size = span * (0.011 + 0.006 * random.fraction());
    const fromEdge = (index % 4 < 2 ? 0.06 : 0.16) + 0.02 * random.fraction();
    brush.save();
    brush.translate(width * (index % 2 ? fromEdge : 1 - fromEdge), height * (0.17 + 0.058 * index));
    brush.rotate(random.fraction() * TURN);
    traceOutline(brush, trimmed(SHAPES[kind][0]).cells, size);
    brush.lineWidth = 2;
    brush.strokeStyle = alpha(COLOURS[kind], 0.26);
    withHalo(brush, COLOURS[kind], size / 2, () => brush.stroke());
    brush.restore();
  });
  const unit = Math.max(7, Math.round(height / 60));
  paintSkyline(brush, width, height, unit, 27, '#172552');
  paintSkyline(brush, width, height, Math.round(unit * 1.6), 10, '#0e1433');
  brush.fillStyle = radial(brush, width / 2, height / 2, span * 0.75, [
    [0.5, alpha(INK, 0)],
    [1, alpha(INK, 0.55)],
  ]);
  brush.fillRect(0, 0, width, height);
};
