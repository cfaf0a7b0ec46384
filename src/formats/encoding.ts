// Text in an encoding that the user names. Node's own decoder lacks part of code page 949.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { describe, RecadeError } from '../core/errors.ts';
import { msg } from '../core/message.ts';

/** Windows' names for the code pages that the Encoding Standard knows by another. */
const CODE_PAGES = new Map([
  ['cp874', 'windows-874'],
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp949', 'euc-kr'],
  ['cp950', 'big5'],
]);

/** The standard name of an encoding. Throws if there is no such encoding. */
export function findEncoding(label: string): string {
  const name = CODE_PAGES.get(label.toLowerCase()) ?? normalizeEncoding(label);
  if (name && name !== 'replacement') return name;
  const examples = 'euc-kr, gbk, big5, shift_jis, windows-1251 or windows-1252';
  throw new RecadeError(
    'bad-argument',
    msg('There is no encoding named {name}. Name one such as {examples}.', { name: describe(label), examples }),
  );
}

/** The same text in UTF-8. A byte-order mark outranks the name, as it does in a browser. */
export function toUtf8(bytes: Uint8Array, encoding: string): Uint8Array {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true });
  try {
    return new TextEncoder().encode(decoder.decode(bytes));
  } catch {
    throw new RecadeError(
      'damaged',
      msg('The file is not text in {encoding}. Name another encoding.', { encoding: decoder.encoding }),
    );
  }
}
