import Table from 'cli-table3';
import { print, printable } from './output.ts';

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid';

/** Prints columns that line up, in wide scripts too. Those named in `rightAligned` hold numbers. */
export function printTable(
  head: string[],
  rows: readonly (readonly string[])[],
  rightAligned: readonly string[] = [],
): void {
  const table = new Table({
    head,
    chars: { ...Object.fromEntries(BORDERS.split(' ').map((part) => [part, ''])), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    colAligns: head.map((name) => (rightAligned.includes(name) ? 'right' : 'left')),
  });
  table.push(...rows.map((row) => row.map(printable)));
  print(table.toString().replace(/ +$/gm, ''));
}
