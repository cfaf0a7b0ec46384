// Messages in the page's language, which is English.
import { type ComponentChildren, Fragment, h, type JSX } from 'preact';
import { englishFormat, inEnglish, type Message, type MessageValues } from '../core/message.ts';

/** Call it while rendering. A constant holds a `msg` instead, since it is made before the language is known. */
export function t(message: Message): string;
export function t(id: string, values?: MessageValues): string;
export function t(given: Message | string, values?: MessageValues): string {
  return inEnglish(typeof given === 'string' ? { id: given, values } : given);
}

const TAGS = {
  b: (parts: ComponentChildren[]): JSX.Element => h('b', null, ...parts),
  bdi: (parts: ComponentChildren[]): JSX.Element => h('bdi', null, ...parts),
  unseen: (parts: ComponentChildren[]): JSX.Element => h('span', { class: 'unseen' }, ...parts),
};

/** A message with markup: `<b>`, `<bdi>` round a user's text, `<unseen>` for screen readers, and elements as values. */
export function rich(id: string, values: Record<string, string | number | JSX.Element> = {}): JSX.Element {
  const parts = englishFormat(id).format<ComponentChildren>({ ...TAGS, ...values });
  return h(Fragment, null, ...[parts].flat());
}

export function dateOf(time: string | number): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function momentOf(time: string | number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
