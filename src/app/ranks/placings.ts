// Where each ranked run came, kept so that its end screen can show that again.
import { signal } from '@preact/signals';
import { openStore } from '../device/key-value-store.ts';

export type Delivery =
  | { state: 'sending' }
  | { state: 'waiting' }
  | { state: 'entered'; id: number; rank: number }
  | { state: 'refused'; reason: string };

export interface Placing {
  deviceRank?: number;
  /** Missing for a run without a ticket. */
  delivery?: Delivery;
}

/** A player ranks one run on a seed: a ticket's is fresh, and a daily has one try. */
export interface RankedRun {
  player: string;
  seed: string;
}

const stored = openStore('placings');
/** What this page has seen, which is all that there is where nothing can be stored. */
const known = signal<Readonly<Record<string, Placing>>>({});

const keyOf = ({ player, seed }: RankedRun): string => `${player} ${seed}`;

export function placingOf(run: RankedRun): Placing | undefined {
  return known.value[keyOf(run)];
}

export async function recallPlacing(run: RankedRun): Promise<void> {
  const key = keyOf(run);
  const earlier = (await stored.get(key).catch(() => undefined)) as Placing | undefined;
  if (earlier) known.value = { ...known.value, [key]: { ...earlier, ...known.value[key] } };
}

export async function notePlacing(run: RankedRun, news: Placing): Promise<void> {
  const key = keyOf(run);
  known.value = { ...known.value, [key]: { ...known.value[key], ...news } };
  await recallPlacing(run);
  // A rank that is not kept costs only a line on an end screen.
  await stored.put(key, known.value[key]).catch(() => undefined);
}
