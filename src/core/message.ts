import { IntlMessageFormat } from 'intl-messageformat';
import { hashText } from './random.ts';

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

/** Stands for an id in the built catalogues, which would otherwise be twice the size. */
export function keyOfMessage(id: string): string {
  return hashText(id).toString(36);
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

export function formatMessage({ id, values = {} }: Message, formatOf: (id: string) => IntlMessageFormat): string {
  const plain: Record<string, string | number> = {};
  for (const [name, value] of Object.entries(values))
    plain[name] = typeof value === 'object' ? formatMessage(value, formatOf) : value;
  return String(formatOf(id).format(plain));
}

/** For the library, the command line and the server, which speak English whatever the page does. */
export function inEnglish(message: Message): string {
  return formatMessage(message, englishFormat);
}
