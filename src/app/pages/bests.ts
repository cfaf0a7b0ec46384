import type { Manifest, Mode } from '../../core/manifest.ts';
import type { Result } from '../../engine/services.ts';
import { loadLogic } from '../../manifests.ts';
import { useLoaded } from '../../ui/states.tsx';
import { t } from '../../ui/text.ts';
import { bestValue, comparable, listResults } from '../device/results.ts';

type Options = Record<string, string>;

/** The finished runs of a mode with the given options that can be compared, oldest first. */
export async function resultsOf(manifest: Manifest, mode: Mode, options: Options = {}): Promise<Result[]> {
  const results = (await listResults(manifest.id)).filter((result) => result.mode === mode.id);
  if (results.length === 0) return [];
  // Only a player with results needs the rules here, to know which of them had these settings.
  const { game } = await loadLogic(manifest.id);
  return comparable(results, { game, config: game.parseConfig({ mode: mode.id, ...options }), rules: mode.rules });
}

/** The personal best of a mode with the given options, ready to show. */
export function useBest(manifest: Manifest, mode: Mode, options: Options = {}): string | null {
  const { value: results = [] } = useLoaded(() => resultsOf(manifest, mode, options), [mode, JSON.stringify(options)]);
  const { measure } = mode;
  const best = measure && bestValue(results, measure);
  return measure && best !== null ? t(measure.format(best)) : null;
}
