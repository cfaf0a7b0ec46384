import { expect, test } from 'vitest';
import { checkName, checkStoredName, nameKey } from './names.ts';

test.each(['李雷', 'Алёна', 'محمد', '🙂', '<b>x</b>', '=1+1', '0', 'x'.repeat(24), '👩‍👩‍👧'.repeat(24)])(
  '%s is a name',
  (name) => {
    expect(checkName(` ${name} `)).toBe(name);
  },
);

test.each([
  '',
  '  ',
  '\u200b',
  '\u3164',
  '\u2800',
  '\u200d',
  '\u0301',
  'a\nb',
  'a\t',
  'a\u0000',
  'a\u202eb',
  'a\u009b',
  '\ud800',
  'x'.repeat(25),
  `a${'\u0301'.repeat(50)}`,
])('%j is refused', (name) => expect(() => checkName(name)).toThrow(/^A name/));

test.each([
  '👨‍👩‍👧‍👦',
  '👩🏽‍❤️‍💋‍👨🏿',
  '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
  '1️⃣',
  'लक्ष्मी',
  'कार्त्स्न्य',
  'Nguyễn Thị Việt',
  '똠방각하',
  'ᾧ',
  'น้ำผึ้ง',
  'ကျော်မြှို့',
  'བསྒྲུབས',
  'שָּׁלוֹם',
])('%s is a name, composed or not', (name) => expect(checkName(name.normalize('NFD'))).toBe(name.normalize('NFC')));

test.each([
  '\u1100'.repeat(200),
  `${'\u1100'.repeat(8)}\u1161`.repeat(20),
  'a\u0300\u0301\u0302\u0303\u0304\u0306',
  `a${'\u0301\u200d'.repeat(100)}`,
  `ก${'\u0e49'.repeat(5)}`,
  '👩\u200d'.repeat(60),
])('overloaded name %# is refused, though one that is stored still opens', (name) => {
  expect(() => checkName(name)).toThrow(/into one character/);
  expect(checkStoredName(name)).toBe(name.normalize('NFC'));
});

test('names match without regard to case or Unicode form', () => {
  for (const [one, other] of [
    ['Zoë', 'ZOE\u0308'],
    ['Straße', 'STRASSE'],
    ['ＡＮＮ', 'ann'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['Ann B', 'ann_b'],
  ]) {
    expect(nameKey(one)).toBe(nameKey(other));
  }
  expect(nameKey('Zoë')).not.toBe(nameKey('Zoe'));
});
