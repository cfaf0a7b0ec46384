import { RecadeError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import type { Board } from './boards.ts';
import { bestOfEachOwner, inOwnersOrder, sortedKeys } from './bulk.ts';
import { nameKey } from './names.ts';
import { checkRange, type Entry, MOST_NAMES_A_SEARCH, type Page, type Query } from './page.ts';
import { compareKeys, type Key, RankTree } from './rank-tree.ts';
import { type BoardStore, inBatches, keyOf, type StoredEntry } from './store.ts';

export interface NewEntry {
  owner: string;
  name: string;
  value: number;
  at: number;
  imported: boolean;
}

export interface ListOptions {
  /** The most entries to give, counted from the end that comes first. */
  limit?: number;
  /** The owner who is asking. */
  me?: string;
}

type Ranked = [rank: number, key: Key];

const BATCH = 5000;

/** One board's operations, within one transaction of any store. */
export class Leaderboard {
  private readonly all: RankTree;
  private readonly bests: RankTree;

  constructor(
    readonly board: Board,
    readonly store: BoardStore,
  ) {
    this.all = new RankTree(store.nodes('all'));
    this.bests = new RankTree(store.nodes('best'));
  }

  size(): Promise<number> {
    return this.all.size();
  }

  /** Turns a value into a merit, and back. */
  flip(number: number): number {
    return this.board.best === 'highest' ? 0 - number : number;
  }

  rankOf(entry: StoredEntry): Promise<number | undefined> {
    return this.all.rankOf(keyOf(entry));
  }

  async list(query: Query, { limit = Number.POSITIVE_INFINITY, me }: ListOptions = {}): Promise<Page> {
    checkRange(query);
    const tree = query.best ? this.bests : this.all;
    const size = await tree.size();
    const span = { ...query, from: query.from ?? 1, to: Math.min(query.to ?? size, size) };
    const names = await this.namesFitting(query);
    const { total, ranked } = names
      ? await this.ofNames(names.slice(0, MOST_NAMES_A_SEARCH), span, limit)
      : await this.inSpan(span, limit);
    const hasMoreNames = names !== undefined && names.length > MOST_NAMES_A_SEARCH;
    const entries = await this.describe(ranked, me);
    const mine = me === undefined ? undefined : (await this.store.bestsOf([me])).get(me);
    return {
      total,
      entries,
      ...(mine && { myRank: await tree.rankOf(mine) }),
      ...(hasMoreNames && { moreNames: true }),
    };
  }

  /** Adds entries in order, so that the earlier of two equal values ranks first. */
  async add(entries: readonly NewEntry[], onProgress?: (done: number) => unknown): Promise<StoredEntry[]> {
    const firstId = await this.store.takeIds(entries.length);
    const stored = entries.map(({ owner, name, value, at, imported }, index) => {
      return { id: firstId + index, merit: this.flip(value), owner, name, nameKey: nameKey(name), at, imported };
    });
    await this.addStored(stored, onProgress);
    return stored;
  }

  /** Adds entries that have their ids, as a backup's do. */
  async addStored(entries: readonly StoredEntry[], onProgress?: (done: number) => unknown): Promise<void> {
    await this.raiseBests(bestOfEachOwner(entries));
    const rebuildIndexes = await this.store.suspendIndexes?.(entries.length);
    // Taken in the order of an index, a large import appends to it instead of jumping about in it.
    const toStore = rebuildIndexes ? entries : inOwnersOrder(entries);
    const keys = sortedKeys(entries);
    let done = 0;
    for (const batch of inBatches(toStore, BATCH)) {
      await this.store.insert(batch);
      for (const key of keys.slice(done, done + batch.length)) await this.all.insert(key);
      done += batch.length;
      await onProgress?.(done);
    }
    await rebuildIndexes?.();
    await this.flush();
  }

  async entryAt(rank: number): Promise<StoredEntry> {
    const [key] = Number.isInteger(rank) ? await this.all.range(rank, rank) : [];
    if (key) return (await this.store.read([key[1]]))[0];
    const values = { rank, board: this.board.shortName, size: await this.size() };
    throw new RecadeError(
      'not-found',
      msg('There is no rank {rank}: {board} has {size, plural, one {# entry} other {# entries}}.', values),
    );
  }

  async remove(entry: StoredEntry): Promise<void> {
    await this.store.remove(entry.id);
    await this.all.remove(keyOf(entry));
    if (await this.bests.remove(keyOf(entry))) {
      for (const next of (await this.store.bestsOf([entry.owner])).values()) await this.bests.insert(next);
    }
    await this.flush();
  }

  private async flush(): Promise<void> {
    await this.all.flush();
    await this.bests.flush();
  }

  /** Must come before the entries are stored, while the store still knows the old bests. */
  private async raiseBests(candidates: readonly StoredEntry[]): Promise<void> {
    const isEmpty = (await this.size()) === 0;
    for (const batch of inBatches(candidates, BATCH)) {
      const oldBests = isEmpty ? undefined : await this.store.bestsOf(batch.map(({ owner }) => owner));
      for (const candidate of batch) {
        const [owner, key] = [candidate.owner, keyOf(candidate)];
        const old = oldBests?.get(owner);
        if (old && compareKeys(old, key) < 0) continue;
        if (old) await this.bests.remove(old);
        await this.bests.insert(key);
      }
    }
  }

  private async inSpan(
    span: Query & { from: number; to: number },
    limit: number,
  ): Promise<{ total: number; ranked: Ranked[] }> {
    const tree = span.best ? this.bests : this.all;
    const from = span.reverse ? Math.max(span.from, span.to - limit + 1) : span.from;
    const keys = await tree.range(from, Math.min(span.to, from + limit - 1));
    const ranked = keys.map((key, index): Ranked => [from + index, key]);
    return { total: await tree.size(), ranked: span.reverse ? ranked.reverse() : ranked };
  }

  /** The keys of the names that a query asks for, if it does. A name that is the whole search comes first. */
  private async namesFitting({ name, search }: Query): Promise<string[] | undefined> {
    if (name) return [nameKey(name)];
    if (!search) return undefined;
    const whole = nameKey(search);
    const names = (await this.store.countNamed(whole)) > 0 ? [whole] : [];
    // A Greek sigma has another form at the end of a word, which the end of a part need not be.
    for (const part of new Set([whole, whole.replace(/ς$/, 'σ')]))
      names.push(...(await this.store.namesContaining(part, MOST_NAMES_A_SEARCH + 1)));
    return [...new Set(names)];
  }

  private async ofNames(
    names: readonly string[],
    span: Query & { from: number; to: number },
    limit: number,
  ): Promise<{ total: number; ranked: Ranked[] }> {
    const { from, to, reverse = false } = span;
    if (span.best) {
      const owners = new Set<string>();
      for (const name of names) for (const owner of await this.store.ownersNamed(name)) owners.add(owner);
      const bests = [...(await this.store.bestsOf([...owners])).values()].sort(compareKeys);
      const ranked = (await this.withRanks(this.bests, bests)).filter(([rank]) => rank >= from && rank <= to);
      return { total: bests.length, ranked: (reverse ? ranked.reverse() : ranked).slice(0, limit) };
    }
    let total = 0;
    for (const name of names) total += await this.store.countNamed(name);
    if (from > to) return { total, ranked: [] };
    const [[first], [last]] = [await this.all.range(from, from), await this.all.range(to, to)];
    const keysOfEach: Key[][] = [];
    for (const name of names)
      keysOfEach.push(await this.store.named(name, first, last, Math.min(limit, total), reverse));
    const keys = keysOfEach.flat().sort(compareKeys);
    return { total, ranked: await this.withRanks(this.all, (reverse ? keys.reverse() : keys).slice(0, limit)) };
  }

  private async withRanks(tree: RankTree, keys: readonly Key[]): Promise<Ranked[]> {
    const ranked: Ranked[] = [];
    for (const key of keys) {
      const rank = await tree.rankOf(key);
      if (rank) ranked.push([rank, key]);
    }
    return ranked;
  }

  private async describe(ranked: readonly Ranked[], me: string | undefined): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const batch of inBatches(ranked, BATCH)) {
      const stored = new Map((await this.store.read(batch.map(([, [, id]]) => id))).map((entry) => [entry.id, entry]));
      for (const [rank, [, id]] of batch) {
        const entry = stored.get(id);
        if (!entry) throw new Error(`The ranking's index names entry ${id}, which is gone.`);
        const { name, merit, at, imported, owner } = entry;
        entries.push({
          id,
          rank,
          name,
          value: this.flip(merit),
          at: new Date(at).toISOString(),
          imported,
          ...(owner === me && { mine: true }),
        });
      }
    }
    return entries;
  }
}
