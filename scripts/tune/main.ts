// Tunes one set of Blocks' weights and writes it where the coach reads it: npm run tune -- research
import { writeFileSync } from 'node:fs';
import { classic, clearing, modern } from './coach.ts';
import { crossEntropy, type Problem } from './cross-entropy.ts';
import { research } from './research.ts';

const problems = new Map<string, Problem>(Object.entries({ research, classic, clearing, modern }));
const name = process.argv[2];
const problem = problems.get(name);
if (!problem) {
  console.error(`Say which weights to tune: ${[...problems.keys()].join(', ')}.`);
  process.exit(2);
}

const file = new URL(`../../src/games/blocks/coach/weights/${name}.json`, import.meta.url);
let generation = 0;
// Every seed played here starts with "tune", and no benchmark's does.
for (const { weights, fitness } of crossEntropy(problem, `tune ${name}`)) {
  console.log(`Generation ${++generation} of ${problem.generations}: mean fitness ${fitness.toFixed(1)}`);
  writeFileSync(file, `${JSON.stringify(weights, null, 2)}\n`);
}
