// A value packed for an address: a version digit, then base64url of a 4-byte checksum and the deflated JSON.
import { deflateSync, Inflate } from 'fflate';
import { RecadeError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { hashText } from '../core/random.ts';

const VERSION = 1;
const CHECKSUM_BYTES = 4;
const MOST_UNPACKED_BYTES = 4 * 1024 * 1024;
/** Deflate grows about a thousandfold at most, so feeding it this little keeps the size check in time. */
const BYTES_AT_ONCE = 1024;

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}

function inflateText(deflated: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflater = new Inflate((chunk, final) => {
    size += chunk.length;
    if (size > MOST_UNPACKED_BYTES)
      throw new RecadeError('too-large', msg('The link holds more than the limit of 4 MiB.'));
    text += decoder.decode(chunk, { stream: !final });
  });
  for (let from = 0; from < deflated.length; from += BYTES_AT_ONCE) {
    inflater.push(deflated.subarray(from, from + BYTES_AT_ONCE), from + BYTES_AT_ONCE >= deflated.length);
  }
  return text;
}

/** A JSON value as letters, digits, `-` and `_`. */
export function packLink(value: unknown): string {
  const json = JSON.stringify(value);
  const deflated = deflateSync(new TextEncoder().encode(json), { level: 9 });
  const bytes = new Uint8Array(CHECKSUM_BYTES + deflated.length);
  new DataView(bytes.buffer).setUint32(0, hashText(json));
  bytes.set(deflated, CHECKSUM_BYTES);
  return `${VERSION}${toBase64Url(bytes)}`;
}

/** The value that `packLink` packed. It came from outside, so its shape is still to be checked. */
export function unpackLink(code: string): unknown {
  // Mail and chat programs wrap long links, and take in the punctuation that follows them.
  const [, version, body = ''] = /^(\d)([\w-]*)/.exec(code.replace(/\s/g, '')) ?? [];
  if (Number(version) > VERSION)
    throw new RecadeError('too-new', msg('This link is from a newer Recade. Update to open it.'));
  try {
    const bytes = fromBase64Url(body);
    const json = inflateText(bytes.subarray(CHECKSUM_BYTES));
    if (new DataView(bytes.buffer).getUint32(0) === hashText(json)) return JSON.parse(json);
  } catch (error) {
    if (error instanceof RecadeError) throw error;
  }
  throw new RecadeError(
    'damaged',
    msg('This link is cut off or was changed on its way. Ask for the whole link again.'),
  );
}
