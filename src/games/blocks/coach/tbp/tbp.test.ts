import { expect, test } from 'vitest';
import { locked, practice, repeated } from '../../../../../test/blocks.ts';
import { cellsOf, KINDS } from '../../rules/pieces.ts';
import { CoachBot } from './coach-bot.ts';
import { Frontend } from './frontend.ts';
import { ORIENTATIONS, readBotMessage, readFrontendMessage } from './messages.ts';
import { moveOf, pieceAt } from './position.ts';

const move = (type, orientation, x, y, spin = 'none') => ({ location: { type, orientation, x, y }, spin });
const sorted = (cells) => cells.map(String).sort();
const SLOT = ['##........', '#...######', '##.#######'];

/** A start message, from rows with the top one first. */
function start(queue, rows = [], more = {}) {
  const board = [...rows.toReversed(), ...repeated('..........', 40 - rows.length)].map((row) =>
    [...row].map((cell) => (cell === '.' ? null : 'G')),
  );
  return { type: 'start', hold: null, queue: [...queue], combo: 0, back_to_back: false, board, ...more };
}

function suggested(...messages) {
  const bot = new CoachBot(10);
  for (const message of messages) bot.answer(message);
  return bot.answer({ type: 'suggest' }).moves;
}

// biome-ignore format: a table
test.each([
  ['I', 'north', '4,5 5,5 6,5 7,5'], ['I', 'east', '5,3 5,4 5,5 5,6'], ['I', 'south', '3,5 4,5 5,5 6,5'], ['I', 'west', '5,4 5,5 5,6 5,7'],
  ['O', 'north', '5,5 5,6 6,5 6,6'], ['O', 'east', '5,4 5,5 6,4 6,5'], ['O', 'south', '4,4 4,5 5,4 5,5'], ['O', 'west', '4,5 4,6 5,5 5,6'],
  ['T', 'east', '5,4 5,5 5,6 6,5'], ['S', 'north', '4,5 5,5 5,6 6,6'], ['Z', 'north', '4,6 5,5 5,6 6,5'],
  ['J', 'north', '4,5 4,6 5,5 6,5'], ['L', 'south', '4,4 4,5 5,5 6,5'],
])('the %s facing %s with its centre at (5, 5) covers %s', (type, orientation, cells) => {
  expect(sorted(cellsOf(pieceAt({ type, orientation, x: 5, y: 5 }))).join(' ')).toBe(cells);
});

test('every location is spelt back as it was read', () => {
  for (const each of KINDS.flatMap((kind) => ORIENTATIONS.map((orientation) => move(kind, orientation, 3, 7)))) {
    expect(moveOf({ hold: false, piece: pieceAt(each.location), spin: 'none' })).toEqual(each);
  }
});

test('unknown types and fields are ignored', () => {
  expect(readFrontendMessage({ type: 'constructor' })).toBeUndefined();
  expect(readBotMessage({ type: 'ready', extra: 1 })).toEqual({ type: 'ready' });
});

test('the coach spins a held T, and lists other moves after it', () => {
  const moves = suggested(start('O', SLOT, { hold: 'T' }));
  expect(moves[0]).toEqual(move('T', 'south', 2, 1, 'full'));
  expect(new Set(moves.map((each) => JSON.stringify(each))).size).toBe(4);
});

test('the coach follows a hold and new pieces, even into an empty queue', () => {
  const held = [start('IO'), { type: 'play', move: move('O', 'north', 0, 0) }];
  expect(suggested(...held)).toEqual([]);
  const after = start('S', repeated('##........', 2), { hold: 'I' });
  expect(suggested(...held, { type: 'new_piece', piece: 'S' })).toEqual(suggested(after));
});

test('the coach has no move when it is stopped, or when no piece can enter', () => {
  expect(suggested(start('IO'), { type: 'stop' })).toEqual([]);
  expect(suggested(start('IO', repeated('.#########', 30)))).toEqual([]);
});

