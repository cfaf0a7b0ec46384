import {
  alpha,
  type Brush,
  disc,
  glow,
  linear,
  mix,
  polygon,
  radial,
  starPoints,
  TURN,
} from '../../../engine/paint.ts';
import type { Board } from '../rules/grid.ts';
import { BOMB, EMPTY, INDESTRUCTIBLE, LIGHTNING, STAR } from '../rules/kinds.ts';

export const PINK = '#ff6fae';
export const GOLD = '#ffd66b';
const DEEP = '#0a0c2a';

export const HUES: Record<string, string> = {
  b: '#3d7bff',
  g: '#35cf62',
  o: '#ff9526',
  r: '#f73b57',
  p: '#a95cff',
  y: '#ffe03d',
  c: '#35e0e8',
  w: '#e9edfb',
  [BOMB]: '#ff7a3c',
  [LIGHTNING]: '#9fe8ff',
  [STAR]: GOLD,
  [INDESTRUCTIBLE]: '#8792ad',
};

const shape = (brush: Brush, corners: number[]): void =>
  polygon(
    brush,
    corners.flatMap((x, at) => (at % 2 ? [] : [[x, corners[at + 1]]])),
  );

/** Each colour's inner mark, as a path in a bubble of radius 1. */
const MARKS: Record<string, (brush: Brush) => void> = {
  b: (brush) => {
    brush.moveTo(0, -0.48);
    brush.arc(0, 0.12, 0.31, -0.5, Math.PI + 0.5);
  },
  g: (brush) => shape(brush, [0, -0.4, 0.39, 0.29, -0.39, 0.29]),
  o: (brush) => brush.rect(-0.29, -0.29, 0.58, 0.58),
  r: (brush) => {
    brush.moveTo(0, 0.42);
    brush.arc(-0.19, -0.11, 0.21, 2.4, -0.4);
    brush.arc(0.19, -0.11, 0.21, Math.PI + 0.4, 0.74);
  },
  p: (brush) => shape(brush, [0, -0.46, 0.33, 0, 0, 0.46, -0.33, 0]),
  y: (brush) => {
    brush.arc(0, 0, 0.4, -1.5, 0.2, true);
    brush.arc(0.2, -0.15, 0.29, 0.9, -2.1);
  },
  c: (brush) => {
    brush.rect(-0.38, -0.08, 0.76, 0.16);
    brush.rect(-0.08, -0.38, 0.16, 0.76);
  },
  w: (brush) => {
    brush.arc(0, 0, 0.37, 0, TURN);
    brush.moveTo(0.24, 0);
    brush.arc(0, 0, 0.24, 0, TURN, true);
  },
};

/** Fills the current path, with its corners rounded. */
function fillSoftly(brush: Brush, style: string | CanvasGradient, rounding = 0.1): void {
  brush.closePath();
  brush.fillStyle = style;
  brush.strokeStyle = style;
  brush.lineWidth = rounding;
  brush.fill();
  brush.stroke();
}

function sphere(brush: Brush, hue: string): void {
  const body = radial(brush, -0.2, -0.3, 1.35, [
    [0, mix(hue, '#ffffff', 0.3)],
    [0.5, hue],
    [1, mix(hue, DEEP, 0.6)],
  ]);
  disc(brush, 0, 0, 0.98, mix(hue, DEEP, 0.62));
  disc(brush, 0, 0, 0.93, body);
  brush.beginPath();
  brush.arc(0, 0, 0.8, 0.35, 1.95);
  brush.lineWidth = 0.11;
  brush.strokeStyle = alpha(mix(hue, '#ffffff', 0.55), 0.6);
  brush.stroke();
}

function gloss(brush: Brush): void {
  brush.beginPath();
  brush.ellipse(-0.3, -0.56, 0.42, 0.22, -0.5, 0, TURN);
  brush.fillStyle = linear(brush, -0.45, -0.8, -0.2, -0.35, [
    [0, '#ffffffe6'],
    [1, '#ffffff14'],
  ]);
  brush.fill();
  disc(brush, -0.7, -0.17, 0.06, '#ffffffb0');
}

