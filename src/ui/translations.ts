// The messages of the page's language. English has none, since a message's id is its English.
import { signal } from '@preact/signals';
import { IntlMessageFormat } from 'intl-messageformat';
import { keyOfMessage } from '../core/message.ts';

/** Translations by the key of their message. */
export type Catalogue = Record<string, string>;

export class Translations {
  private readonly compiled = new Map<string, IntlMessageFormat>();

  constructor(
    /** For numbers and dates. It has the browser's region, if the browser speaks the language. */
    readonly locale: string,
    private readonly catalogue: Catalogue = {},
  ) {}

  /** A message without a translation stays English, with the English plurals that it is written for. */
  formatOf(id: string): IntlMessageFormat {
    let format = this.compiled.get(id);
    if (!format) {
      const translated = this.catalogue[keyOfMessage(id)];
      format = new IntlMessageFormat(translated ?? id, translated ? this.locale : 'en');
      this.compiled.set(id, format);
    }
    return format;
  }
}

/** Whatever reads it while rendering is rendered again in a new language. */
export const translations = signal(new Translations('en'));
