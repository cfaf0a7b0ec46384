// Each tab notes its run in its history entry, so that a reload finds that run and not another tab's.
import { addressOf, isLeaving, replaceAddress, route } from '../route.ts';

/** An empty id stands for a run that has not been saved yet. */
export function rememberedRun(): string | null {
  const { run } = (history.state ?? {}) as { run?: unknown };
  return typeof run === 'string' ? run : null;
}

export function rememberRun(id: string): void {
  const state: unknown = history.state;
  if (isLeaving() || rememberedRun() === id) return;
  history.replaceState({ ...(state as object | null), run: id }, '');
  // Restarting erases earlier runs, so an address that goes on with one follows to the newest.
  const { path, params } = route.peek();
  if (id && params.has('run')) replaceAddress(addressOf(path, { run: id }));
}

/** Leads back to this play page, with the end screen of that run. */
export function addressOfEnding(id: string): string {
  const { path, params } = route.peek();
  return addressOf(path, { ...Object.fromEntries(params), ended: id });
}
