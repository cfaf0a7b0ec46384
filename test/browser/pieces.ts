// Bundled into a page by the test of greyscale pictures.

import { INK } from '../../src/engine/paint.ts';
import { paintGem } from '../../src/games/blocks/screen/art.ts';
import { COLOURS, UNCOLOURED } from '../../src/games/bubbles/rules/kinds.ts';
import { paintBubble } from '../../src/games/bubbles/screen/bubble-art.ts';
import { kMine, lMine, paintAt, star } from '../../src/games/zap/screen/art.ts';

/** A cell on a phone, in CSS pixels. */
const SIZE = 28;

const gems = (marked) => [...'IOTSZJL'].map((kind) => (brush) => paintGem(brush, kind, 0, 0, SIZE, marked));
const SETS = {
  bubbles: [...COLOURS, ...UNCOLOURED].map((kind) => (brush) => paintBubble(brush, kind, SIZE / 2, SIZE / 2, SIZE / 2)),
  mines: [kMine, lMine, star].map((piece) => (brush) => paintAt(brush, piece, SIZE / 2, SIZE / 2, SIZE)),
  patternedPieces: gems(true),
  plainPieces: gems(false),
};

/** The greys of a picture's middle, less their mean: being lighter or darker all over does not count. */
function greysOf(paint) {
  const brush = new OffscreenCanvas(SIZE, SIZE).getContext('2d');
  brush.fillStyle = INK;
  brush.fillRect(0, 0, SIZE, SIZE);
  paint(brush);
  const { data } = brush.getImageData(SIZE / 4, SIZE / 4, SIZE / 2, SIZE / 2);
  const greys = Array.from(
    { length: data.length / 4 },
    (_, pixel) => 0.2126 * data[4 * pixel] + 0.7152 * data[4 * pixel + 1] + 0.0722 * data[4 * pixel + 2],
  );
  const mean = greys.reduce((sum, grey) => sum + grey) / greys.length;
  return greys.map((grey) => grey - mean);
}

/** For each set, how many pixels differ clearly between its two most similar pictures. */
export function leastDifferences() {
  const difference = (one, other) => one.filter((grey, pixel) => Math.abs(grey - other[pixel]) > 32).length;
  const least = (pictures) =>
    Math.min(...pictures.flatMap((one, index) => pictures.slice(0, index).map((other) => difference(one, other))));
  return Object.fromEntries(Object.entries(SETS).map(([name, set]) => [name, least(set.map(greysOf))]));
}
