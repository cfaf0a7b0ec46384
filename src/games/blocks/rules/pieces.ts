export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Kind = (typeof KINDS)[number];

/** `[x, y]`, counted from the left and from the bottom. */
export type Cell = [x: number, y: number];

/** A piece in the well. `x` and `y` place the bottom left of the square box that it turns in. */
export interface Piece {
  readonly kind: Kind;
  /** Clockwise quarter turns since it entered, from 0 to 3. */
  readonly rotation: number;
  readonly x: number;
  readonly y: number;
}

export type Shape = readonly Readonly<Cell>[];

/** The four rotations of a piece that is drawn in its box, top row first. */
function rotations(...drawing: string[]): Shape[] {
  const last = drawing.length - 1;
  const shapes: Shape[] = [
    drawing.flatMap((row, down) => [...row].flatMap((mark, x): Cell[] => (mark === '#' ? [[x, last - down]] : []))),
  ];
  while (shapes.length < 4) shapes.push(shapes[shapes.length - 1].map(([x, y]) => [y, last - x]));
  return shapes;
}

export const SHAPES: Record<Kind, readonly Shape[]> = {
  I: rotations('....', '####', '....', '....'),
  O: rotations('##', '##'),
  T: rotations('.#.', '###', '...'),
  S: rotations('.##', '##.', '...'),
  Z: rotations('##.', '.##', '...'),
  J: rotations('#..', '###', '...'),
  L: rotations('..#', '###', '...'),
};

/** Every piece enters in the middle, with its lowest cells at y = 20. */
export function spawned(kind: Kind): Piece {
  if (kind === 'O') return { kind, rotation: 0, x: 4, y: 20 };
  return { kind, rotation: 0, x: 3, y: kind === 'I' ? 18 : 19 };
}

export function moved({ kind, rotation, x, y }: Piece, dx: number, dy: number): Piece {
  return { kind, rotation, x: x + dx, y: y + dy };
}

export function cellsOf(piece: Piece): Cell[] {
  return SHAPES[piece.kind][piece.rotation].map((cell) => [piece.x + cell[0], piece.y + cell[1]]);
}

export function lowestRow(piece: Piece): number {
  const [a, b, c, d] = SHAPES[piece.kind][piece.rotation];
  return piece.y + Math.min(a[1], b[1], c[1], d[1]);
}
