// Voyage's pieces, each painted about the origin for a cell of size 1.
import {
  alpha,
  type Brush,
  DANGER,
  disc,
  font,
  glow,
  INK,
  linear,
  polygon,
  radial,
  TURN,
} from '../../../../engine/paint.ts';
import { CRYSTALS_TO_OPEN } from '../../rules/voyage/position.ts';
import { fillPolygon, L_COLOUR, type Piece, SHIP_COLOUR, VIOLET } from '../art.ts';

export const CRYSTAL_COLOUR = '#4dffc3';
export const HUNTER_COLOUR = '#ff9a3d';

export function stroke(brush: Brush, colour: string, width: number): void {
  brush.lineWidth = width;
  brush.strokeStyle = colour;
  brush.stroke();
}

/** Paints the right half of something, and then its mirror image. */
export function mirrored(brush: Brush, paint: (isLeft: boolean) => void): void {
  for (const side of [1, -1]) {
    brush.save();
    brush.scale(side, 1);
    paint(side < 0);
    brush.restore();
  }
}

function gem(brush: Brush): void {
  mirrored(brush, (isLeft) => {
    fillPolygon(
      brush,
      [
        [0, -0.4],
        [0.24, -0.12],
        [0.2, 0.14],
        [0, 0.4],
      ],
      isLeft ? '#4dffc3' : '#0fa88c',
    );
    fillPolygon(
      brush,
      [
        [0, -0.4],
        [0.1, -0.08],
        [0, 0.4],
      ],
      isLeft ? '#e6fff7' : '#8affda',
    );
    fillPolygon(
      brush,
      [
        [0, -0.4],
        [0.24, -0.12],
        [0.1, -0.08],
      ],
      isLeft ? '#b8ffe9' : '#35e0b0',
    );
  });
}

export const crystal: Piece = (brush) => {
  glow(brush, 0, 0, 0.7, CRYSTAL_COLOUR, 0.6);
  gem(brush);
};

/** Two pincers round one eye. It points up. */
export const hunter: Piece = (brush) => {
  glow(brush, 0, 0, 0.7, HUNTER_COLOUR, 0.5);
  mirrored(brush, (isLeft) => {
    fillPolygon(
      brush,
      [
        [0.1, 0.2],
        [0.3, 0.42],
        [0.24, 0.08],
      ],
      '#a63d16',
    );
    const pincer = [
      [0.1, 0.18],
      [0.4, 0.04],
      [0.34, -0.26],
      [0.12, -0.47],
      [0.22, -0.2],
      [0.12, -0.04],
    ];
    fillPolygon(brush, pincer, isLeft ? '#ffc27a' : '#f57f20');
  });
  polygon(brush, [
    [0, -0.22],
    [0.2, -0.02],
    [0.14, 0.24],
    [0, 0.36],
    [-0.14, 0.24],
    [-0.2, -0.02],
  ]);
  brush.fillStyle = linear(brush, 0, -0.2, 0, 0.36, [
    [0, '#5a2410'],
    [1, '#230d12'],
  ]);
  brush.fill();
  stroke(brush, HUNTER_COLOUR, 0.035);
  glow(brush, 0, 0.03, 0.2, '#ffe9a8');
  disc(brush, 0, 0.03, 0.085, '#fff6d9');
  brush.fillStyle = '#230d12';
  brush.fillRect(-0.016, -0.04, 0.032, 0.14);
};

/** A closed iris, with a socket for each crystal that opens it. */
export function shutGate(collected: number): Piece {
  return (brush) => {
    glow(brush, 0, 0, 0.85, VIOLET, 0.9);
    disc(
      brush,
      0,
      0,
      0.44,
      radial(brush, 0, 0, 0.44, [
        [0, '#2c2560'],
        [1, '#151033'],
      ]),
    );
    stroke(brush, '#b3a4ea', 0.06);
    for (let stud = 0; stud < 6; stud++) {
      disc(brush, Math.cos((stud / 6) * TURN) * 0.44, Math.sin((stud / 6) * TURN) * 0.44, 0.05, '#d9ccff');
    }
    for (let socket = 0; socket < CRYSTALS_TO_OPEN; socket++) {
      brush.save();
      brush.translate((socket - 1) * 0.23, 0);
      brush.scale(0.42, 0.48);
      if (socket < collected) {
        crystal(brush);
      } else {
        polygon(brush, [
          [0, -0.4],
          [0.22, -0.1],
          [0, 0.4],
          [-0.22, -0.1],
        ]);
        stroke(brush, alpha(CRYSTAL_COLOUR, 0.75), 0.07);
      }
      brush.restore();
    }
  };
}

/** A cell that a ray covers. It runs across. */
export const rayLane: Piece = (brush) => {
  brush.setLineDash([0.1, 0.15]);
  brush.beginPath();
  brush.moveTo(-0.42, 0);
  brush.lineTo(0.45, 0);
  stroke(brush, alpha(L_COLOUR, 0.4), 0.035);
};

/** Round whatever stands where a mine will fall. */
export const markRing: Piece = (brush) => {
  brush.beginPath();
  brush.arc(0, 0, 0.44, 0, TURN);
  brush.setLineDash([0.14, 0.136]);
  stroke(brush, '#ffb3bd', 0.055);
};

/** A jump's price, as that many dots along the foot of a cell. */
export function priceDots(price: number): Piece {
  return (brush) => {
    for (let dot = 0; dot < price; dot++) {
      const x = (dot - (price - 1) / 2) * 0.14;
      disc(brush, x, 0.35, 0.07, INK);
      disc(brush, x, 0.35, 0.048, SHIP_COLOUR);
    }
  };
}

/** A short label in a cell's top right corner. */
export function badge(text: string, colour: string): Piece {
  return (brush) => {
    brush.beginPath();
    brush.roundRect(0.06, -0.46, 0.4, 0.28, 0.1);
    brush.fillStyle = colour;
    brush.fill();
    // Browsers round tiny fonts, so the text is set large and scaled down.
    brush.scale(0.01, 0.01);
    brush.font = font(25, 700);
    brush.textAlign = 'center';
    brush.fillStyle = INK;
    brush.fillText(text, 26, -23);
  };
}

/** A broken heart in a cell's top right corner: this costs hull. */
export const hullLoss: Piece = (brush) => {
  brush.translate(0.29, -0.3);
  brush.beginPath();
  brush.moveTo(0, 0.14);
  brush.bezierCurveTo(-0.28, -0.05, -0.1, -0.22, 0, -0.07);
  brush.bezierCurveTo(0.1, -0.22, 0.28, -0.05, 0, 0.14);
  stroke(brush, INK, 0.07);
  brush.fillStyle = DANGER;
  brush.fill();
  brush.beginPath();
  for (const [x, y] of [
    [0, -0.08],
    [-0.03, -0.01],
    [0.025, 0.03],
    [0, 0.12],
  ])
    brush.lineTo(x, y);
  stroke(brush, INK, 0.028);
};

/** Over whatever a move will destroy. */
export const cross: Piece = (brush) => {
  brush.beginPath();
  for (const side of [-1, 1]) {
    brush.moveTo(-0.24, side * 0.24);
    brush.lineTo(0.24, -side * 0.24);
  }
  stroke(brush, INK, 0.17);
  stroke(brush, '#ffffff', 0.085);
};
