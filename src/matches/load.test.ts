import { expect, test } from 'vitest';
import { INTO_THE_GAP, newReferee, quads } from '../../test/matches.ts';
import { MOST_FILE_BYTES } from '../formats/limits.ts';
import { formatMatch } from '../formats/match.ts';
import { verifyMatch } from '../index.ts';
import { LocalMatch } from './match.ts';

const match = new LocalMatch(newReferee('blocks', { config: quads(2) }));
match.tick(5);
for (const input of INTO_THE_GAP) match.apply(0, input);
match.tick(40);
match.forfeit(1);
const text = formatMatch(match.replay());

function edited(edit) {
  const file = match.replay();
  edit(file, ...file.seats.map(({ replay }) => replay));
  return file;
}
const withFields = (fields) => ({ ...match.replay(), ...fields });

test("a match's replay holds the settings, both seeds, each seat's replay and the log", () => {
  expect(JSON.parse(text)).toEqual({
    format: 'recade-match',
    version: 1,
    game: 'blocks',
    settings: { seats: 2, teams: [0, 1], handicaps: [100, 100], config: quads(2) },
    seed: 'test',
    garbageSeed: 'the second seed',
    latency: 0,
    seats: match.referee.seats.map(({ run }, seat) => ({
      name: `Player ${seat + 1}`,
      level: null,
      replay: run.replay(),
    })),
    log: [
      { type: 'attack', tick: 5, seat: 0, target: 1, amount: 4, arrived: 5 },
      { type: 'knockout', tick: 45, seat: 1 },
    ],
    places: [1, 2],
  });
});

test.each([
  ['as bytes with a byte-order mark', Buffer.from(`\ufeff${text}`)],
  ['in UTF-16 with Windows line ends', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['with fields of someone else', withFields({ comment: 'mine' })],
])('a match opens %s', (_, source) => expect(verifyMatch(source)).toEqual({ valid: true, ...match.status() }));

test.each([
  ['damaged', /empty/, ''],
  ['damaged', /it is nothing/, undefined],
  ['damaged', /match is cut off/, text.slice(0, -60)],
  ['damaged', /"format" is "recade-replay"/, match.replay().seats[0].replay],
  ['damaged', /match.garbageSeed is missing/, withFields({ garbageSeed: undefined })],
  ['damaged', /match.latency/, withFields({ latency: 601 })],
  ['damaged', /match.log\[0\]/, withFields({ log: [{ type: 'gift' }] })],
  ['damaged', /has 0 seats, but its settings say 2/, withFields({ seats: [] })],
  ['damaged', /settings.handicaps/, edited(({ settings }) => settings.handicaps.fill(1000))],
  ['damaged', /Seat 1: Input 1 must be/, edited((_, __, loser) => loser.inputs.unshift('left'))],
  ['too-new', /format version 2/, withFields({ version: 2 })],
  ['too-new', /chess/, withFields({ game: 'chess' })],
  ['too-new', /Seat 0: /, edited((_, winner) => Object.assign(winner, { rules: 99 }))],
  ['too-large', /32 MiB/, text.padEnd(MOST_FILE_BYTES + 1)],
  ['too-large', /100 seats/, withFields({ seats: new Array(101).fill(0) })],
  ['too-large', /250,000 log entries/, withFields({ log: new Array(250_001).fill(0) })],
  ['too-large', /200 characters/, withFields({ garbageSeed: 'x'.repeat(201) })],
  ['mismatch', /claims the places 2, 1, but its inputs give 1, 2/, withFields({ places: [2, 1] })],
  ['mismatch', /Seat 1: .*not garbage that the referee had sent/, withFields({ garbageSeed: 'another' })],
  ['mismatch', /Seat 0: Its seed/, withFields({ seed: 'another' })],
  ['mismatch', /Seat 1: Its config/, edited((_, __, loser) => Object.assign(loser.config, { handicap: 200 }))],
  ['mismatch', /Seat 0: The log lacks/, withFields({ log: [] })],
  ['mismatch', /Entry 1 of the log is not what/, edited(({ log }) => Object.assign(log[0], { amount: 3 }))],
  ['mismatch', /seat 2, and there is none/, edited(({ log }) => Object.assign(log[0], { seat: 2 }))],
  ['mismatch', /Entry 3 of the log is not in/, edited(({ log }) => log.push(log[1]))],
  ['mismatch', /Seat 0: The replay lacks its win/, edited((_, winner) => winner.inputs.pop())],
  ['mismatch', /not in the replay of seat 1/, edited((_, __, loser) => loser.inputs.splice(1, 1, [45, 'win']))],
  [
    'mismatch',
    /garbage sent at tick 5 is late or missing/,
    edited(({ log }, _, loser) => {
      loser.inputs.shift();
      log[0].arrived = null;
    }),
  ],
])('a bad match is %s: %s', (code, reason, source) => {
  expect(verifyMatch(source)).toEqual({ valid: false, code, reason: expect.stringMatching(reason) });
});
