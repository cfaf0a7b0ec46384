// Whatever a parser is given, it gives a sound result or an error that it meant to give.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { actMessage, Forfeit, readLine, readMessage, readyMessage } from '../../src/bots/protocol.ts';
import { RecadeError } from '../../src/core/errors.ts';
import { readCsv } from '../../src/formats/csv.ts';
import { parseJsonObject } from '../../src/formats/json-file.ts';
import { formatLevelFile, levelConfig, openLevelFile, packLevel, unpackLevel } from '../../src/formats/level-file.ts';
import { packLink } from '../../src/formats/link.ts';
import { formatMatch } from '../../src/formats/match.ts';
import { formatReplay } from '../../src/formats/replay.ts';
import { parseSequence } from '../../src/games/blocks/coach/research/sequence.ts';
import { CoachBot } from '../../src/games/blocks/coach/tbp/coach-bot.ts';
import { Frontend } from '../../src/games/blocks/coach/tbp/frontend.ts';
import { readBotMessage, readFrontendMessage } from '../../src/games/blocks/coach/tbp/messages.ts';
import { newRun } from '../../src/index.ts';
import { loadRecorder, loadReferee, openLevels } from '../../src/library/any-game.ts';
import { everyLogic } from '../../src/library/logic.ts';
import { formatRankFile, readRankFile } from '../../src/ranking/rank-file.ts';
import { readClientMessage } from '../../src/rooms/protocol.ts';
import { archivedText, REPLAYS } from '../engines/archived.ts';
import { playInStep, randomMatch } from '../matches.ts';
import { Simulation } from '../rooms/simulation.ts';
import { asBytes, editedJson, editedText } from './damage.ts';

const GAMES = everyLogic.map(({ game }) => game);
/** Set the variable for a deeper search. */
const RUNS = Number(process.env.RECADE_FUZZ_RUNS ?? 1000);

/** Both ends must be reached, or the inputs have stopped testing anything. */
function fuzz(inputs, parse, checkResult, Refusal = RecadeError) {
  const seen = { results: 0, refusals: 0 };
  const property = fc.property(inputs, (input) => {
    let result = null;
    try {
      result = parse(input);
    } catch (error) {
      // A cause is a crash that was dressed up as a refusal.
      if (!(error instanceof Refusal) || error.cause) throw error.cause ?? error;
      seen.refusals++;
      return;
    }
    seen.results++;
    checkResult(result);
  });
  fc.assert(property, { numRuns: RUNS, seed: 1 });
  expect(Math.min(seen.results, seen.refusals)).toBeGreaterThan(RUNS / 50);
}

function checkLevel(file) {
  expect(openLevelFile(formatLevelFile(file), GAMES)).toEqual(file);
  expect(newRun(file.game, levelConfig(file.level), file.seed).view().game).toBe(file.game);
}

const LEVELS = ['dash', 'bubbles'].map((game) => archivedText(`levels/${game}.1.json`));

test('replays', () => {
  const openings = REPLAYS.map(({ text }) => {
    const whole = loadRecorder(text);
    return formatReplay(whole.asItWas(6, whole.inputs()[5][0]).replay());
  });
  fuzz(asBytes(editedJson(openings), editedText(openings)), loadRecorder, (run) =>
    expect(loadRecorder(formatReplay(run.replay())).status()).toEqual(run.status()),
  );
});

test('matches', () => {
  const openings = ['blocks', 'bubbles'].map((game) => {
    const match = randomMatch(game, { seats: 3, teams: [0, 1, 0] }, 'fuzz');
    playInStep(match, 'fuzz', () => match.referee.log.filter(({ amount }) => amount > 0).length >= 2);
    match.forfeit(1);
    return formatMatch(match.replay());
  });
  fuzz(asBytes(editedJson(openings, 6), editedText(openings)), loadReferee, (referee) =>
    expect(loadReferee(formatMatch(referee.replay())).status()).toEqual(referee.status()),
  );
});

test('level files', () =>
  fuzz(asBytes(editedJson(LEVELS), editedText(LEVELS)), openLevels, ([file]) => checkLevel(file)));

test.each(LEVELS.map((text) => ({ text, file: openLevelFile(text, GAMES) })))(
  'links to $file.game levels',
  ({ text, file }) => {
    const repacked = editedJson([text]).map((json) => packLink(JSON.parse(json)));
    const anyValue = fc.jsonValue().map(packLink);
    fuzz(
      fc.oneof(editedText([packLevel(file)]), repacked, anyValue),
      (code) =>
        unpackLevel(
          GAMES.find(({ id }) => id === file.game),
          code,
        ),
      checkLevel,
    );
  },
);

test('packs', () => {
  const packs = [archivedText('packs/dash.1.json')];
  fuzz(asBytes(editedJson(packs), editedText(packs)), openLevels, (files) =>
    files.filter(({ damage }) => !damage).forEach(checkLevel),
  );
});

test('Frozen Bubble sets', () => {
  const level = `${'0 1 2 3 4 5 6 7\n 7 - 5 - 3 - 1\n'.repeat(5)}`;
  fuzz(asBytes(editedText([level, `${level}\n${level}`])), openLevels, (files) =>
    files.filter(({ damage }) => !damage).forEach(checkLevel),
  );
});

