// A place is a seed, the world's parameters and a column. It travels in the page's address.
import { preference } from '../../../engine/preferences.ts';
import type { PageProps, Setup } from '../../../engine/screen.ts';
import { PARAMETERS, type Parameter, type PepseConfig } from '../rules/config.ts';
import { columnAt, type World } from '../rules/world.ts';

export const PARAMETER_NAMES = Object.keys(PARAMETERS) as Parameter[];

/** The start and parameters of the last walk, by which a plain address finds it again. */
export const lastWalk = preference('pepse.last-walk', '', (stored) => typeof stored === 'string');

export function queryOf({ start, world }: PepseConfig): string {
  const changed = PARAMETER_NAMES.filter((name) => world[name] !== PARAMETERS[name].usual);
  return [`start=${start}`, ...changed.map((name) => `${name}=${world[name]}`)].join('&');
}

export function addressOfPlace(config: PepseConfig, seed: string): string {
  return `#/pepse/${config.mode}?${new URLSearchParams({ seed })}&${queryOf(config)}`;
}

export function goToPlace(config: PepseConfig, seed: string): void {
  const address = addressOfPlace(config, seed);
  // A walk can end where it began, and setting the same address would open nothing.
  if (location.hash === address) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = address;
}

/** A run clears the trees around its start, so a start in a clearing leaves the place as it is. */
export function clearingNear(world: World, x: number): number {
  const isClear = (middle: number): boolean => [-2, -1, 0, 1, 2].every((near) => !world.column(middle + near).tree);
  for (let distance = 0; ; distance++) {
    const found = [columnAt(x) + distance, columnAt(x) - distance].find(isClear);
    // The world is a ring of 2^32 columns.
    if (found !== undefined) return found | 0;
  }
}

export async function preparePlace(mode: string, { params }: Pick<PageProps, 'params'>): Promise<Setup | undefined> {
  if (mode === 'harvest') return undefined;
  const given = mode === 'roam' && String(params) === '' ? new URLSearchParams(lastWalk.value) : params;
  const numbers = (names: readonly string[]): Record<string, unknown> =>
    Object.fromEntries(
      // What is no number stays text, for the rules to name in their error.
      [...given]
        .filter(([name]) => names.includes(name))
        .map(([name, text]) => [name, /^-?\d+$/.test(text) ? Number(text) : text]),
    );
  return { config: { mode, ...numbers(['start']), world: numbers(PARAMETER_NAMES) } };
}
