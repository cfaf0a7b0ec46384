import type { Assignment } from '../storage/classes.ts';
import type { Transaction } from '../storage/database.ts';
import type { Tables } from '../storage/schema.ts';

/** There is none for an item that a pupil has not begun. */
export interface Cell {
  pupil: string;
  item: number;
  state: 'trying' | 'won';
  tries: number;
  value: number | null;
  helped: boolean;
  /** The win arrived after the deadline. */
  late: boolean;
}

type Work = Omit<Tables['class_work'], 'recent'>;

const COLUMNS = ['assignment', 'pupil', 'item', 'tries', 'value', 'helped', 'won_at'] as const;

export function cellOf({ pupil, item, tries, value, helped, won_at }: Work, deadline: number | null): Cell {
  const late = won_at !== null && deadline !== null && won_at > deadline;
  return { pupil, item, state: won_at === null ? 'trying' : 'won', tries, value, helped: helped === 1, late };
}

export async function cellsOfAssignment({ sql }: Transaction, { id, deadline }: Assignment): Promise<Cell[]> {
  const rows = await sql.selectFrom('class_work').select(COLUMNS).where('assignment', '=', id).execute();
  return rows.map((row) => cellOf(row, deadline));
}

export function workOfPupil({ sql }: Transaction, pupil: string): Promise<Work[]> {
  return sql.selectFrom('class_work').select(COLUMNS).where('pupil', '=', pupil).execute();
}

/** The item that most pupils have tried again and not won. Among equals, the one with more of their tries. */
export function stuckItem(cells: readonly Cell[]): number | null {
  const items = new Map<number, { pupils: number; tries: number }>();
  for (const { item, tries } of cells.filter((cell) => cell.state === 'trying' && cell.tries > 1)) {
    const before = items.get(item) ?? { pupils: 0, tries: 0 };
    items.set(item, { pupils: before.pupils + 1, tries: before.tries + tries });
  }
  const worstFirst = [...items].sort(
    ([item, one], [otherItem, other]) => other.pupils - one.pupils || other.tries - one.tries || item - otherItem,
  );
  return worstFirst.at(0)?.[0] ?? null;
}
