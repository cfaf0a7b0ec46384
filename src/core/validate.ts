import * as z from 'zod/mini';
import { describe, type ErrorCode, RecadeError } from './errors.ts';

const KIND_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
};

function bound(issue: z.core.$ZodRawIssue, words: string, limit: number | bigint): string {
  if (issue.origin === 'string') return `must have ${words} ${limit} characters`;
  if (issue.origin === 'array') return `must have ${words} ${limit} items`;
  return `must be ${words} ${limit}, not ${describe(issue.input)}`;
}

function explain(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `must be ${KIND_NAMES[issue.expected] ?? issue.expected}, not ${describe(issue.input)}`;
    case 'invalid_value':
      return `must be ${issue.values.map(describe).join(' or ')}, not ${describe(issue.input)}`;
    case 'too_big':
      return bound(issue, 'at most', issue.maximum);
    case 'too_small':
      return bound(issue, 'at least', issue.minimum);
    case 'unrecognized_keys':
      return `has an unknown field, ${describe(issue.keys[0])}`;
    default:
      return `cannot be ${describe(issue.input)}`;
  }
}

/**
 * Parses `raw`, or throws an error that names the first bad field, such as `config.mode is missing.`
 * A schema's own messages finish that sentence.
 */
export function validate<Schema extends z.core.$ZodType>(
  schema: Schema,
  raw: unknown,
  name: string,
  code: ErrorCode = 'bad-argument',
): z.output<Schema> {
  const result = z.safeParse(schema, raw, { error: explain });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const field = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`)).join('');
  throw new RecadeError(code, `${name}${field} ${message}.`);
}

export function wholeNumber(least: number, most: number): z.ZodMiniNumberFormat {
  return z.int().check(z.minimum(least), z.maximum(most));
}
