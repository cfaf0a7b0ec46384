import { type Cell, sameCell } from './board.ts';

const GO = /^go (-?\d{1,9}) (-?\d{1,9})$/;

export function inputFor(ship: Readonly<Cell>, to: Readonly<Cell>): string {
  return sameCell(ship, to) ? 'rest' : `go ${to[0]} ${to[1]}`;
}

export function targetOf(ship: Readonly<Cell>, input: string): Cell | undefined {
  if (input === 'rest') return [...ship];
  const match = GO.exec(input);
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}
