import { type Command, InvalidArgumentError } from 'commander';
import { grouped } from '../core/words.ts';

export interface CommonOptions {
  json?: boolean;
}

/** Adds a command with what every command has: `--json`, and an example in its help. */
export function addCommand(parent: Command, usage: string, description: string, example: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--json', 'print one JSON document')
    .addHelpText('after', `\nExample:\n  ${example}`);
}

/** A parser for an option that takes a whole number in a range. */
export function wholeNumberFrom(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^-?\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${grouped(least)} to ${grouped(most)}.`);
  };
}

export function parsePublicUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('It must be a whole address, such as https://games.example.org/arcade/.');
  return `${url.origin}${url.pathname.replace(/\/*$/, '/')}`;
}
