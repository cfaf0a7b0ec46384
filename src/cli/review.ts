import type { Command } from 'commander';
import { counted } from '../core/words.ts';
import { review } from '../library/any-game.ts';
import { costliest } from '../runs/review.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { addCommand } from './options.ts';
import { print, printJson } from './output.ts';

async function reviewFile(file: string, { json, encoding }: TextOptions): Promise<void> {
  const { decisions } = review(await readInput(file, encoding));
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
    .addOption(encodingOption())
    .action(reviewFile);
}
