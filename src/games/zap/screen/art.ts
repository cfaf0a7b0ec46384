// Each piece is painted about the origin, for a cell of size 1.
import { Random } from '../../../core/random.ts';
import {
  alpha,
  type Brush,
  disc,
  glow,
  linear,
  type Painter,
  polygon,
  radial,
  starPoints,
  TURN,
} from '../../../engine/paint.ts';

export const VIOLET = '#a78bfa';
export const K_COLOUR = '#ff5d73';
export const L_COLOUR = '#ffe14d';
export const SHIP_COLOUR = '#7ee8ff';

export const HINT_COLOUR = '#8dffb0';

export type Piece = (brush: Brush) => void;

export function paintAt(brush: Brush, piece: Piece, x: number, y: number, size: number, angle = 0): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(angle);
  brush.scale(size, size);
  piece(brush);
  brush.restore();
}

export function fillPolygon(brush: Brush, points: number[][], fill: string | CanvasGradient): void {
  polygon(brush, points);
  brush.fillStyle = fill;
  brush.fill();
}

export const paintNebula: Painter = (brush, width, height) => {
  const random = Random.fromSeed('nebula');
  const scale = Math.max(width, height);
  brush.fillStyle = linear(brush, 0, height, width, 0, [
    [0, '#090b1c'],
    [0.55, '#120e2e'],
    [1, '#1a0f38'],
  ]);
  brush.fillRect(0, 0, width, height);
  brush.globalCompositeOperation = 'lighter';
  // The clouds follow a wavy band from corner to corner, and go from teal through violet to rose.
  const hues = ['#0f6f8f', '#2545b8', '#5b2fd0', '#8a2bc2', '#c2368f'];
  for (let cloud = 0; cloud < 90; cloud++) {
    const along = random.fraction();
    const across = Math.sin(along * 7) * 0.1 + (random.fraction() - 0.5) * 0.42;
    const radius = scale * (cloud < 14 ? 0.24 : 0.03 + random.fraction() * 0.08);
    const hue = hues[Math.min(4, Math.floor(along * 4 + random.fraction()))];
    glow(brush, along * width, (0.92 - along * 0.84 + across) * height, radius, hue, cloud < 14 ? 0.2 : 0.17);
  }
  for (let star = 0; star < (width * height) / 1700; star++) {
    const [x, y, brightness] = [random.fraction() * width, random.fraction() * height, random.fraction() ** 4];
    const colour = random.pick(['#ffffff', '#bcd4ff', '#ffd9c2']);
    disc(brush, x, y, 0.5 + brightness * 0.9, alpha(colour, 0.25 + brightness * 0.7));
    if (brightness > 0.75) glow(brush, x, y, 7, colour, 0.35);
  }
  brush.globalCompositeOperation = 'source-over';
};

/** It points up. */
export const ship: Piece = (brush) => {
  glow(brush, 0, 0, 0.78, SHIP_COLOUR, 0.5);
  const flame = linear(brush, 0, 0.25, 0, 0.62, [
    [0, '#ffffff'],
    [0.35, SHIP_COLOUR],
    [1, alpha(SHIP_COLOUR, 0)],
  ]);
  fillPolygon(
    brush,
    [
      [-0.1, 0.26],
      [0.1, 0.26],
      [0, 0.66],
    ],
    flame,
  );
  for (const side of [-1, 1]) {
    const half = (points: number[][]): number[][] => points.map(([x, y]) => [x * side, y]);
    fillPolygon(
      brush,
      half([
        [0.08, -0.14],
        [0.38, 0.17],
        [0.38, 0.35],
        [0.1, 0.23],
      ]),
      side < 0 ? '#b9a4ff' : '#7a5be0',
    );
    fillPolygon(
      brush,
      half([
        [0.33, 0.02],
        [0.39, 0.12],
        [0.39, 0.37],
        [0.32, 0.32],
      ]),
      side < 0 ? '#ffffff' : '#cfd3f0',
    );
    fillPolygon(
      brush,
      half([
        [0, -0.47],
        [0.1, -0.26],
        [0.15, 0.12],
        [0.11, 0.3],
        [0, 0.3],
      ]),
      side < 0 ? '#ffffff' : '#c5cbee',
    );
  }
  brush.beginPath();
  brush.ellipse(0, -0.08, 0.062, 0.14, 0, 0, TURN);
  brush.fillStyle = linear(brush, 0, -0.22, 0, 0.06, [
    [0, SHIP_COLOUR],
    [1, '#17408f'],
  ]);
  brush.fill();
};

export const kMine: Piece = (brush) => {
  glow(brush, 0, 0, 0.56, K_COLOUR, 0.4);
  fillPolygon(brush, starPoints(0, 0, 8, 0.35, 0.18), '#ff8f9d');
  disc(
    brush,
    0,
    0,
    0.225,
    radial(brush, -0.07, -0.08, 0.32, [
      [0, '#c23b57'],
      [1, '#3d0f26'],
    ]),
  );
  glow(brush, 0, 0, 0.18, K_COLOUR);
  disc(brush, 0, 0, 0.065, '#ffe3e6');
};

