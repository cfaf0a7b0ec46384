import type { Cabinet, Mode } from '../../stage/cabinet.ts';
import { type Result, slotOf } from '../../stage/services.ts';
import { useLoaded } from '../../stage/widgets/states.tsx';
import { bestValue, listResults } from '../device/results.ts';

/** The finished runs of a mode with the given options, oldest first. */
export async function resultsOf(cabinet: Cabinet, mode: Mode, options: Record<string, string> = {}): Promise<Result[]> {
  const results = (await listResults(cabinet.id)).filter((result) => result.mode === mode.id);
  if (results.length === 0) return [];
  // Only a player with results needs the rules here, to know which of them had these settings.
  const { game } = (await import('../../catalog.ts')).findEntry(cabinet.id);
  const slot = slotOf(game.parseConfig({ mode: mode.id, ...options }));
  return results.filter((result) => result.slot === slot && result.rules === game.rules);
}

/** The personal best of a mode with the given options, ready to show. */
export function useBest(cabinet: Cabinet, mode: Mode, options: Record<string, string> = {}): string | null {
  const { value: results = [] } = useLoaded(() => resultsOf(cabinet, mode, options), [mode, JSON.stringify(options)]);
  const best = mode.measure && bestValue(results, mode.measure);
  return best === null ? null : (mode.measure?.format(best) ?? null);
}
