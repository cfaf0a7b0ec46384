import { describe, messageOf, RecadeError } from '../core/errors.ts';
import { msg } from '../core/message.ts';
import { checkFileSize } from './limits.ts';
import { decodeText } from './text.ts';

const DEEPEST_NESTING = 32;
// Editors leave byte-order marks, and DOS tools an end-of-file character.
// biome-ignore lint/suspicious/noControlCharactersInRegex: those are the characters to drop
const PADDING = /[\s\u0000\u001a]/;

/** Whether the brackets and quotes all close. Refuses deep nesting before the parser spends memory on it. */
function isComplete(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (inString) {
      if (character === '\\') index++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > DEEPEST_NESTING) {
      throw new RecadeError(
        'damaged',
        msg('The file is nested more than {most} levels deep.', { most: DEEPEST_NESTING }),
      );
    }
  }
  return depth <= 0 && !inString;
}

/** An unclosed file was cut off, unless the parser stumbled well before its end: then it was edited. */
function endsEarly(text: string, error: unknown): boolean {
  const position = /position (\d+)/.exec(messageOf(error))?.[1];
  return position === undefined || Number(position) >= text.length - 1;
}

function parseJson(padded: string, noun: string): unknown {
  let end = padded.length;
  while (end > 0 && PADDING.test(padded[end - 1])) end--;
  const text = padded.slice(0, end).trimStart();
  if (text === '') throw new RecadeError('damaged', msg('The file is empty.'));
  const complete = isComplete(text);
  if (text[0] !== '{')
    throw new RecadeError('damaged', msg('This is not a Recade {noun}: it is not a JSON object.', { noun }));
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!complete && endsEarly(text, error))
      throw new RecadeError('damaged', msg('The {noun} is cut off before its end.', { noun }));
    // The parser quotes the file, line ends and all.
    throw new RecadeError(
      'damaged',
      msg('The {noun} is not valid JSON: {cause}', { noun, cause: messageOf(error).replace(/\s+/g, ' ') }),
    );
  }
}

/** Parses a JSON object from text or bytes, within the limits of size and nesting. */
export function parseJsonObject(source: string | Uint8Array, noun: string, mostBytes?: number): unknown {
  checkFileSize(source.length, mostBytes);
  return parseJson(typeof source === 'string' ? source : decodeText(source), noun);
}

/**
 * Opens one of Recade's JSON files, given as bytes, text or an object, and checks its format and version.
 * The version comes before all else, since a newer file may be shaped in any way.
 */
export function openJsonFile(
  source: unknown,
  noun: string,
  newestVersion: number,
  mostBytes?: number,
): Record<string, unknown> {
  const given = source instanceof ArrayBuffer ? new Uint8Array(source) : source;
  const value =
    typeof given === 'string' || given instanceof Uint8Array ? parseJsonObject(given, noun, mostBytes) : given;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new RecadeError(
      'damaged',
      msg('This is not a Recade {noun}: it is {found}.', { noun, found: describe(value) }),
    );
  }
  const fields = value as Record<string, unknown>;
  const { format, version } = fields;
  if (format !== `recade-${noun}`) {
    if (format === undefined)
      throw new RecadeError('damaged', msg('This is not a Recade {noun}: it has no "format".', { noun }));
    throw new RecadeError(
      'damaged',
      msg('This is not a Recade {noun}: its "format" is {found}.', { noun, found: describe(format) }),
    );
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new RecadeError(
      'damaged',
      msg("The {noun}'s version must be a whole number from 1, not {found}.", { noun, found: describe(version) }),
    );
  }
  if (version > newestVersion) {
    throw new RecadeError(
      'too-new',
      msg('This {noun} has format version {version}. Update Recade to open it.', { noun, version }),
    );
  }
  return fields;
}