/** A diamond, with a barrel for each of the four ways that it fires. */
export const lMine: Piece = (brush) => {
  glow(brush, 0, 0, 0.7, L_COLOUR, 0.45);
  brush.fillStyle = '#fff6c2';
  brush.fillRect(-0.44, -0.04, 0.88, 0.08);
  brush.fillRect(-0.04, -0.44, 0.08, 0.88);
  fillPolygon(
    brush,
    starPoints(0, 0, 2, 0.36, 0.36),
    linear(brush, 0, -0.3, 0, 0.3, [
      [0, '#fff39a'],
      [1, '#f5a623'],
    ]),
  );
  fillPolygon(
    brush,
    [
      [0.05, -0.2],
      [-0.11, 0.035],
      [-0.01, 0.035],
      [-0.05, 0.2],
      [0.11, -0.04],
      [0.01, -0.04],
    ],
    '#3a2205',
  );
};

export const star: Piece = (brush) => {
  glow(brush, 0, 0, 0.8, '#ff9d4d', 0.6);
  fillPolygon(brush, starPoints(0, 0, 4, 0.52, 0.075), alpha('#ffe9c9', 0.85));
  disc(
    brush,
    0,
    0,
    0.3,
    radial(brush, 0, 0, 0.3, [
      [0, '#ffffff'],
      [0.45, '#fff1c9'],
      [0.7, '#ffb35c'],
      [1, alpha('#ff8a3d', 0)],
    ]),
  );
};

export const gateRing: Piece = (brush) => {
  glow(brush, 0, 0, 1.15, VIOLET, 0.85);
  disc(
    brush,
    0,
    0,
    0.44,
    radial(brush, 0, 0, 0.44, [
      [0, '#7c4dff'],
      [1, '#1a0b4d'],
    ]),
  );
  brush.lineWidth = 0.07;
  brush.strokeStyle = '#d9ccff';
  brush.stroke();
  for (let stud = 0; stud < 6; stud++) {
    disc(brush, Math.cos((stud / 6) * TURN) * 0.44, Math.sin((stud / 6) * TURN) * 0.44, 0.058, SHIP_COLOUR);
  }
};

export const gateSwirl: Piece = (brush) => {
  for (let arm = 0; arm < 3; arm++) {
    for (let share = 0; share < 1; share += 0.02) {
      const angle = (arm / 3) * TURN + share * 3.8;
      const colour = alpha(share < 0.45 ? '#ffffff' : SHIP_COLOUR, 0.55 * (1 - share));
      disc(brush, Math.cos(angle) * share * 0.39, Math.sin(angle) * share * 0.39, 0.045 - share * 0.02, colour);
    }
  }
  glow(brush, 0, 0, 0.2, '#ffffff');
};

/** Four corner brackets. */
export function reticle(colour: string): Piece {
  return (brush) => {
    brush.strokeStyle = colour;
    brush.lineWidth = 0.065;
    for (let corner = 0; corner < 4; corner++) {
      brush.rotate(TURN / 4);
      brush.beginPath();
      brush.moveTo(0.22, 0.47);
      brush.arcTo(0.47, 0.47, 0.47, 0.22, 0.12);
      brush.lineTo(0.47, 0.22);
      brush.stroke();
    }
  };
}

/** Where a mine will fall next. */
export const fallMark: Piece = (brush) => {
  disc(brush, 0, 0, 0.4, alpha(K_COLOUR, 0.16));
  brush.setLineDash([0.13, 0.121]);
  brush.lineWidth = 0.055;
  brush.strokeStyle = '#ffb3bd';
  brush.stroke();
  fillPolygon(
    brush,
    [
      [-0.14, -0.09],
      [0.14, -0.09],
      [0, 0.15],
    ],
    '#ffb3bd',
  );
};

/** A lit cell. Hatching is the cue, besides colour, that it is harmful. */
export function tile(colour: string, strength: number, hatched = false): Piece {
  return (brush) => {
    brush.beginPath();
    brush.roundRect(-0.45, -0.45, 0.9, 0.9, 0.14);
    brush.fillStyle = alpha(colour, strength);
    brush.fill();
    brush.lineWidth = 0.025;
    brush.strokeStyle = alpha(colour, Math.min(1, strength * 2.4));
    brush.stroke();
    if (!hatched) return;
    brush.clip();
    brush.beginPath();
    for (let offset = -0.9; offset < 1; offset += 0.225) {
      brush.moveTo(offset - 0.5, 0.5);
      brush.lineTo(offset + 0.5, -0.5);
    }
    brush.stroke();
  };
}

/** The corners of a crackling line between two points. */
export function boltPoints(from: number[], to: number[], jitter: number, draw: () => number): number[][] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  const count = Math.max(4, Math.round(length / jitter / 0.8));
  return Array.from({ length: count + 1 }, (_, index) => {
    const aside = index % count === 0 ? 0 : ((index % 2 ? 1 : -1) * (0.25 + draw() * 0.75) * jitter) / length;
    return [from[0] + (dx * index) / count - dy * aside, from[1] + (dy * index) / count + dx * aside];
  });
}
