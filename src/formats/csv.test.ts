import { expect, test } from 'vitest';
import { inEnglish } from '../core/message.ts';
import { formatCsv, readCsv } from './csv.ts';

const CLEAN = 'name,play\nZoë,0012\n"Li, Lei",3\n';
const ROWS = [
  ['Zoë', '0012'],
  ['Li, Lei', '3'],
];
const read = (source) => readCsv(source, ['name', 'play']);
const cellsOf = (source) => read(source).rows.map(({ cells }) => cells);

test.each([
  ['semicolons', 'name;play\r\nZoë;0012\r\nLi, Lei;3\r\n'],
  ['a separator line', 'sep=;\nname;play\nZoë;0012\nLi, Lei;3'],
  ['UTF-16 with tabs', Buffer.from('\ufeffname\tplay\r\nZoë\t0012\r\nLi, Lei\t3\r\n', 'utf16le')],
  ['a byte-order mark', Buffer.from(`\ufeff${CLEAN}`)],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['a title and empty rows', `Class 7, "spring\n,\n\n${CLEAN.replaceAll('\n', '\n,\n')}\n`],
  ['capitals and spaces', CLEAN.replace('name,play', ' NAME , Play')],
  ['empty columns', ',name,play,,\n,Zoë,0012,,\n,"Li, Lei",3,,\n'],
  ['a repeated header', 'name,play\nZoë,0012\nname,play\n"Li, Lei",3'],
  ['numbers marked as text', 'name,play\nZoë,"=""0012"""\n"Li, Lei",\'3'],
])('a file with %s reads like a clean one', (_, source) => {
  expect(cellsOf(source)).toEqual(ROWS);
});

test('a broken row costs only itself, and lines are counted as an editor does', () => {
  const { rows } = read('Title\nname,play\n"two\nlines",1\n"open,2\n\nc,3,4\nd,5\n');
  expect(rows.map(({ line, fault }) => [line, fault && inEnglish(fault)])).toEqual([
    [3, undefined],
    [5, 'it has a quote that does not close'],
    [7, 'it has 3 cells, but the header has 2'],
    [8, undefined],
  ]);
});

test.each([
  ['', /empty/],
  ['name,answer\na,1', /column named "play"\./],
  ['name,play,Play\na,1,2', /two columns named "play"/],
  [Buffer.from('PK\u0003\u0004 and so on'), /Save the sheet as CSV/],
])('an unusable file says why: %#', (source, message) => {
  expect(() => read(source)).toThrow(message);
});

test('written text cannot become a formula, and reads back unchanged', () => {
  const names = ['=1+1', '+1', '-1', '@sum', '=a\nb', "'=1", 'a;=1', '李雷', 'say "hi"'];
  const text = formatCsv(
    ['name', 'play'],
    names.map((name) => [name, -1]),
  );
  expect(text).toContain(`"'=1+1",-1\n"'+1",-1\n"'-1",-1\n"'@sum",-1\n"'=a\nb",-1\n"''=1",-1\n"a;=1",-1`);
  expect(cellsOf(text).map(([name]) => name)).toEqual(names);
});

test('a header whose quote does not close is refused, or a column would read as empty', () => {
  for (const text of ['level,"play\n__,1', 'level,"play\n__,1"\n__,1'])
    expect(() => readCsv(text, ['level', 'play'])).toThrow('header, on line 1, has a quote');
});
