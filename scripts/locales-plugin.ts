import ts from 'typescript';
import type { Plugin } from 'vite';
import { keyOfMessage } from '../src/core/message.ts';
import { catalogueOf, LANGUAGES, messagesIn } from './messages.ts';

function built(language: string, wanted: (id: string) => boolean): string {
  const entries = Object.entries(catalogueOf(language)).filter(([id, text]) => text !== '' && wanted(id));
  return JSON.stringify(Object.fromEntries(entries.map(([id, text]) => [keyOfMessage(id), text])));
}

/** The home page's script has the modes' blurbs and the settings' notes, but only other pages show them. */
function isNoDetail({ parent }: ts.Node): boolean {
  return !ts.isPropertyAssignment(parent) || !['blurb', 'note', 'refusal'].includes(parent.name.getText());
}

/** Writes two files for each language: the messages of the home page's script, and all the others. */
export const locales: Plugin = {
  name: 'locales',
  generateBundle(_, bundle) {
    const modules = Object.values(bundle).flatMap((file) =>
      file.type === 'chunk' && file.isEntry ? file.moduleIds : [],
    );
    const onHome = new Set(
      messagesIn(
        modules.filter((path) => /\.tsx?$/.test(path) && !path.includes('\0')),
        isNoDetail,
      ),
    );
    for (const language of LANGUAGES) {
      const parts = { home: built(language, (id) => onHome.has(id)), rest: built(language, (id) => !onHome.has(id)) };
      for (const [part, source] of Object.entries(parts))
        this.emitFile({ type: 'asset', fileName: `locales/${language}.${part}.json`, source });
    }
  },
  configureServer({ middlewares }) {
    for (const language of LANGUAGES)
      middlewares.use(`/locales/${language}`, (_, response) => response.end(built(language, () => true)));
  },
};
