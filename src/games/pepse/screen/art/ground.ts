import { alpha, disc, mix } from '../../../../engine/paint.ts';
import { BLOCK } from '../../rules/world.ts';
import { lit, rimLit } from './daylight.ts';
import { chance, columnsIn, type Shot, secondsOf } from './shot.ts';

const CORNER = 9;
const SUNLIT_GRASS = '#b5d96f';
export const GRASS = '#62ab5c';
const SOIL = ['#7a5546', '#64453f', '#503739', '#3e2c34'];
const PETALS = ['#fff6e0', '#ffd166', '#ff9d9d'];

function surfaceOf({ world, top }: Shot, column: number): number {
  return top - world.column(column).ground * BLOCK;
}

/** The lowest point of the picture that is not ground. */
export function floorOf(shot: Shot): number {
  const [first, last] = columnsIn(shot, 1);
  let floor = 0;
  for (let column = first; column <= last; column++) floor = Math.max(floor, surfaceOf(shot, column));
  return Math.min(shot.height, floor + CORNER);
}

/** Begins the shape between two copies of the stepped surface, each `drop` below it, or down to the picture's end. */
function traceSteps(shot: Shot, drop: number, thickness: number): void {
  const { brush, left } = shot;
  const [first, last] = columnsIn(shot, 1);
  brush.beginPath();
  brush.moveTo(first * BLOCK - left, surfaceOf(shot, first) + drop);
  for (let column = first + 1; column <= last; column++) {
    const [x, before, after] = [
      column * BLOCK - left,
      surfaceOf(shot, column - 1) + drop,
      surfaceOf(shot, column) + drop,
    ];
    if (before === after) continue;
    const [one, other] = after < before ? [4, CORNER] : [CORNER, 4];
    brush.arcTo(x, before, x, after, one);
    brush.arcTo(x, after, x + BLOCK, after, other);
  }
  brush.lineTo((last + 1) * BLOCK - left, surfaceOf(shot, last) + drop);
  for (let column = last; column >= first; column--) {
    const y = surfaceOf(shot, column) + drop + thickness;
    brush.lineTo((column + 1) * BLOCK - left, y);
    brush.lineTo(column * BLOCK - left, y);
  }
}

/** Deeper layers follow the hills without their steps. */
function traceStratum(shot: Shot, depth: number): void {
  const { brush, left, width, height } = shot;
  const [first, last] = columnsIn(shot, 2);
  const level = (column: number): number =>
    depth + [-2, -1, 0, 1, 2].reduce((sum, near) => sum + surfaceOf(shot, column + near), 0) / 5;
  brush.beginPath();
  for (let column = first; column <= last; column++) {
    const [x, y] = [(column + 0.5) * BLOCK - left, level(column)];
    brush.quadraticCurveTo(x, y, x + BLOCK / 2, (y + level(column + 1)) / 2);
  }
  brush.lineTo(width + BLOCK, height + 1);
  brush.lineTo(-BLOCK, height + 1);
}

function paintStones(shot: Shot): void {
  const { brush, world, left, top, height, daylight } = shot;
  const [first, last] = columnsIn(shot, 0);
  brush.fillStyle = lit('#e8b98f', daylight);
  for (let column = first; column <= last; column++) {
    const { ground } = world.column(column);
    for (let row = ground - 2; row > ground - 12 && top - (row + 1) * BLOCK < height; row--) {
      const shade = chance(world, 'shade', column, row);
      if (shade > 0.3) continue;
      brush.globalAlpha = (0.03 + shade * 0.3) * (1 - (ground - row) / 13);
      brush.beginPath();
      brush.roundRect(column * BLOCK - left + 2, top - (row + 1) * BLOCK + 2, BLOCK - 4, BLOCK - 4, 7);
      brush.fill();
    }
  }
  brush.globalAlpha = 1;
}

function paintTufts(shot: Shot): void {
  const { brush, world, left, daylight } = shot;
  const [first, last] = columnsIn(shot, 1);
  const [fringe, blades] = [lit(GRASS, daylight), rimLit(mix(GRASS, SUNLIT_GRASS, 0.7), daylight)];
  for (let column = first; column <= last; column++) {
    const [edge, y] = [column * BLOCK - left, surfaceOf(shot, column)];
    if (y > shot.height + BLOCK) continue;
    const [kind, across, size] = [0, 1, 2].map((trait) => chance(world, 'tuft', column, trait));
    disc(brush, edge + 9, y + 11, 5 + 3 * size, fringe);
    disc(brush, edge + 21, y + 11, 5 + 3 * across, fringe);
    if (kind > 0.72) continue;
    const [x, tall] = [edge + 10 + 10 * across, 8 + 9 * size];
    const wind = 2.5 * Math.sin(secondsOf(shot) * 1.6 + (column % 1000) * 0.5);
    brush.beginPath();
    for (const blade of [-1, 0, 1]) {
      const tip = y - tall * (blade === 0 ? 1 : 0.65);
      brush.moveTo(x + blade * 3 - 2, y + 2);
      brush.quadraticCurveTo(x + blade * 3 - 1, tip + 4, x + blade * 7 + wind, tip);
      brush.quadraticCurveTo(x + blade * 3 + 1, tip + 6, x + blade * 3 + 2, y + 2);
    }
    brush.fillStyle = blades;
    brush.fill();
    if (kind > 0.2) continue;
    const petal = PETALS[Math.floor(kind * 14.99)];
    disc(brush, x + wind, y - tall, 3.4, mix(lit(petal, daylight), petal, 0.3));
    disc(brush, x + wind, y - tall, 1.2, alpha('#b5651d', 0.8));
  }
}

export function paintGround(shot: Shot): void {
  const { brush, daylight } = shot;
  const fill = (colour: string): void => {
    brush.fillStyle = lit(colour, daylight);
    brush.fill();
  };
  traceSteps(shot, 0, 16);
  brush.fillStyle = rimLit(SUNLIT_GRASS, daylight);
  brush.fill();
  traceSteps(shot, 4, 20);
  fill(GRASS);
  traceSteps(shot, 13, 190);
  fill(SOIL[0]);
  for (let layer = 1; layer < SOIL.length; layer++) {
    traceStratum(shot, 20 + layer * 62);
    fill(SOIL[layer]);
  }
  paintStones(shot);
  paintTufts(shot);
}
