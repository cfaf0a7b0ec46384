import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { LineCutter } from '../bots/lines.ts';
import { RecadeError } from '../core/errors.ts';
import { TOP_LEVEL } from '../core/versus.ts';
import { parseJsonObject } from '../formats/json-file.ts';
import { addCommand, wholeNumberFrom } from './options.ts';
import { EXIT, print, warn } from './output.ts';

async function* inputLines(): AsyncGenerator<string> {
  const lines = new LineCutter();
  for await (const text of process.stdin.setEncoding('utf8')) {
    yield* lines.cut(text);
    if (lines.isFlooded) throw new RecadeError('too-large', 'A message is longer than 1 MiB.');
  }
  yield* lines.cut('\n');
}

async function tbp({ level }: { level: number }): Promise<void> {
  const { CoachBot } = await import('../games/blocks/coach/tbp/coach-bot.ts');
  const { readFrontendMessage } = await import('../games/blocks/coach/tbp/messages.ts');
  const bot = new CoachBot(level);
  const name = `Recade level ${level}`;
  print(JSON.stringify({ type: 'info', name, version: manifest.version, author: 'Recade', features: [] }));
  let count = 0;
  for await (const line of inputLines()) {
    count++;
    try {
      const message = readFrontendMessage(parseJsonObject(line, 'message'));
      if (message?.type === 'quit') return;
      const answer = message && bot.answer(message);
      if (answer) print(JSON.stringify(answer));
    } catch (error) {
      if (!(error instanceof RecadeError)) throw error;
      // The protocol has no answer for a wrong message, and the frontend's next game may be sound.
      warn(`recade: message ${count}: ${error.message}`);
      bot.forget();
      process.exitCode = EXIT.badInput;
    }
  }
}

export function addTbp(program: Command): void {
  addCommand(
    program,
    'tbp',
    'be a bot of the Tetris Bot Protocol on standard input and output, with the Blocks coach',
    'recade tbp --level 7',
  )
    .option('--level <level>', "the coach's level", wholeNumberFrom(1, TOP_LEVEL), TOP_LEVEL)
    .action(tbp);
}
