// Writes a backup without costing the host what was there before.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { RecadeError } from '../core/errors.ts';
import { causeOf } from './input.ts';

const GZIP_MARK = Buffer.from([0x1f, 0x8b]);

/** The size of the earlier backup at a path, or 0 if nothing is there. Anything else, such as a database, is refused. */
async function sizeOfEarlier(file: string): Promise<number> {
  const there = await stat(file).catch(() => undefined);
  if (!there) return 0;
  if (there.isFile() && (there.size === 0 || GZIP_MARK.equals(await buffer(createReadStream(file, { end: 1 })))))
    return there.size;
  throw new RecadeError('bad-argument', `${file} is there already, and is not a backup. Name another file.`);
}

/** Neither a backup that fails halfway nor an empty one takes the place of a good one. */
export async function writeBackup(file: string, lines: AsyncIterable<string>, isEmpty: () => boolean): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    const earlierSize = await sizeOfEarlier(file);
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    if (isEmpty() && earlierSize > (await stat(partial)).size)
      throw new RecadeError('bad-argument', `The database is empty, and the backup ${file} is not. It was kept.`);
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    if (error instanceof RecadeError) throw error;
    throw new RecadeError('bad-argument', `Cannot write ${file}: ${causeOf(error)}.`);
  }
}
