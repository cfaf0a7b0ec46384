// Which part of a board is on show, as the parameters of its address.
import type { Query } from '../../ranking/page.ts';

/** How many ranks above an entry are shown with it. */
const CONTEXT = 4;

export function around(rank: number): Query {
  return { from: Math.max(1, rank - CONTEXT), to: rank + CONTEXT * 2 };
}

export function paramsOf(query: Query): Record<string, string> {
  return Object.fromEntries(Object.entries(query).flatMap(([key, value]) => (value ? [[key, String(value)]] : [])));
}

export function queryIn(params: URLSearchParams): Query {
  const [from, to] = ['from', 'to'].map((key) => {
    const rank = Number(params.get(key));
    return Number.isSafeInteger(rank) && rank > 0 ? rank : undefined;
  });
  const [best, reverse] = ['best', 'reverse'].map((key) => params.get(key) === 'true' || undefined);
  return { name: params.get('name') || undefined, from, to, best, reverse };
}
