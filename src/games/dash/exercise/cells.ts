// What a spreadsheet's cells mean in the exercise.
import { describe, RecadeError } from '../../../core/errors.ts';
import { checkMoves } from '../rules/arguments.ts';

/** Takes "7", "7.0" and "1,000,000". "1.000" and "1,000" each mean one in some countries, and a thousand in others. */
export function readNumber(typed: string, name: string): number {
  const cell = typed.normalize('NFKC');
  if (/^\+?\d+([.,]0{1,2})?$/.test(cell)) return Number.parseInt(cell, 10);
  if (/^\d{1,3}(([ ']\d{3})+|(,\d{3}){2,}|(\.\d{3}){2,})$/.test(cell)) return Number(cell.replace(/\D/g, ''));
  const scientific = /^\d([.,]\d+)?e\+?\d+$/i.test(cell) ? Number(cell.replace(',', '.')) : Number.NaN;
  if (Number.isInteger(scientific)) return scientific;
  throw new RecadeError(
    'bad-argument',
    `The ${name} must be a whole number from 0 in plain digits, not ${describe(cell)}.`,
  );
}

export function readPlay(typed: string): string {
  const cell = typed.normalize('NFKC');
  if (!/^\d+([.,]\d+)+$|^\d([.,]\d+)?e\+?\d+$/i.test(cell)) return checkMoves(cell);
  const advice = 'Format the column as text and enter it again.';
  throw new RecadeError(
    'bad-argument',
    `A spreadsheet has turned the play into the number ${describe(cell)}. ${advice}`,
  );
}

/** A spreadsheet keeps this many digits of a number, and fills the rest with zeros. */
const SPREADSHEET_DIGITS = 15;

function rounded(cell: string): RecadeError {
  const advice = 'Format the column as text and enter all its digits again.';
  return new RecadeError('bad-argument', `A spreadsheet has rounded the count to ${describe(cell)}. ${advice}`);
}

/** `exact` is the right count, by which one that has lost its last digits is told from a wrong one. */
export function readCount(typed: string, exact: bigint): bigint {
  const cell = typed.normalize('NFKC');
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(cell)) throw rounded(cell);
  // A count has no fraction, so "1,024" can only be grouped. "1,000" could still be one.
  const isGrouped = /^[1-9]\d{0,2}(([ '_]\d{3})+|(,\d{3})+|(\.\d{3})+)$/.test(cell) && !/^\d+[.,]000$/.test(cell);
  const digits = isGrouped ? cell.replace(/\D/g, '') : /^\+?(\d+)([.,]0{1,2})?$/.exec(cell)?.[1];
  if (digits === undefined)
    throw new RecadeError(
      'bad-argument',
      `The count must be a whole number from 0 in plain digits, not ${describe(cell)}.`,
    );
  const count = BigInt(digits);
  const unit = BigInt(`1${'0'.repeat(Math.max(0, String(exact).length - SPREADSHEET_DIGITS))}`);
  if (count !== exact && count % unit === 0n && count > exact - unit && count < exact + unit) throw rounded(cell);
  return count;
}

export function readVerdict(cell: string): boolean | undefined {
  if (/^(true|yes)$/i.test(cell)) return true;
  return /^(false|no)$/i.test(cell) ? false : undefined;
}

export function saysUnplayable(cell: string): boolean {
  return /^unplayable(LevelException)?$/i.test(cell);
}
