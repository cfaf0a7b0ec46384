// A slot is a short key for a config. Bests, stars and saves are stored under it, so it must never move.
import type { BaseConfig, Game } from '../core/game.ts';
import { hashText } from '../core/random.ts';
import { manifestOf } from '../manifests.ts';

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON that does not depend on the order of the fields. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) => {
    if (!isObject(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

/** The fields that `counts` keeps, at any depth. It is given each one's path, such as `['world', 'dayLength']`. */
function pick(fields: Fields, counts: (path: string[], value: unknown) => boolean, above: string[] = []): Fields {
  const picked: Fields = {};
  for (const [name, value] of Object.entries(fields)) {
    const path = [...above, name];
    if (isObject(value)) {
      const inner = pick(value, counts, path);
      if (Object.keys(inner).length > 0) picked[name] = inner;
    } else if (counts(path, value)) {
      picked[name] = value;
    }
  }
  return picked;
}

function valueAt(fields: unknown, path: readonly string[]): unknown {
  return path.reduce((value, name) => (isObject(value) ? value[name] : undefined), fields);
}

/**
 * The slot of a complete config, as `parseConfig` returns it. A field counts if the manifest lists it, or if it is
 * not at its default. So an option that is added later leaves every earlier slot where it was.
 */
export function slotOf(game: Game, config: BaseConfig): string {
  const listed = ['mode', ...(manifestOf(game.id).slotFields ?? [])];
  const isListed = (path: string[]): boolean => listed.includes(path.join('.'));
  let defaults: BaseConfig | undefined;
  const isChanged = (path: string[], value: unknown): boolean => {
    defaults ??= game.parseConfig(pick({ ...config }, isListed));
    return canonical(value) !== canonical(valueAt(defaults, path));
  };
  const text = canonical(pick({ ...config }, (path, value) => isListed(path) || isChanged(path, value)));
  return `${hashText(text, 0).toString(36)}-${hashText(text, 1).toString(36)}`;
}
