import { decoder } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { practice, repeated, stack } from '../../../../test/blocks.ts';
import { playByCoach } from '../../../library/any-game.ts';
import { Recorder } from '../../../runs/run.ts';
import { blocks } from '../rules/game.ts';
import { movesOf } from '../screen/training/moves.ts';
import { formatMoves, formatPosition, readFumen } from './fumen.ts';
import { positionAt, queryOf, setupIn } from './setup.ts';

const POSITION = { rows: ['LLL.....SS', 'L##.I..SST', 'JOO.#.ZZTT', 'JJJ.I.#ZZT'], queue: 'TSZ', hold: 'I' };
const CODE = formatPosition(POSITION);

test.each([
  CODE,
  CODE.replaceAll('?', ''),
  `  ${CODE.replaceAll('?', '?\r\n')}\n`,
  `https://fumen.example/?${CODE}`,
  `https://fumen.example/?m${CODE.slice(1)}#english.js`,
  `https://viewer.example/#?d=${encodeURIComponent(CODE)}&lang=en`,
])('%s is read', (text) => {
  expect(CODE).toContain('?');
  expect(readFumen(text)).toEqual([{ ...POSITION, comment: '' }]);
});

test('a code that is cut off anywhere, or is none, gets a message', () => {
  for (let length = 5; length < CODE.length; length++)
    expect(() => readFumen(CODE.slice(0, length))).toThrow('cut off');
  expect(() => readFumen(`${CODE.slice(0, 12)}…${CODE.slice(13)}`)).toThrow('damaged');
  expect(() => readFumen('hello')).toThrow('not a fumen code');
  expect(() => readFumen(CODE.repeat(2000))).toThrow('longer than the limit');
});

test('a stack of 23 rows goes out, and a taller one gets a message', () => {
  const rows = repeated('#.........', 23);
  expect(readFumen(formatPosition({ ...POSITION, rows }))[0].rows).toEqual(rows);
  expect(() => formatPosition({ ...POSITION, rows: [...rows, rows[0]] })).toThrow('24 rows tall');
});

test.each(['sprint', 'dig'])('a run of %s has a page for each piece, which the library finds legal', (mode) => {
  const run = practice(mode);
  const wells = [stack(run)];
  for (let piece = 0; piece < 25; piece++) {
    playByCoach(run, 1);
    wells.push(stack(run));
  }
  const moves = movesOf(run);
  const code = formatMoves(moves, run.view().rows);
  expect(readFumen(code).map(({ rows }) => rows)).toEqual(wells);
  expect(readFumen(code)[0].queue).toBe(moves.map(({ kind }) => kind).join(''));
  const pages = decoder.decode(code).slice(0, -1);
  expect(pages.every(({ field, operation }) => field.canLock(operation))).toBe(true);
});

test.each([{ mode: 'marathon' }, { mode: 'practice', hold: 'Z' }])(
  'a moment of %j goes on in practice as the run did',
  (config) => {
    const run = Recorder.start(blocks, config, 'moment');
    playByCoach(run, 9);
    const setup = setupIn(new URLSearchParams(queryOf(positionAt(run.config, run.seed, run.view()))));
    const again = Recorder.start(blocks, { mode: 'practice', ...setup }, 'another seed');
    for (const each of [run, again]) for (const input of ['hold', 'drop', 'left', 'drop', 'drop']) each.apply(input);
    const { rows, queue, hold } = run.view();
    expect(again.view()).toMatchObject({ rows, queue, hold });
  },
);
