// Chooses the page's language, and fetches its messages: first the home page's, and then the rest.
import { computed, effect, untracked } from '@preact/signals';
import { msg, verbatim } from '../core/message.ts';
import { choiceSetting } from '../engine/preferences.ts';
import { type Catalogue, Translations, translations } from '../ui/translations.ts';

/** Each in its own words. All but English have a file in `src/locales/`. */
const LANGUAGES = { en: 'English', es: 'Español', ko: '한국어' };
const PARTS = ['home', 'rest'] as const;
const PATIENCE_MS = 8000;

export const languageSetting = choiceSetting({
  key: 'language',
  label: msg('Language'),
  choices: [
    { value: 'browser', label: msg('As browser') },
    ...Object.entries(LANGUAGES).map(([value, name]) => ({ value, label: verbatim(name) })),
  ],
});

const languageOfTag = (tag: string): string => tag.split('-')[0];

const language = computed(() => {
  if (languageSetting.value !== 'browser') return languageSetting.value;
  return navigator.languages.map(languageOfTag).find((each) => each in LANGUAGES) ?? 'en';
});

/** What is to be kept for playing offline. */
export const catalogueFiles = computed(() =>
  language.value === 'en' ? [] : PARTS.map((part) => `./locales/${language.value}.${part}.json`),
);

let loading: Promise<unknown>[] = [];

async function fetchCatalogue(file: string): Promise<Catalogue> {
  return (await fetch(file, { signal: AbortSignal.timeout(PATIENCE_MS) })).json();
}

function load(wanted: string, files: readonly string[]): void {
  const tag = navigator.languages.find((each) => languageOfTag(each) === wanted) ?? wanted;
  // Some systems add a suffix, as in en-US@posix, that Intl refuses.
  const locale = tag.replace(/[^a-z\d-].*/i, '');
  const catalogue: Catalogue = {};
  const use = (part: Catalogue): void => {
    if (language.peek() !== wanted) return;
    translations.value = new Translations(locale, Object.assign(catalogue, part));
    document.documentElement.lang = wanted;
  };
  if (files.length === 0) use({});
  // Without its messages the page stays as it is, which is better than no page.
  loading = files.map((file) => fetchCatalogue(file).then(use, () => undefined));
}

/** Resolves once the home page can be shown. */
export async function followLanguage(): Promise<void> {
  effect(() => {
    const [wanted, files] = [language.value, catalogueFiles.value];
    untracked(() => load(wanted, files));
  });
  await loading[0];
}

/** Resolves once any other page can be shown. */
export async function allMessages(): Promise<void> {
  await Promise.all(loading);
}
