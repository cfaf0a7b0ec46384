import { Random } from '../../../core/random.ts';
import { alpha, glow, INK, linear, type Painter, TURN, withHalo } from '../../../engine/paint.ts';
import { COLOURS, CYAN, paintGem, paintGhost, paintNight, paintPiece, WHITE } from './art.ts';

// A T on its way into the gap, which is marked with small letters. The stack repeats to either side.
const STACK = [
  'I...................OO.L..',
  'IJ..S...........Z...OO.L.I',
  'IJJJSS.T.......ZZL.JJSSLLI',
  'IOOZZSTTTJJtttSZLLOJSSTTTI',
  'LOOIZZLLLJZZtSSIIIIOJZZTJI',
  'LLLIOOLSSJIZZSSTTTLLLOZZJJ',
];
const GAP_COLUMN = 12.5;

export const paintPoster: Painter = (brush, width, height) => {
  paintNight(brush, width, height);
  const cell = height / 10;
  const left = width / 2 - GAP_COLUMN * cell;
  const top = height - (STACK.length - 0.4) * cell;
  const gapTop = top + 3 * cell;
  glow(brush, width / 2, gapTop, cell * 9, CYAN, 0.3);

  const pieceY = gapTop - cell * 3.9;
  brush.fillStyle = linear(brush, 0, 0, 0, pieceY, [
    [0, alpha(COLOURS.T, 0)],
    [1, alpha(COLOURS.T, 0.5)],
  ]);
  brush.fillRect(width / 2 - 1.5 * cell, 0, 3 * cell, pieceY);

  STACK.forEach((row, y) => {
    const beside = row.replaceAll('t', 'T');
    [...(beside + row + beside)].forEach((letter, x) => {
      const at = [left + (x - row.length) * cell, top + y * cell, cell] as const;
      if (letter === 't') paintGhost(brush, COLOURS.T, ...at);
      else if (letter !== '.') paintGem(brush, letter, ...at);
    });
  });
  brush.fillStyle = linear(brush, 0, gapTop + cell, 0, height, [
    [0, alpha(INK, 0)],
    [1, alpha(INK, 0.6)],
  ]);
  brush.fillRect(0, 0, width, height);

  glow(brush, width / 2, pieceY + cell, cell * 3.6, COLOURS.T, 0.6);
  for (const [x, y] of [
    [-1.5, 0],
    [-0.5, 0],
    [0.5, 0],
    [-0.5, 1],
  ]) {
    paintGem(brush, 'T', width / 2 + x * cell, pieceY + y * cell, cell);
  }

  for (const [kind, x, y, angle] of [
    ['I', -5.4, -4.3, -0.45],
    ['L', 5.4, -4.4, 0.4],
  ] as const) {
    brush.save();
    brush.translate(width / 2 + x * cell, gapTop + y * cell);
    brush.rotate(angle);
    glow(brush, 0, 0, cell * 2.4, COLOURS[kind], 0.35);
    paintPiece(brush, kind, cell * 0.68);
    brush.restore();
  }

  const random = Random.fromSeed('sparks');
  brush.fillStyle = WHITE;
  for (let spark = 0; spark < 26; spark++) {
    const [angle, reach] = [random.fraction() * TURN, cell * (2 + 3 * random.fraction())];
    const size = cell * (0.04 + 0.08 * random.fraction());
    const [x, y] = [width / 2 + Math.cos(angle) * reach, pieceY + cell + Math.sin(angle) * reach * 0.6];
    withHalo(brush, COLOURS.T, cell / 4, () => brush.fillRect(x, y, size, size));
  }
};
