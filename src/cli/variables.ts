import type { Command, Option } from 'commander';
import { messageOf, RecadeError } from '../core/errors.ts';

/** These two outrank each other in a way of their own: see `locationOf`. */
const READ_ELSEWHERE = ['data', 'database'];
const SWITCHES: Record<string, boolean | undefined> = { true: true, 1: true, false: false, 0: false };

function parsed(option: Option, text: string): unknown {
  if (!option.isBoolean()) return option.parseArg ? option.parseArg(text, undefined) : text;
  const value = SWITCHES[text.toLowerCase()];
  if (typeof value !== 'boolean') throw new Error('It must be true, false, 1 or 0.');
  return value;
}

/**
 * Gives each option that was left out the value of its variable, such as RECADE_PUBLIC_URL for --public-url.
 * Commander's own `env` would take an empty variable for a value, and `false` for yes.
 */
export function readVariables(command: Command): void {
  for (const option of command.options.filter((each) => !READ_ELSEWHERE.includes(each.name()))) {
    const variable = `RECADE_${option.name().toUpperCase().replaceAll('-', '_')}`;
    const text = process.env[variable];
    if (!text || command.getOptionValueSource(option.attributeName()) === 'cli') continue;
    try {
      command.setOptionValueWithSource(option.attributeName(), parsed(option, text), 'env');
    } catch (error) {
      throw new RecadeError('bad-argument', `${variable} is not valid. ${messageOf(error)}`);
    }
  }
}
