import type { Cabinet, Mode } from '../../stage/cabinet.ts';
import { type Result, slotOf } from '../../stage/services.ts';
import { useLoaded } from '../../stage/widgets/states.tsx';
import { bestValue, listResults } from '../device/results.ts';

async function bestOf(
  game: string,
  mode: Mode,
  options: Record<string, string>,
  results: Result[],
): Promise<string | null> {
  const { measure } = mode;
  if (!measure || !results.some((result) => result.mode === mode.id)) return null;
  // Only a player with results needs the rules here, to know which of them had these settings.
  const { findEntry } = await import('../../catalog.ts');
  const rules = findEntry(game).game;
  const slot = slotOf(rules.parseConfig({ mode: mode.id, ...options }));
  const best = bestValue(
    results.filter((result) => result.slot === slot && result.rules === rules.rules),
    measure,
  );
  return best === null ? null : measure.format(best);
}

/** The personal best of a mode with the given options, ready to show. */
export function useBest(cabinet: Cabinet, mode: Mode, options: Record<string, string> = {}): string | null {
  const load = async (): Promise<string | null> => bestOf(cabinet.id, mode, options, await listResults(cabinet.id));
  return useLoaded(load, [mode, JSON.stringify(options)]).value ?? null;
}
