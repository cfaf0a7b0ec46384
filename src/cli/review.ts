import type { Command } from 'commander';
import { describe, RecadeError } from '../core/errors.ts';
import { counted } from '../core/words.ts';
import { parseJsonObject } from '../formats/json-file.ts';
import { isMatchFile } from '../formats/match.ts';
import { loadReferee, review } from '../library/any-game.ts';
import { costliest } from '../runs/review.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { addCommand, wholeNumberFrom } from './options.ts';
import { print, printJson } from './output.ts';

interface Options extends TextOptions {
  seat?: number;
}

/** A run's replay, or that of one seat of a match. */
function replayIn(bytes: Uint8Array, seat: number | undefined): unknown {
  const file = parseJsonObject(bytes, 'replay');
  if (!isMatchFile(file)) {
    if (seat === undefined) return file;
    throw new RecadeError('bad-argument', '--seat is for a match, and this file is not one.');
  }
  const { seats } = loadReferee(file);
  if (seat !== undefined && seat < seats.length) return seats[seat].run.replay();
  const choices = seats.map(({ name }, index) => `--seat ${index} for ${describe(name)}`);
  throw new RecadeError('bad-argument', `This is a match. Choose whom to review: ${choices.join(', ')}.`);
}

async function reviewFile(file: string, { json, encoding, seat }: Options): Promise<void> {
  const { decisions } = review(replayIn(await readInput(file, encoding), seat));
  if (json) return printJson({ decisions });
  if (decisions.length === 0) return print('This run has no decisions to judge.');
  const sound = decisions.filter(({ loss }) => loss === 0).length;
  print(`${sound} of ${counted(decisions.length, 'decision')} were as good as the coach's.`);
  costliest(decisions).forEach((decision, place) => {
    const { reason, better } = decision;
    print(
      `${place + 1}. Decision ${decisions.indexOf(decision) + 1}. ${reason}\n   Better inputs: ${better.join(', ')}`,
    );
  });
}

export function addReview(program: Command): void {
  addCommand(program, 'review <file>', "compare a run's decisions with the coach's", 'recade review run.json')
    .option('--seat <number>', 'whom to review in a match, counting from 0', wholeNumberFrom(0))
    .addOption(encodingOption())
    .action(reviewFile);
}
