/** A try may be sent twice, or again once it has gone further. Its id keeps it from counting twice. */
export interface RecentTry {
  id: string;
  /** Where it failed. */
  spots?: number[];
}

const MOST_REMEMBERED = 20;

/** A row's count of tries and its JSON of the latest ones, with one more taken in. */
export function withTry(
  row: { tries: number; recent: string } | undefined,
  latest: RecentTry,
): { tries: number; recent: string } {
  const recent: RecentTry[] = JSON.parse(row?.recent ?? '[]');
  const others = recent.filter(({ id }) => id !== latest.id);
  return {
    tries: (row?.tries ?? 0) + Number(others.length === recent.length),
    recent: JSON.stringify([...others, latest].slice(-MOST_REMEMBERED)),
  };
}
