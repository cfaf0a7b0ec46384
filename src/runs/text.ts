const SNIFFED_BYTES = 512;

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

/** Reads a text file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252, with or without a mark. */
export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Node 20 takes Windows-1252 for Latin-1 unless it streams.
    const legacyLines = new TextDecoder('windows-1252').decode(bytes, { stream: true }).split('\n');
    // An older program may have added lines to a UTF-8 file.
    const lines = new TextDecoder().decode(bytes).split('\n');
    return lines.map((line, index) => (line.includes('\ufffd') ? legacyLines[index] : line)).join('\n');
  }
}

/** Without a byte-order mark, Excel reads a CSV file in the local code page and garbles all but ASCII. */
export function markedAsUtf8(csv: string): string {
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
