// Messages, numbers and dates in the page's language.
import { type ComponentChildren, Fragment, h, type JSX } from 'preact';
import { formatMessage, type Message, type MessageValues } from '../core/message.ts';
import { translations } from './translations.ts';

/** Call it while rendering. A constant holds a `msg` instead, since it is made before the language is known. */
export function t(message: Message): string;
export function t(id: string, values?: MessageValues): string;
export function t(given: Message | string, values?: MessageValues): string {
  const message = typeof given === 'string' ? { id: given, values } : given;
  return formatMessage(message, (id) => translations.value.formatOf(id));
}

const TAGS = {
  b: (parts: ComponentChildren[]): JSX.Element => h('b', null, ...parts),
  bdi: (parts: ComponentChildren[]): JSX.Element => h('bdi', null, ...parts),
  unseen: (parts: ComponentChildren[]): JSX.Element => h('span', { class: 'unseen' }, ...parts),
};

/** A message with markup: `<b>`, `<bdi>` round a user's text, `<unseen>` for screen readers, and elements as values. */
export function rich(id: string, values: Record<string, string | number | JSX.Element> = {}): JSX.Element {
  const parts = translations.value.formatOf(id).format<ComponentChildren>({ ...TAGS, ...values });
  return h(Fragment, null, ...[parts].flat());
}

const numberFormats = new Map<string, Intl.NumberFormat>();

/** With exactly that many decimals. Making a format is too slow to do for each number of each frame. */
export function numberOf(value: number | bigint, decimals = 0): string {
  const { locale } = translations.value;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = numberFormats.get(`${locale} ${decimals}`) ?? new Intl.NumberFormat(locale, digits);
  numberFormats.set(`${locale} ${decimals}`, format);
  return format.format(value);
}

/** "A, B and C". */
export function listOf(items: readonly string[]): string {
  const { locale } = translations.value;
  return new Intl.ListFormat(locale.startsWith('en') ? 'en-GB' : locale).format(items);
}

export function dateOf(time: string | number, style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return new Date(time).toLocaleDateString(translations.value.locale, style);
}

export function momentOf(time: string | number): string {
  return new Date(time).toLocaleString(translations.value.locale, { dateStyle: 'medium', timeStyle: 'short' });
}
