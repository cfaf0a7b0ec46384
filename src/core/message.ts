import { IntlMessageFormat } from 'intl-messageformat';

export type MessageValues = Record<string, string | number | Message>;

/** Text that is not yet in any language: a whole sentence or label. It is plain JSON, so it can be stored and sent. */
export interface Message {
  /** The English wording in ICU's syntax, by which a translation is found. */
  id: string;
  values?: MessageValues;
}

/** The id must be written out in the call, where the tools that list all messages can see it. */
export function msg(id: string, values?: MessageValues): Message {
  return values ? { id, values } : { id };
}

/** Text that no language changes: what a user wrote, or a figure that is already formatted. */
export function verbatim(text: string): Message {
  return msg('{text}', { text });
}

const compiled = new Map<string, IntlMessageFormat>();

export function englishFormat(id: string): IntlMessageFormat {
  let format = compiled.get(id);
  if (!format) {
    format = new IntlMessageFormat(id, 'en');
    compiled.set(id, format);
  }
  return format;
}

/** For the library, the command line and the server, which speak English whatever the page does. */
export function inEnglish({ id, values = {} }: Message): string {
  const plain: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(values))
    plain[name] = typeof value === 'object' ? inEnglish(value) : value;
  return String(englishFormat(id).format(plain));
}
