import { expect, test } from 'vitest';
import { distinctNames, readNameList } from './names.ts';

test.each([
  ['a column', 'Ann\r\n\r\n Zoë \r\n李雷\r\n'],
  ['a column with a header', '\nPupils:\nAnn\nZoë\n\n李雷'],
  ['a row', 'Name\tAnn\t\tZoë\t李雷\n'],
  ['a typed row', 'Ann, Zoë,李雷'],
  ['a numbered list', '1. Ann\n2) Zoë\n• 李雷'],
  ['a table', 'No.\tSurname\tFirst name\n1\tLee\tAnn\n\t\t\n2\tRoy\tZoë\n3\tLi\t李雷'],
  ['a table under a title', 'Class 7b\nSurname\tFirst name:\nLee\tAnn\nRoy\tZoë\nLi\t李雷'],
  ['a column under a title', 'Class 7b\n\nName\nAnn\nZoë\n李雷'],
  ['a table without a header', '1\tAnn\ta@b.test\n2\tZoë\tz@b.test\n3\t李雷\t'],
])('names are read from %s', (_, text) => {
  expect(readNameList(text)).toEqual(['Ann', 'Zoë', '李雷']);
});

test('commas and quotes in a column are part of its names', () => {
  expect(readNameList('Lee, Ann\n"Bo" Roy\n=1+1')).toEqual(['Lee, Ann', '"Bo" Roy', '=1+1']);
  expect(readNameList(' \n')).toEqual([]);
});

test('pupils of one name, in any case or Unicode form, are numbered', () => {
  expect(distinctNames(['Sam', 'sam', 'Sam 2', 'Zoe\u0308'], ['Zoë'])).toEqual(['Sam', 'sam 3', 'Sam 2', 'Zoë 2']);
  expect(distinctNames(['x'.repeat(24), 'x'.repeat(24)])[1]).toBe(`${'x'.repeat(20)} 2`);
  expect(() => distinctNames(['Ann', 'x'.repeat(25)])).toThrow(/^Name 2: .*at most 24/);
  expect(() => distinctNames(Array(201).fill('a'))).toThrow(/at most 200 pupils/);
});
