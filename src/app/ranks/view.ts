// Which part of a board is on show, as the parameters of its address.
import type { Query } from '../../ranking/page.ts';

export interface View extends Query {
  /** On a later page, the last rank of the page before. */
  after?: number;
}

/** How many ranks above an entry are shown with it. */
const CONTEXT = 4;

export function around(rank: number): Query {
  return { from: Math.max(1, rank - CONTEXT), to: rank + CONTEXT * 2 };
}

export function paramsOf(view: View): Record<string, string> {
  return Object.fromEntries(Object.entries(view).flatMap(([key, value]) => (value ? [[key, String(value)]] : [])));
}

export function queryIn(params: URLSearchParams): View {
  const [from, to, after] = ['from', 'to', 'after'].map((key) => {
    const rank = Number(params.get(key));
    return Number.isSafeInteger(rank) && rank > 0 ? rank : undefined;
  });
  const [best, reverse] = ['best', 'reverse'].map((key) => params.get(key) === 'true' || undefined);
  const [name, search] = ['name', 'search'].map((key) => params.get(key) || undefined);
  return { name, search, from, to, best, reverse, after };
}
