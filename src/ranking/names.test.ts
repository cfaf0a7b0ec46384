import { expect, test } from 'vitest';
import { checkName, nameKey } from './names.ts';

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
