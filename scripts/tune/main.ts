// Tunes one set of weights and writes it where the coach reads it: npm run tune -- research
import { writeFileSync } from 'node:fs';
import { classic, clearing, modern } from './coach.ts';
import { crossEntropy, type Problem } from './cross-entropy.ts';
import { research } from './research.ts';
import { blocksVersus, bubblesVersus } from './versus.ts';

const problems = new Map<string, [problem: Problem, game: string, file: string]>([
  ['research', [research, 'blocks', 'research']],
  ['classic', [classic, 'blocks', 'classic']],
  ['clearing', [clearing, 'blocks', 'clearing']],
  ['modern', [modern, 'blocks', 'modern']],
  ['blocks-versus', [blocksVersus, 'blocks', 'versus']],
  ['bubbles-versus', [bubblesVersus, 'bubbles', 'versus']],
]);
const name = process.argv[2];
const chosen = problems.get(name);
if (!chosen) {
  console.error(`Say which weights to tune: ${[...problems.keys()].join(', ')}.`);
  process.exit(2);
}

const [problem, game, file] = chosen;
const path = new URL(`../../src/games/${game}/coach/weights/${file}.json`, import.meta.url);
let generation = 0;
// Every seed played here starts with "tune", and no benchmark's does.
for (const { weights, fitness } of crossEntropy(problem, `tune ${name}`)) {
  console.log(`Generation ${++generation} of ${problem.generations}: mean fitness ${fitness.toFixed(1)}`);
  writeFileSync(path, `${JSON.stringify(weights, null, 2)}\n`);
}
