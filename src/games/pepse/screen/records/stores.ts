// What Pepse keeps on the device. An import may bring a value twice, under two keys, so only values are read.
import * as z from 'zod/mini';
import type { Services } from '../../../../engine/services.ts';
import { GOALS } from './goals.ts';

const goal = z.object({ id: z.string() });
const splits = z.object({ seed: z.string(), columns: z.number(), ticks: z.array(z.number()) });
const find = z.object({ seed: z.string(), stretch: z.int(), world: z.record(z.string(), z.number()), at: z.number() });

export type Splits = z.infer<typeof splits>;
export type Find = z.infer<typeof find>;

async function valuesIn<Value>(services: Services, store: string, shape: z.ZodMiniType<Value>): Promise<Value[]> {
  const entries = await services.storage(store).entries();
  return entries.flatMap(([, value]) => z.safeParse(shape, value).data ?? []);
}

export async function readGoalsMet(services: Services): Promise<Set<string>> {
  const ids = (await valuesIn(services, 'pepse.goals', goal)).map(({ id }) => id);
  return new Set(ids.filter((id) => GOALS.some((known) => known.id === id)));
}

export function noteGoalMet(services: Services, id: string): Promise<void> {
  return services.storage('pepse.goals').put(id, { id });
}

/** The current player's best among the unaided runs from column 0 in the usual world. Only those have splits. */
export async function readBest(services: Services): Promise<Splits | null> {
  const [results, kept] = await Promise.all([services.results('pepse'), valuesIn(services, 'pepse.splits', splits)]);
  const own = kept.filter(({ seed, columns }) =>
    results.some((result) => result.mode === 'expedition' && result.seed === seed && result.value === columns),
  );
  return own.sort((one, other) => other.columns - one.columns)[0] ?? null;
}

export function noteBest(services: Services, best: Splits): Promise<void> {
  return services.storage('pepse.splits').put(`${best.columns} ${best.seed}`, best);
}

export function keyOf({ seed, stretch }: Pick<Find, 'seed' | 'stretch'>): string {
  return `${stretch} ${seed}`;
}

/** The newest comes first. */
export async function readJournal(services: Services): Promise<Find[]> {
  const finds = await valuesIn(services, 'pepse.journal', find);
  return [...new Map(finds.map((each) => [keyOf(each), each])).values()].sort((one, other) => other.at - one.at);
}

/** Returns whether it was new. */
export async function noteFind(services: Services, found: Find): Promise<boolean> {
  const journal = services.storage('pepse.journal');
  if (await journal.get(keyOf(found))) return false;
  await journal.put(keyOf(found), found);
  return true;
}
