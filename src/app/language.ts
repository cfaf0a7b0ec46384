// Chooses the page's language, and fetches its messages: first the home page's, and the rest once they are wanted.
import { computed, effect } from '@preact/signals';
import { msg, verbatim } from '../core/message.ts';
import { choiceSetting } from '../engine/preferences.ts';
import { type Catalogue, Translations, translations } from '../ui/translations.ts';

/** Each in its own words. All but English have a file in `src/locales/`. */
const LANGUAGES = { en: 'English', es: 'Español', ko: '한국어' };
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

const fileOf = (code: string, part: string): string => `./locales/${code}.${part}.json`;

/** What is to be kept for playing offline. */
export const catalogueFiles = computed(() =>
  language.value === 'en' ? [] : ['home', 'rest'].map((part) => fileOf(language.value, part)),
);

function localeOf(code: string): string {
  const tag = navigator.languages.find((each) => languageOfTag(each) === code) ?? code;
  // Some systems add a suffix, as in en-US@posix, that Intl refuses.
  return tag.replace(/[^a-z\d-].*/i, '');
}

async function fetchCatalogue(file: string): Promise<Catalogue> {
  return (await fetch(file, { signal: AbortSignal.timeout(PATIENCE_MS) })).json();
}

/** One language's messages, as far as they have been asked for. */
class Messages {
  /** Each says whether it has arrived. */
  readonly parts = new Map<string, Promise<boolean>>();
  private readonly catalogue: Catalogue = {};

  constructor(private readonly code: string) {}

  load(part: string): Promise<boolean> {
    const loading = this.parts.get(part) ?? this.fetch(part);
    this.parts.set(part, loading);
    return loading;
  }

  private async fetch(part: string): Promise<boolean> {
    try {
      this.use(this.code === 'en' ? {} : await fetchCatalogue(fileOf(this.code, part)));
      return true;
    } catch {
      // Without its messages the page stays as it is, which is better than no page.
      return false;
    }
  }

  private use(part: Catalogue): void {
    if (messages !== this) return;
    translations.value = new Translations(localeOf(this.code), Object.assign(this.catalogue, part));
    document.documentElement.lang = this.code;
  }
}

let messages = new Messages('en');

/** Resolves once the home page can be shown. */
export async function followLanguage(): Promise<void> {
  effect(() => {
    const asked = [...messages.parts.keys()];
    messages = new Messages(language.value);
    for (const part of asked) messages.load(part);
  });
  await messages.load('home');
}

/** Resolves once any page can be shown. */
export async function allMessages(): Promise<void> {
  await Promise.all([messages.load('home'), messages.load('rest')]);
}

/** Resolves once a game can be played. A newcomer's first game need not wait for the messages of all other pages. */
export async function gameMessages(game: string): Promise<void> {
  if (messages.parts.has('rest') || !(await messages.load(game))) await allMessages();
}
