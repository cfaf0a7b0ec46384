import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecadeError } from '../core/errors.ts';
import { inEnglish } from '../core/message.ts';
import { formatRankCsv, formatRankFile, readRankFile } from './rank-file.ts';

const CLEAN = '3\nZoë 1200\nBob 90\nBob 90\n';
const ROWS = [
  { name: 'Zoë', value: 1200 },
  { name: 'Bob', value: 90 },
  { name: 'Bob', value: 90 },
];

test.each([
  ['clean', CLEAN],
  ['with Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['with old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['with a byte-order mark', Buffer.from(`\ufeff${CLEAN}`)],
  ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['in Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['with tabs and blank lines', `\n${CLEAN.replaceAll(' ', '\t').replaceAll('\n', ' \n\n')}`],
  ['without a final newline', CLEAN.trimEnd()],
  ['without a count', CLEAN.slice(2)],
  ['as CSV', 'name,score\nZoë,1200\nBob,90\nBob,90\n'],
  ['as a spreadsheet saves it', 'Class 4B;;\r\nScore;Name;Note\r\n1.200;Zoë;\r\n;;\r\n90,0;Bob;late\r\n90;Bob;\r\n'],
  ['with grouped digits', '"Name","Score"\n"Zoë","1,200.00"\nBob,90\nBob,90'],
  ['with exponents and full-width digits', 'name;score\nZoë;1,200E+03\nBob;9.0e1\nBob;９０'],
])('a file %s reads alike', (_, source) => expect(readRankFile(source)).toEqual({ rows: ROWS, warnings: [] }));

test('names may hold spaces, be digits, or be empty', () => {
  expect(readRankFile(' 190\nAnn Lee 2 30\n007 5\n12\nname 4').rows).toEqual([
    { name: 'anonymous', value: 190 },
    { name: 'Ann Lee 2', value: 30 },
    { name: '007', value: 5 },
    { name: 'anonymous', value: 12 },
    { name: 'name', value: 4 },
  ]);
  expect(formatRankFile([{ name: 'Ann Lee', value: 3 }])).toBe('1\nAnn_Lee 3\n');
  expect(readRankFile('0\n')).toEqual({ rows: [], warnings: [] });
});

test.each([
  ['500\n300\n100', [500, 300, 100], 0],
  ['100\n300\n500', [100, 300, 500], 0],
  ['2\n300\n100', [300, 100], 0],
  ['5\n300\n100', [5, 300, 100], 1],
  ['5\n 300\n 100', [300, 100], 1],
])('%j holds scores alone', (text, values, warned) => {
  const { rows, warnings } = readRankFile(text);
  expect([rows.map(({ value }) => value), warnings.length]).toEqual([values, warned]);
});

test("a line break in a spreadsheet's cell is a space in the name", () => {
  expect(readRankFile('name,score\n"Ann\r\nLee",5').rows).toEqual([{ name: 'Ann Lee', value: 5 }]);
});

test('a wrong count is a warning', () => {
  expect(readRankFile('7\nAnn 5').warnings.map(inEnglish)).toEqual(['The first line says 7, but the file has 1 row.']);
});

test.each([
  ['1\n\nAnn', /Line 3 .*"Ann" is not a whole score/],
  ['2\nname,score, 5\noops', /Line 3 .*"oops"/],
  ['Ann 1.5', /Line 1 .*not a whole score/],
  ['Ann 99999999999999999', /Line 1/],
  ['A\u001b[2J 5', /Line 1 .*control character/],
  ['name,score\nAnn,5\nBob,', /Line 3 .*no score/],
  ['name,score\nAnn,1,200', /Line 2 .*3 cells/],
  ['name;score\nAnn;5.000\nBob;2.000', /thousands or decimals/],
  ['name,score\nAnn,1.23457E+11', /Line 2 .*rounded/],
  ['name,score\nAnn,1.25E+01', /Line 2 .*not a whole score/],
  [' \n', /empty/],
])('%j is refused with its cause', (text, cause) => expect(() => readRankFile(text)).toThrow(cause));

test('names stay text in a spreadsheet, and come back as they were', () => {
  const rows = ['=1+1', '@x', 'a,"b"', '李雷', '<b>x</b>'].map((name, value) => ({ name, value }));
  const csv = formatRankCsv(rows.map((row, index) => ({ ...row, rank: index + 1, at: 'now', imported: false })));
  expect(csv).not.toMatch(/(^|,)"?[=@]/m);
  expect(readRankFile(csv).rows).toEqual(rows);
});

test('any text gives rows or a RecadeError', () => {
  const pieces = fc.array(
    fc.constantFrom('name', 'score', ',', ';', '"', '\n', '\t', ' ', '12', '.000', '-', 'é', '\u0007'),
    { maxLength: 30 },
  );
  const property = fc.property(pieces, (parts) => {
    try {
      expect(
        readRankFile(parts.join('')).rows.filter(({ name, value }) => name === '' || !Number.isSafeInteger(value)),
      ).toEqual([]);
    } catch (error) {
      expect(error).toBeInstanceOf(RecadeError);
    }
  });
  fc.assert(property, { numRuns: 2000, seed: 1 });
});

test("a spreadsheet's sum row is a warning", () => {
  expect(readRankFile('name,score\nAnn,5\nBob,4\nTotal,9').warnings.map(inEnglish)).toEqual([
    expect.stringContaining('looks like a sum'),
  ]);
});

test.each([0, 1, 2])('a name that looks like a header stays a name, in row %i', (place) => {
  const rows = ROWS.with(place, { name: 'name,score,', value: 90 });
  expect(readRankFile(formatRankFile(rows)).rows).toEqual(rows);
});

test.each([
  ['Ann 45.00', 'Time', /not a time in ticks/],
  ['Ann 62.500', 'Time', /not a time in ticks/],
  ['name,score\nAnn,1:02', 'Time', /not a time in ticks/],
  ['Ann -5', 'Time', /no run is won in -5 ticks/],
  ['Ann 0', 'Shots', /no run is won in 0 shots/],
])('%j is refused as %s', (text, unit, cause) => expect(() => readRankFile(text, unit)).toThrow(cause));

test('a Windows-1252 row added to a UTF-8 file garbles neither', () => {
  const mixed = Buffer.concat([Buffer.from('泡 9\nZoë 8\n'), Buffer.from('René 5\r\n', 'latin1')]);
  expect(readRankFile(mixed).rows.map(({ name }) => name)).toEqual(['泡', 'Zoë', 'René']);
});
