// Whatever a bot answers, its game ends in a result or a forfeit, with a replay that verifies.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playBotMatch } from '../../src/bots/bot-match.ts';
import { playBotRun } from '../../src/bots/bot-run.ts';
import { actMessage, readMessage } from '../../src/bots/protocol.ts';
import { verify, verifyMatch } from '../../src/index.ts';
import { everyLogic } from '../../src/library/logic.ts';
import { manifestOf } from '../../src/manifests.ts';
import { Recorder } from '../../src/runs/run.ts';
import { editedJson } from './damage.ts';

const GAMES = everyLogic.map(({ game }) => game);
const RUNS = Number(process.env.RECADE_FUZZ_RUNS ?? 1000) / 20;
const MOST_TURNS = 12;

/** Mostly messages that parse, so that their inputs reach the rules. */
function scriptsFor(game, mode) {
  const moves = Recorder.start(game, { mode }, 'fuzz').moves();
  const numbered = fc.tuple(fc.constantFrom('go', 'fire', 'take', 'garbage'), fc.array(fc.integer(), { maxLength: 3 }));
  const input = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...moves) },
    fc.constantFrom('win', 'forfeit', 'undo', '__proto__'),
    numbered.map((words) => words.flat().join(' ')),
    fc.string({ unit: 'binary' }),
  );
  const act = fc.record({ type: fc.constant('act'), inputs: fc.array(input), wait: fc.nat(60) });
  const damaged = editedJson([JSON.stringify({ type: 'act', inputs: moves.slice(0, 2), wait: 3 })]);
  return fc.array(fc.oneof({ weight: 9, arbitrary: act.map((message) => JSON.stringify(message)) }, damaged), {
    minLength: MOST_TURNS,
  });
}

function botSaying(lines) {
  let turn = 0;
  return {
    greet: async () => 'fuzzed',
    act: async () => readMessage(actMessage, lines[turn++]),
    dismiss: async () => undefined,
  };
}

test.each(GAMES)('fuzzed answers in $id', async (game) => {
  const mode = manifestOf(game.id).botMode;
  let inputs = 0;
  const property = fc.asyncProperty(scriptsFor(game, mode), async (lines) => {
    const deal = { config: { mode }, seed: 'fuzz' };
    const { run, forfeit } = await playBotRun({ game, mostTurns: MOST_TURNS }, deal, () => botSaying(lines));
    expect([run.playing && forfeit === null, verify(run.replay()).valid]).toEqual([false, true]);
    inputs += run.inputCount;
  });
  await fc.assert(property, { numRuns: RUNS, seed: 1 });
  expect(inputs).toBeGreaterThan(RUNS / 5);
});

test.each(GAMES.filter(({ versus }) => versus))(
  'fuzzed answers in a match of $id cost the other bot nothing',
  async (game) => {
    const idle = new Array(MOST_TURNS).fill('{"type":"act","wait":100000}');
    const property = fc.asyncProperty(scriptsFor(game, 'versus'), async (lines) => {
      const players = [lines, idle].map((script, seat) => ({ name: `seat ${seat}`, enter: () => botSaying(script) }));
      const { referee, seats } = await playBotMatch({ game, mostTurns: MOST_TURNS }, 'fuzz', players);
      expect([seats[1].forfeit, verifyMatch(referee.replay()).valid]).toEqual([null, true]);
    });
    await fc.assert(property, { numRuns: RUNS, seed: 1 });
  },
);
