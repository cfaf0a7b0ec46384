import type { Command } from 'commander';
import { RecadeError } from '../core/errors.ts';
import { type MatchVerification, type Verification, verifyEither } from '../library/any-game.ts';
import type { MatchStatus } from '../matches/referee.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { addCommand } from './options.ts';
import { EXIT, print, printable, printJson } from './output.ts';

type Verdict = { file: string } & (
  | Verification
  | MatchVerification
  | { valid: false; code: 'unreadable'; reason: string }
);

async function verifyFile(file: string, encoding: string | undefined): Promise<Verdict> {
  try {
    return { file, ...verifyEither(await readInput(file, encoding)) };
  } catch (error) {
    if (!(error instanceof RecadeError)) throw error;
    return { file, valid: false, code: error.code === 'too-large' ? error.code : 'unreadable', reason: error.message };
  }
}

function matchSummary({ places, seats }: MatchStatus): string {
  if (!places) return `unfinished match of ${seats.length} seats.`;
  const winners = [...places.keys()].filter((seat) => places[seat] === 1);
  const result = seats.some(({ outcome }) => outcome === 'won') ? 'won by' : 'tied between';
  return `match ${result} ${winners.length > 1 ? 'seats' : 'seat'} ${winners.join(', ')}. Places: ${places.join(', ')}.`;
}

function sentence(verdict: Verdict): string {
  if (!verdict.valid) return `${verdict.file}: not valid (${verdict.code}). ${verdict.reason}`;
  if ('seats' in verdict) return `${verdict.file}: valid, ${matchSummary(verdict)}`;
  const outcome = verdict.outcome === 'playing' ? 'unfinished' : verdict.outcome;
  return `${verdict.file}: valid, ${outcome}, score ${verdict.score}. ${verdict.reason ?? ''}`.trimEnd();
}

function exitCode(verdict: Verdict): number {
  if (verdict.valid) return EXIT.success;
  return verdict.code === 'unreadable' ? EXIT.badInput : EXIT.negativeVerdict;
}

export function addVerify(program: Command): void {
  addCommand(program, 'verify <file...>', 'replay runs or matches and check what they claim', 'recade verify run.json')
    .addOption(encodingOption())
    .action(async (files: string[], { json, encoding }: TextOptions) => {
      const verdicts: Verdict[] = [];
      for (const file of files) {
        const verdict = await verifyFile(file, encoding);
        verdicts.push(verdict);
        if (!json) print(printable(sentence(verdict)));
      }
      if (json) printJson(verdicts);
      process.exitCode = Math.max(...verdicts.map(exitCode));
    });
}
