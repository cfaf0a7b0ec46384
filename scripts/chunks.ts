// Left to itself, the bundler makes a hundred files of a first game, which are slow to fetch and compress badly.
import { normalizePath, type Rolldown } from 'vite';
import { SOURCE } from './messages.ts';

export const inSource = (path: string): string => normalizePath(SOURCE + path);

/** Those, and all that they import in turn. */
export function withImports(first: readonly string[], importsOf: (id: string) => readonly string[]): Set<string> {
  const found = new Set(first);
  for (const id of found) for (const imported of importsOf(id)) found.add(imported);
  return found;
}

const PLAY_PAGE = inSource('app/play/play.tsx');
const PIXI = /pixi\.js/;

/** Pages without a game use these parts of the play page too, and must not get Pixi with them. */
function playPartsWithoutPixi(): Rolldown.CodeSplittingNameFunction {
  let ofPlayPage: Set<string> | undefined;
  return (id, context) => {
    const importsOf = (module: string): string[] => context.getModuleInfo(module)?.importedIds ?? [];
    ofPlayPage ??= withImports([PLAY_PAGE], importsOf);
    if (!ofPlayPage.has(id)) return null;
    return [...withImports([id], importsOf)].some((module) => PIXI.test(module)) ? null : 'parts';
  };
}

/** Each group also takes all that it imports, unless an earlier one has it. */
export const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'home', tags: ['$initial'] },
  { name: 'background', test: /[\\/]background\.ts$/ },
  { name: 'paint', test: /[\\/](paint|keyboard-layout)\.ts$/ },
  // Its renderers stay apart, since a device needs only one.
  { name: 'pixi', test: PIXI, entriesAware: true },
  { name: 'icons', test: /lucide/, entriesAware: true, entriesAwareMergeThreshold: 3000 },
  { name: playPartsWithoutPixi(), test: (id) => id.startsWith(inSource('')) },
  { name: 'play', test: (id) => id === PLAY_PAGE },
];