test.each([
  [move('T', 'south', 2, 1, 'full'), { rows: 2, spin: 'full' }],
  [move('O', 'west', 9, 2, 'full'), { kind: 'O', spin: 'none' }],
])('%j is made with real inputs', (wanted, lock) => {
  const run = practice('versus', 'TO', SLOT);
  const event = locked(run, new Frontend().follow(run.view(), [wanted]).inputs.join(' '));
  expect(event).toMatchObject(lock);
  expect(sorted(event.cells)).toEqual(sorted(cellsOf(pieceAt(wanted.location))));
});

test.each([
  [
    move('I', 'north', 4, 3),
    'The I facing north at (4, 3) is neither the falling piece nor the one that a hold brings.',
  ],
  [move('T', 'north', 0, 3), 'lies outside the well'],
  [move('T', 'north', 5, 2), 'overlaps the stack'],
  [move('T', 'north', 5, 9), 'hangs in the air'],
  [move('O', 'north', 1, 0), 'is out of the reach of any inputs'],
  [move('T', 'north', 5, 3, 'mini'), 'cannot get there with a mini spin'],
])('%j is refused, and the next move is taken', (wrong, reason) => {
  const view = practice('versus', 'TO', ['#########.', ...repeated('#..#######', 2)]).view();
  expect(new Frontend().follow(view, [wrong, move('T', 'north', 4, 3)])).toEqual({
    inputs: ['drop'],
    refusals: [expect.stringContaining(reason)],
  });
});

test('a bot hears each move and new piece, and after garbage starts afresh with the true bag', () => {
  const [run, frontend, bot] = [practice('versus'), new Frontend(), new CoachBot(5)];
  const [heard, bags] = [[], []];
  // By their places in the deal.
  const dealt = [];
  let rises = 0;
  run.listener = ({ type }) => (rises += Number(type === 'rise'));
  for (let turn = 0; turn < 40; turn++) {
    const view = run.view();
    dealt.length = view.pieces + (view.hold ? 2 : 1);
    dealt.push(...view.queue);
    for (const message of frontend.messagesFor(view)) {
      heard.push(message.type);
      if (message.type === 'start') bags.push([dealt.length, message.randomizer.bag_state]);
      bot.answer(message);
    }
    const { inputs, refusals } = frontend.follow(view, bot.answer({ type: 'suggest' }).moves);
    expect(refusals).toEqual([]);
    const garbage = { type: 'garbage', amount: 1, heard: run.ledger().outgoing.length, pattern: '3' };
    if (turn % 4 === 0 && turn < 30) run.takeFromReferee(garbage);
    for (const input of inputs) expect(run.apply(input)).toBeUndefined();
    run.tick(20);
  }
  const count = (type) => heard.filter((each) => each === type).length;
  expect(rises).toBeGreaterThan(1);
  expect(['start', 'stop', 'play'].map(count)).toEqual([1 + rises, rises, 39 - rises]);
  for (const [seen, bag] of bags) expect(bag.toSorted()).toEqual(dealt.slice(seen, seen + 7 - (seen % 7)).sort());
});

test.each([
  ['under a filled cell', ['.##.......'], move('O', 'north', 8, 2), 3],
  ['left out', [], move('O', 'north', 8, 0), 0],
])('solid rows are shown with their holes %s', (_, stack, onTheFloor, shownRows) => {
  const rows = [...repeated('..........', 38 - stack.length), ...stack, ...repeated('==========', 2)];
  const view = { ...practice('versus', 'O').view(), rows };
  const frontend = new Frontend();
  const [{ board }] = frontend.messagesFor(view);
  const shown = board.map((cells) => cells.map((cell) => cell ?? '.').join('')).filter((row) => row !== '..........');
  expect(shown).toEqual(['G.GGGGGGGG', 'G.GGGGGGGG', '.GG.......'].slice(0, shownRows));
  expect(frontend.follow(view, [onTheFloor]).inputs).toEqual([...repeated('right', 4), 'drop']);
});
