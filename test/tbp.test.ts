import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { verify, verifyMatch } from '../src/index.ts';
import { CLI, recade, scratchFolder } from './cli.ts';

const folder = scratchFolder(afterAll);
const coach = (level) => `"${process.execPath}" "${CLI}" tbp --level ${level}`;
const say = (message) => `echo '${JSON.stringify(message)}'`;
const INFO = say({ type: 'info', name: 'mine', version: '1', author: 'me', features: [] });
const READY = `${INFO}; read line; ${say({ type: 'ready' })}`;
const onSuggest = (command) => `${READY}; while read line; do case "$line" in *suggest*) ${command};; esac; done`;
const suggesting = (...moves) => onSuggest(say({ type: 'suggestion', moves }));
const IN_THE_AIR = [...'IOTSZJL'].map((type) => ({
  location: { type, orientation: 'north', x: 4, y: 9 },
  spin: 'none',
}));

/** A busy machine may take longer than the default timeout to start a bot. */
const arena = (mode, ...more) =>
  recade(['arena', 'blocks', '--mode', mode, '--games', '1', '--think', '0', '--timeout', '60', '--json', ...more]);
const filesIn = (name) =>
  readdirSync(join(folder.path, name)).map((file) => readFileSync(join(folder.path, name, file)));

function talk(...messages) {
  const lines = messages.map((message) => (typeof message === 'string' ? message : JSON.stringify(message)));
  const result = recade(['tbp'], lines.join('\r\n'));
  const answers = result.stdout.trimEnd().split('\n');
  return { status: result.status, stderr: result.stderr, answers: answers.map((line) => JSON.parse(line)) };
}

const board = Array.from({ length: 40 }, () => new Array(10).fill(null));
const START = { type: 'start', hold: null, queue: ['I'], combo: 0, back_to_back: false, board };
const SUGGEST = { type: 'suggest' };

test('the coach introduces itself, answers until it is told to quit, and ignores what it does not know', () => {
  const rules = { type: 'rules', randomizer: 'general_bag' };
  expect(talk(rules, { type: 'chat' }, START, SUGGEST, { type: 'quit' }, SUGGEST)).toEqual({
    status: 0,
    stderr: '',
    answers: [
      { type: 'info', name: 'Recade level 10', version: expect.any(String), author: 'Recade', features: [] },
      { type: 'ready' },
      {
        type: 'suggestion',
        moves: new Array(4).fill({ location: expect.objectContaining({ type: 'I' }), spin: 'none' }),
      },
    ],
  });
});

test.each([
  ['hello', 'it is not a JSON object'],
  [{ type: 'new_piece', piece: 'X' }, 'new_piece.piece must be "I" or'],
  [{ type: 'play', move: IN_THE_AIR[0] }, 'The I facing north at (4, 9) hangs in the air.'],
  [{ ...START, board: board.slice(20) }, 'start.board must have at least 40 items'],
  [{ ...START, board: board.with(0, new Array(10).fill('G')) }, 'start.board[0] is full'],
])('the coach names a wrong message (%#), and has no move until the next start', (wrong, cause) => {
  const { status, stderr, answers } = talk(START, wrong, SUGGEST, START, SUGGEST);
  expect([status, ...answers.slice(1).map(({ moves }) => moves.length)]).toEqual([2, 0, 4]);
  expect(stderr).toMatch(/^recade: message 2: /);
  expect(stderr).toContain(cause);
});

test('the coach refuses a line without end', () => {
  expect(talk(' '.repeat(2 ** 21))).toMatchObject({ status: 2, stderr: expect.stringContaining('longer than 1 MiB') });
});

test('over the protocol both ways, the coach wins a match and digs, and the replays verify', () => {
  const match = arena('versus', '--tbp', coach(7), '--bot', 'coach:3', '--replays', join(folder.path, 'matches'));
  expect(match.json).toMatchObject([{ wins: 0 }, { name: 'Recade level 7', wins: 1, forfeits: 0 }]);
  expect(filesIn('matches').map((file) => verifyMatch(String(file)).valid)).toEqual([true]);
  arena('dig', '--tbp', coach(5), '--replays', join(folder.path, 'runs'));
  expect(filesIn('runs').map((file) => verify(file))).toMatchObject([{ valid: true, outcome: 'won' }]);
});

test('a bot that fails loses its own matches with the reason, and the others go on', () => {
  const faults = [
    [`${READY}; read line; echo 'ValueError: oops' >&2; exit 3`, 'exited with code 3: ValueError: oops'],
    [
      `${INFO}; read line; ${say({ type: 'error', reason: 'unsupported_rules' })}; cat >&2`,
      'reported the error "unsupported_rules"',
    ],
    [onSuggest(`yes '{"type":"chat"}'`), 'flooded its output with over 1 MiB'],
    [onSuggest('cat /dev/zero'), 'flooded its output with a line'],
    [onSuggest(say({ type: 'ready' })), 'sent ready where suggestion was due'],
    [suggesting(), 'suggested no move.'],
    [suggesting({ spin: 'none' }), 'suggestion.moves[0].location is missing'],
    [suggesting(...IN_THE_AIR), 'suggested no move that can be made. The I facing north at (4, 9)'],
  ];
  for (const [command, reason] of faults) {
    const { status, json } = arena('versus', '--bot', 'coach:1', '--tbp', command);
    expect([status, json], reason).toMatchObject([
      0,
      [{ wins: 1 }, { runs: [{ forfeit: expect.stringContaining(reason) }] }],
    ]);
  }
});

test('a bot that hangs loses, and is ended', () => {
  const pidFile = join(folder.path, 'pid');
  const hanging = `echo $$ > ${pidFile}; ${READY}; exec sleep 600`;
  const { json } = arena('versus', '--bot', 'coach:1', '--tbp', hanging, '--timeout', '0.5');
  expect(json).toMatchObject([{ wins: 1 }, { runs: [{ forfeit: expect.stringContaining('longer than 0.5 s') }] }]);
  expect(() => process.kill(Number(readFileSync(pidFile, 'utf8')), 0)).toThrow('ESRCH');
});

test('messages of unknown types are passed over, and a refused move is told with --verbose', () => {
  const flat = [...'IOTSZJL'].map((type) => ({ location: { type, orientation: 'north', x: 4, y: 0 }, spin: 'none' }));
  const chatty = `${say({ type: 'chat' })}; ${suggesting(IN_THE_AIR[0], ...flat)}`;
  const { json, stderr } = arena('sprint', '--tbp', chatty, '--verbose', '--replays', join(folder.path, 'chatty'));
  expect(json).toMatchObject([{ name: 'mine', forfeits: 1 }]);
  expect(String(filesIn('chatty')[0])).toContain('drop');
  expect(stderr).toContain('A move was refused. The I facing north at (4, 9)');
});

test.each([
  [['blocks', '--tbp', 'true'], 'one of these as --mode: marathon,'],
  [['bubbles', '--mode', 'versus', '--bot', 'coach:1', '--tbp', 'true'], '--tbp is for blocks'],
  [['blocks', '--mode', 'sprint', '--tbp', ' '], '--tbp needs a command'],
  [['blocks', '--mode', 'sprint', '--tbp', 'true', '--bot', 'true'], 'both --bot and --tbp'],
  [['blocks', '--think', '5'], 'Add --tbp'],
])('%j is bad input', (words, message) => {
  expect(recade(['arena', ...words])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
