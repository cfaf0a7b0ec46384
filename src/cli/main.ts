#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf, RecadeError } from '../core/errors.ts';
import { addArena } from './arena.ts';
import { addBackup } from './backup.ts';
import { addDash } from './dash.ts';
import { addHostLink } from './host-link.ts';
import { addJoin } from './join.ts';
import { addLadder } from './ladder.ts';
import { EXIT, printJson, warn, withoutPasswords } from './output.ts';
import { addPlayer } from './player.ts';
import { addRank } from './rank.ts';
import { addResearch } from './research.ts';
import { addReview } from './review.ts';
import { addServe } from './serve.ts';
import { addSolve } from './solve.ts';
import { addTbp } from './tbp.ts';
import { addVerify } from './verify.ts';

const program = new Command('recade')
  .description('A browser arcade where every run can be replayed and verified.')
  .version(manifest.version)
  .showSuggestionAfterError()
  .configureOutput({ outputError: (message) => warn(withoutPasswords(message.trimEnd())) })
  .exitOverride();

addServe(program);
addVerify(program);
addReview(program);
addDash(program);
addSolve(program);
addArena(program);
addLadder(program);
addJoin(program);
addTbp(program);
addResearch(program);
addRank(program);
addPlayer(program);
addHostLink(program);
addBackup(program);

// A reader that stops early, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? process.exitCode : EXIT.badInput);
});
// Nor is it when the reader of warnings and logs goes away.
process.stderr.on('error', () => undefined);

function fail(error: unknown): void {
  const reason = withoutPasswords(messageOf(error));
  // Commander has printed its own message by now.
  if (!(error instanceof CommanderError)) warn(`recade: ${reason}`);
  if (process.argv.includes('--json')) {
    printJson({
      error: { code: error instanceof RecadeError ? error.code : 'bad-argument', reason },
    });
  }
  process.exitCode = EXIT.badInput;
}

/** Without a command, `serve` is meant. Commander's own default would take a misspelt command for it too. */
function withDefaultCommand(words: string[]): string[] {
  const [first = '-'] = words;
  return first.startsWith('-') && !['-h', '--help', '-V', '--version'].includes(first) ? ['serve', ...words] : words;
}

try {
  await program.parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  const showedHelp = error instanceof CommanderError && error.exitCode === 0;
  if (!showedHelp) fail(error);
}
