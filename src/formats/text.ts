const SNIFFED_BYTES = 512;
const TAB = 0x09;

/** UTF-16 without a byte-order mark shows itself by the zero half of each Latin character. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = [0, 0];
  sample.forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  if (Math.max(...zeros) <= sample.length / 8) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** An older program may have added lines in Windows-1252 to a UTF-8 file. */
function withWesternLines(bytes: Uint8Array): string {
  // Node 20 takes Windows-1252 for Latin-1 unless it streams.
  const legacyLines = new TextDecoder('windows-1252').decode(bytes, { stream: true }).split('\n');
  const lines = new TextDecoder().decode(bytes).split('\n');
  return lines.map((line, index) => (line.includes('\ufffd') ? legacyLines[index] : line)).join('\n');
}

/** Whether this is text that is not in Unicode, so that only its owner knows its encoding. */
export function isInCodePage(bytes: Uint8Array): boolean {
  // Workbooks, archives and pictures have control characters from their start.
  const isBinary = bytes.subarray(0, SNIFFED_BYTES).some((byte) => byte > 0 && byte < TAB);
  return !isBinary && !utf16Order(bytes) && asUtf8(bytes) === undefined;
}

/** Reads a text file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with or without a mark. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  return asUtf8(bytes) ?? withWesternLines(bytes);
}

/** Without a byte-order mark, Excel reads a CSV file in the local code page and garbles all but ASCII. */
export function markedAsUtf8(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