function coloured(brush: Brush, kind: string): void {
  const hue = HUES[kind];
  sphere(brush, hue);
  const isPale = 'ycw'.includes(kind);
  const layers = [
    [0.1, mix(hue, isPale ? '#ffffff' : DEEP, 0.35)],
    [0.04, isPale ? mix(hue, DEEP, 0.52) : mix(hue, '#ffffff', 0.82)],
  ] as const;
  for (const [down, colour] of layers) {
    brush.translate(0, down);
    brush.beginPath();
    MARKS[kind](brush);
    fillSoftly(brush, colour);
    brush.translate(0, -down);
  }
  gloss(brush);
}

function rimmed(brush: Brush, body: string, light: string): void {
  disc(brush, 0, 0, 0.98, light);
  brush.scale(0.92, 0.92);
  sphere(brush, body);
  glow(brush, 0, 0, 0.95, light, 0.75);
}

function bomb(brush: Brush): void {
  rimmed(brush, '#5a1622', HUES[BOMB]);
  brush.beginPath();
  brush.moveTo(0, 0);
  brush.lineTo(0.3, -0.36);
  brush.lineWidth = 0.28;
  brush.strokeStyle = '#c9cfe6';
  brush.stroke();
  const iron = radial(brush, -0.25, -0.1, 0.8, [
    [0, '#596084'],
    [1, '#090a18'],
  ]);
  disc(brush, -0.08, 0.12, 0.56, iron);
  disc(brush, -0.28, -0.08, 0.11, '#ffffffcc');
  polygon(brush, starPoints(0.5, -0.56, 6, 0.32, 0.13));
  fillSoftly(brush, '#ffe985', 0.03);
}

function lightning(brush: Brush): void {
  rimmed(brush, '#1c2472', HUES[LIGHTNING]);
  shape(brush, [0.22, -0.74, -0.42, 0.12, -0.05, 0.12, -0.22, 0.74, 0.42, -0.15, 0.05, -0.15]);
  fillSoftly(brush, '#fffbd1');
}

function star(brush: Brush): void {
  rimmed(brush, '#54197a', GOLD);
  polygon(brush, starPoints(0, 0.04, 5, 0.74, 0.33));
  const shine = linear(brush, 0, -0.7, 0, 0.7, [
    [0, '#fffbe0'],
    [1, '#ffb62e'],
  ]);
  fillSoftly(brush, shine);
}

function stone(brush: Brush): void {
  const hue = HUES[INDESTRUCTIBLE];
  const corners = starPoints(0, 0, 3, 1, 1);
  polygon(brush, corners);
  fillSoftly(brush, mix(hue, DEEP, 0.7), 0.12);
  corners.forEach(([x, y], side) => {
    const [nextX, nextY] = corners[(side + 1) % corners.length];
    shape(brush, [0, 0, x * 0.96, y * 0.96, nextX * 0.96, nextY * 0.96]);
    fillSoftly(brush, mix('#d6def2', '#2b3150', [0.25, 0.62, 0.9, 0.75, 0.35, 0][side]), 0.02);
  });
  polygon(brush, starPoints(0, 0, 3, 0.6, 0.6));
  fillSoftly(brush, mix(hue, DEEP, 0.15), 0.06);
  for (const [x, y] of starPoints(0, 0, 3, 0.32, 0).filter((_, at) => at % 2 === 0)) disc(brush, x, y, 0.08, '#333a5c');
}

const SPECIALS: Record<string, (brush: Brush) => void> = {
  [BOMB]: bomb,
  [LIGHTNING]: lightning,
  [STAR]: star,
  [INDESTRUCTIBLE]: stone,
};

export function paintBubble(brush: Brush, kind: string, x: number, y: number, radius: number): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(radius, radius);
  if (kind in SPECIALS) SPECIALS[kind](brush);
  else coloured(brush, kind);
  brush.restore();
}

/** Paints a board with its top left corner at a point. */
export function paintBoard(brush: Brush, { grid, kinds }: Board, left: number, top: number, radius: number): void {
  grid.cells.forEach(({ x, y }, cell) => {
    if (kinds[cell] !== EMPTY) paintBubble(brush, kinds[cell], left + x * radius, top + y * radius, radius);
  });
}
