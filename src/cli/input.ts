import { createReadStream } from 'node:fs';
import { messageOf, RecadeError } from '../core/errors.ts';
import { checkFileSize } from '../runs/limits.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Why a file could not be used, in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

/** The bytes of a file, or of standard input for `-`. Stops at the size limit, so an endless stream ends too. */
export async function readInput(path: string): Promise<Uint8Array> {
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
