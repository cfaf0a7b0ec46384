import { fstatSync } from 'node:fs';
import { markedAsUtf8 } from '../formats/text.ts';

export const EXIT = { success: 0, negativeVerdict: 1, badInput: 2 } as const;

// Controls could move the cursor or recolour the terminal, and direction marks could reorder a line.
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Users' text made safe for one line of a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escaped);
}

/** An error may quote a database's address that was typed in the wrong place. */
export function withoutPasswords(message: string): string {
  return message.replace(/((?:postgres|redis)\w*:\/+[^:]*):.*@/gi, '$1:…@').replace(/(password\s*=).*/gi, '$1…');
}

function printableLines(text: string): string {
  return `${text.split('\n').map(printable).join('\n')}\n`;
}

export function print(text: string): void {
  process.stdout.write(printableLines(text));
}

export function printJson(document: unknown): void {
  print(JSON.stringify(document, null, 2));
}

/** A file's text. It is escaped only for a terminal, so a file or another program gets it as it is. */
export function printData(text: string): void {
  process.stdout.write(process.stdout.isTTY ? printableLines(text.trimEnd()) : text);
}

/** A new file is most likely for a spreadsheet. A program at the end of a pipe gets no byte-order mark. */
export function printCsv(csv: string): void {
  const target = fstatSync(process.stdout.fd);
  printData(target.isFile() && target.size === 0 ? markedAsUtf8(csv) : csv);
}

export function warn(text: string): void {
  process.stderr.write(printableLines(text));
}
