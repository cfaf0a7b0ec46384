// Putting many entries in order.
import { groupBy } from '../core/group.ts';
import type { Key } from './rank-tree.ts';
import type { StoredEntry } from './store.ts';

function byRank(one: StoredEntry, other: StoredEntry): number {
  return one.merit - other.merit || one.id - other.id;
}

export function bestOfEachOwner(entries: readonly StoredEntry[]): StoredEntry[] {
  const bests = new Map<string, StoredEntry>();
  for (const entry of entries) {
    const best = bests.get(entry.owner);
    if (!best || byRank(entry, best) < 0) bests.set(entry.owner, entry);
  }
  return [...bests.values()];
}

export function inOwnersOrder(entries: readonly StoredEntry[]): StoredEntry[] {
  const byOwner = groupBy(entries, ({ owner }) => owner);
  return [...byOwner.keys()].sort().flatMap((owner) => byOwner.get(owner)?.sort(byRank) ?? []);
}

/** Sorts plain numbers, a value at a time. Comparing the entries themselves would jump all over the heap. */
export function sortedKeys(entries: readonly StoredEntry[]): Key[] {
  const idsOf = new Map<number, number[]>();
  for (const { merit, id } of entries) {
    const ids = idsOf.get(merit);
    if (ids) ids.push(id);
    else idsOf.set(merit, [id]);
  }
  const rising = (one: number, other: number): number => one - other;
  return [...idsOf.keys()]
    .sort(rising)
    .flatMap((merit) => (idsOf.get(merit) ?? []).sort(rising).map((id): Key => [merit, id]));
}