test('rank.txt, and the same as CSV', () => {
  const samples = ['3\nAnn B 1200\n李雷 900\n 7\n', 'Scores\nname;score\n"A; ""B""";1.200\n=1+1;-5\nTotal;1195\n'];
  fuzz(asBytes(editedText(samples)), readRankFile, ({ rows }) => {
    expect(rows.every(({ name, value }) => name !== '' && Number.isSafeInteger(value))).toBe(true);
    const exported = formatRankFile(rows);
    expect(formatRankFile(readRankFile(exported).rows)).toBe(exported);
  });
});

test('tables of Dash answers', () => {
  const samples = ['Class 7\npupil,level,play,energy\n"Ann, B",__^_,012,3\nBob,_^^_,="003",\n'];
  fuzz(
    asBytes(editedText(samples)),
    (bytes) => readCsv(bytes, ['level', 'play']),
    ({ columns, rows }) => {
      expect(columns.map((name) => name.toLowerCase())).toEqual(expect.arrayContaining(['level', 'play']));
      expect(rows.filter(({ cells }) => cells.length !== columns.length)).toEqual([]);
    },
  );
});

test('piece sequences', () =>
  fuzz(editedText(['IOT szj\nL,L']), parseSequence, (pieces) => expect(Math.max(...pieces)).toBeLessThan(7)));

test("bots' messages", () => {
  const lines = (sample) => fc.oneof(editedJson([sample]), editedText([sample]), fc.json());
  fuzz(
    lines('{"type":"act","inputs":["rest","go 1 2"],"wait":3}'),
    (line) => readMessage(actMessage, line),
    ({ inputs, wait }) => expect([inputs.map(String), Number.isSafeInteger(wait) && wait >= 0]).toEqual([inputs, true]),
    Forfeit,
  );
  fuzz(
    lines('{"type":"ready","name":"mine"}'),
    (line) => readMessage(readyMessage, line),
    ({ name = '' }) => expect(name).toBeTypeOf('string'),
    Forfeit,
  );
});

describe('the Tetris Bot Protocol', () => {
  const newSlotRun = () =>
    newRun('blocks', { mode: 'versus', queue: 'TO', rows: ['##........', '#...######', '##.#######'] }, 'fuzz');
  const view = newSlotRun().view();
  const [start] = new Frontend().messagesFor(view);
  const spin = { location: { type: 'T', orientation: 'south', x: 2, y: 1 }, spin: 'full' };
  const held = { location: { type: 'O', orientation: 'north', x: 8, y: 2 }, spin: 'none' };
  const lines = (...messages) => {
    const samples = messages.map((message) => JSON.stringify(message));
    return fc.oneof(editedJson(samples, 5), editedText(samples));
  };

  test("a frontend's messages, after which the coach is asked for a move", () => {
    function follow(line) {
      const bot = new CoachBot(5);
      const message = readFrontendMessage(parseJsonObject(line, 'message'));
      bot.answer(start);
      if (message) bot.answer(message);
      return bot;
    }
    fuzz(lines(start, { type: 'play', move: spin }, { type: 'new_piece', piece: 'Z' }), follow, (bot) => {
      const suggestion = bot.answer({ type: 'suggest' });
      expect(readBotMessage(suggestion)).toEqual(suggestion);
      for (const move of suggestion.moves.slice(0, 1)) bot.answer({ type: 'play', move });
    });
  });

  test("a bot's messages, whose moves are made or refused", () => {
    function follow(message) {
      if (message?.type !== 'suggestion') return;
      const run = newSlotRun();
      const { inputs = [], refusals } = new Frontend().follow(view, message.moves);
      for (const input of inputs) expect(run.apply(input)).toBeUndefined();
      expect(run.view().pieces).toBe(refusals.length < message.moves.length ? 1 : 0);
    }
    const samples = lines({ type: 'suggestion', moves: [spin, held] }, { type: 'info', name: 'mine', features: [] });
    fuzz(samples, (line) => readLine(line, readBotMessage), follow, Forfeit);
  });
});

test("a room's messages, which are also handed to a room in mid-round", async () => {
  const simulation = new Simulation([{ kind: 'battle', game: 'blocks' }]);
  const [host, ann] = [simulation.join('Host'), simulation.join('Ann')];
  await simulation.play(host);
  await simulation.pass(1000);
  const round = host.round.start.id;
  const { batches, sent } = host.round.own;
  const samples = [
    { type: 'batch', round, epoch: 0, number: batches + 1, clock: sent.clock + 2, inputs: [[sent.clock + 1, 'left']] },
    { type: 'watch', round, seats: [0, 1] },
    { type: 'react', reaction: 'love' },
    { type: 'add-rounds', rounds: [{ kind: 'race', game: 'dash', seconds: 5, level: JSON.parse(LEVELS[0]) }] },
    { type: 'change-member', member: 1, name: 'Eve', team: 1, handicap: 50 },
    { type: 'change-options', options: { inTeams: true } },
    { type: 'add-bot', level: 11 },
  ].map((message) => JSON.stringify(message));
  const inputs = fc.oneof(editedJson(samples), editedText(samples)).map((text) => Buffer.from(text));
  fuzz(inputs, readClientMessage, (message) => {
    if (host.line.isClosed) host.reload();
    simulation.room.receive(host.line.peer, message);
    simulation.room.update();
    expect([ann.line.isClosed, simulation.state.phase]).toEqual([false, 'playing']);
  });
});
