// The rows of Survival. They depend on the seed alone, so everyone in a race meets the same ones.
import type { Random } from '../../../core/random.ts';
import { BASIC_COLOURS, BOMB, LIGHTNING, STAR } from './kinds.ts';

/** From this new row on, there is a fifth colour, and no cell copies its neighbour. */
const FIRST_LATER_ROW = 6;
const LATER_COLOURS = `${BASIC_COLOURS}p`;
const COPY_PERCENT = 15;
const ROWS_PER_SPECIAL = 5;
const SPECIALS = BOMB + LIGHTNING + STAR;

/** New rows are numbered from 1, and those of the opening board have the number 0. */
export function drawSurvivalRow(random: Random, length: number, number: number): string[] {
  const [colours, copyPercent] = number < FIRST_LATER_ROW ? [BASIC_COLOURS, COPY_PERCENT] : [LATER_COLOURS, 0];
  const row = [random.pick(colours)];
  while (row.length < length) row.push(random.below(100) < copyPercent ? row[row.length - 1] : random.pick(colours));
  if (number > 0 && number % ROWS_PER_SPECIAL === 0) row[random.below(length)] = random.pick(SPECIALS);
  return row;
}
