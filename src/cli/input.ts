import { createReadStream } from 'node:fs';
import { Option } from 'commander';
import { messageOf, RecadeError } from '../core/errors.ts';
import { checkFileSize } from '../formats/limits.ts';
import { isInCodePage } from '../formats/text.ts';
import type { CommonOptions } from './options.ts';
import { printable, warn } from './output.ts';

export interface TextOptions extends CommonOptions {
  encoding?: string;
}

/** For every command that reads text. */
export function encodingOption(): Option {
  return new Option('--encoding <name>', 'the encoding of text that is not in Unicode, such as euc-kr or windows-1251');
}

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Why a file could not be used, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

/** Stops at the size limit, so an endless stream ends too. */
async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      size += chunk.length;
      checkFileSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof RecadeError) throw error;
    throw new RecadeError('bad-argument', `Cannot read ${path}: ${causeOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

/** The bytes of a text file, or of standard input for `-`. Those in a named encoding come as UTF-8. */
export async function readInput(path: string, encoding: string | undefined): Promise<Uint8Array> {
  if (encoding !== undefined) {
    const { findEncoding, toUtf8 } = await import('../formats/encoding.ts');
    const name = findEncoding(encoding);
    return toUtf8(await readBytes(path), name);
  }
  const bytes = await readBytes(path);
  if (isInCodePage(bytes)) {
    const source = path === '-' ? 'The input' : printable(path);
    warn(`Warning: ${source} is not in Unicode, and was read as Windows-1252. If it is not, add --encoding NAME.`);
  }
  return bytes;
}
