import { readdirSync } from 'node:fs';
import ts from 'typescript';
import type { Plugin, Rolldown } from 'vite';
import { keyOfMessage } from '../src/core/message.ts';
import { inSource, withImports } from './chunks.ts';
import { catalogueOf, LANGUAGES, messagesIn } from './messages.ts';

function built(language: string, wanted: (id: string) => boolean): string {
  const entries = Object.entries(catalogueOf(language)).filter(([id, text]) => text !== '' && wanted(id));
  return JSON.stringify(Object.fromEntries(entries.map(([id, text]) => [keyOfMessage(id), text])));
}

/** The home page's script has the modes' blurbs and the settings' notes, but only other pages show them. */
function isNoDetail({ parent }: ts.Node): boolean {
  return !ts.isPropertyAssignment(parent) || !['blurb', 'note', 'refusal'].includes(parent.name.getText());
}

/** The messages of the files that hold those modules, and of all that these import. */
function messagesLoadedWith(
  modules: readonly string[],
  bundle: Rolldown.OutputBundle,
  counts?: (call: ts.Node) => boolean,
): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));
  const first = chunks.filter(({ moduleIds }) => modules.some((module) => moduleIds.includes(inSource(module))));
  const names = withImports(
    first.map(({ fileName }) => fileName),
    (name) => byName.get(name)?.imports ?? [],
  );
  const loaded = [...names].flatMap((name) => byName.get(name)?.moduleIds ?? []);
  return new Set(
    messagesIn(
      loaded.filter((path) => path.startsWith(inSource('')) && /\.tsx?$/.test(path)),
      counts,
    ),
  );
}

/**
 * Writes each language as the messages of the home page, and all the rest. A file for each game repeats those of the
 * rest that are needed to start it.
 */
export const locales: Plugin = {
  name: 'locales',
  generateBundle(_, bundle) {
    const onHome = messagesLoadedWith(['app/main.tsx'], bundle, isNoDetail);
    const parts = new Map<string, (id: string) => boolean>([
      ['home', (id) => onHome.has(id)],
      ['rest', (id) => !onHome.has(id)],
    ]);
    for (const game of readdirSync(inSource('games'))) {
      const modules = ['app/play/play.tsx', `games/${game}/screen/screen.tsx`, `games/${game}/logic.ts`];
      const inPlay = messagesLoadedWith(modules, bundle, isNoDetail);
      parts.set(game, (id) => inPlay.has(id) && !onHome.has(id));
    }
    for (const language of LANGUAGES)
      for (const [part, isInPart] of parts)
        this.emitFile({
          type: 'asset',
          fileName: `locales/${language}.${part}.json`,
          source: built(language, isInPart),
        });
  },
  configureServer({ middlewares }) {
    for (const language of LANGUAGES)
      middlewares.use(`/locales/${language}`, (_, response) => response.end(built(language, () => true)));
  },
};
