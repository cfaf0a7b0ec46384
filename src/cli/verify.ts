import type { Command } from 'commander';
import { RecadeError } from '../core/errors.ts';
import { type Verification, verify } from '../library/any-game.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { addCommand } from './options.ts';
import { EXIT, print, printable, printJson } from './output.ts';

type Verdict = { file: string } & (Verification | { valid: false; code: 'unreadable'; reason: string });

async function verifyFile(file: string, encoding: string | undefined): Promise<Verdict> {
  try {
    return { file, ...verify(await readInput(file, encoding)) };
  } catch (error) {
    if (!(error instanceof RecadeError)) throw error;
    return { file, valid: false, code: error.code === 'too-large' ? error.code : 'unreadable', reason: error.message };
  }
}

function sentence(verdict: Verdict): string {
  if (!verdict.valid) return `${verdict.file}: not valid (${verdict.code}). ${verdict.reason}`;
  const outcome = verdict.outcome === 'playing' ? 'unfinished' : verdict.outcome;
  return `${verdict.file}: valid, ${outcome}, score ${verdict.score}. ${verdict.reason ?? ''}`.trimEnd();
}

function exitCode(verdict: Verdict): number {
  if (verdict.valid) return EXIT.success;
  return verdict.code === 'unreadable' ? EXIT.badInput : EXIT.negativeVerdict;
}

export function addVerify(program: Command): void {
  addCommand(program, 'verify <file...>', 'replay runs and check what they claim', 'recade verify run.json')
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
