// The fewest presses that bring a piece over each place in an empty well.
import { entering } from '../rules/deal.ts';
import { type Cell, cellsOf, type Kind, moved, type Piece } from '../rules/pieces.ts';
import { fits, turned, wellFrom } from '../rules/well.ts';

/** A half turn counts as two, so it never saves a press. */
const KEYS = ['left', 'right', 'held-left', 'held-right', 'cw', 'ccw'] as const;
export type Key = (typeof KEYS)[number] | 'flip';

const EMPTY_WELL = wellFrom([]);

export function costOf(keys: readonly Key[]): number {
  return keys.length + keys.filter((key) => key === 'flip').length;
}

/** The same for all pieces that a drop would leave in the same cells. */
function footprint(cells: readonly Cell[]): string {
  const bottom = Math.min(...cells.map(([, y]) => y));
  return cells
    .map(([x, y]) => `${x},${y - bottom}`)
    .sort()
    .join(' ');
}

function after(piece: Piece, key: (typeof KEYS)[number]): Piece {
  if (key === 'cw' || key === 'ccw') return turned(EMPTY_WELL, piece, key)?.piece ?? piece;
  const dx = key.endsWith('left') ? -1 : 1;
  if (!fits(EMPTY_WELL, piece, dx)) return piece;
  return key.startsWith('held') ? after(moved(piece, dx, 0), key) : moved(piece, dx, 0);
}

function searchKeys(kind: Kind): Map<string, Key[]> {
  const fewest = new Map<string, Key[]>();
  const seen = new Set<string>();
  const reached: [Piece, Key[]][] = [[entering(EMPTY_WELL, kind, true), []]];
  for (const [piece, keys] of reached) {
    const position = `${piece.rotation} ${piece.x}`;
    if (seen.has(position)) continue;
    seen.add(position);
    const place = footprint(cellsOf(piece));
    if (!fewest.has(place)) fewest.set(place, keys);
    for (const key of KEYS) reached.push([after(piece, key), [...keys, key]]);
  }
  return fewest;
}

const tables = new Map<Kind, Map<string, Key[]>>();

export function fewestKeys(kind: Kind, cells: readonly Cell[]): Key[] {
  const table = tables.get(kind) ?? searchKeys(kind);
  tables.set(kind, table);
  return table.get(footprint(cells)) ?? [];
}
