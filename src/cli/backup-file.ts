// Reads a backup within limits, and writes one without costing the host what was there before.
import { createReadStream, createWriteStream } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { RecadeError } from '../core/errors.ts';
import { causeOf } from './input.ts';

const MIB = 1024 * 1024;
/** The longest line of a real backup holds all that was ever written to a rank file. */
const LONGEST_LINE_BYTES = 128 * MIB;
const LONGEST_HEADER_BYTES = 4096;
/** A restore holds up every other write, so it does not wait long for a pipe. */
const LONGEST_SILENCE_MS = 60_000;
const LINE_FEED = 0x0a;

function notABackup(file: string): RecadeError {
  return new RecadeError('damaged', `${file} is not a Recade backup, or is damaged.`);
}

async function* unpacked(file: string): AsyncGenerator<Buffer> {
  const source = file === '-' ? process.stdin : createReadStream(file);
  const gunzip = createGunzip({ chunkSize: MIB });
  source.on('error', (error: Error) => gunzip.destroy(error)).pipe(gunzip);
  const giveUp = (): unknown => gunzip.destroy(new Error('nothing has come for a minute'));
  let timer = setTimeout(giveUp, LONGEST_SILENCE_MS);
  try {
    for await (const chunk of gunzip) {
      clearTimeout(timer);
      yield chunk;
      timer = setTimeout(giveUp, LONGEST_SILENCE_MS);
    }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw new RecadeError('damaged', 'The backup is cut off before its end.');
    if (code.startsWith('Z_')) throw notABackup(file);
    throw new RecadeError('bad-argument', `Cannot read ${file}: ${causeOf(error)}.`);
  } finally {
    clearTimeout(timer);
    source.destroy();
  }
}

/** The lines of a backup, or of standard input for `-`. Node's readline would gather a line of any length. */
export async function* readBackup(file: string): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  let [size, number] = [0, 1];
  const gather = (part: Buffer): void => {
    parts.push(part);
    size += part.length;
    if (number === 1 && size > LONGEST_HEADER_BYTES) throw notABackup(file);
    if (size > LONGEST_LINE_BYTES) {
      const limit = `${LONGEST_LINE_BYTES / MIB} MiB`;
      throw new RecadeError('too-large', `Line ${number} of the backup is longer than the limit of ${limit}.`);
    }
  };
  for await (const chunk of unpacked(file)) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      gather(chunk.subarray(start, end));
      yield Buffer.concat(parts).toString();
      [parts, size, start] = [[], 0, end + 1];
      number++;
    }
    gather(chunk.subarray(start));
  }
  if (size > 0) yield Buffer.concat(parts).toString();
}

async function isBackup(file: string): Promise<boolean> {
  try {
    for await (const header of readBackup(file)) return JSON.parse(header).format === 'recade-backup';
  } catch {
    // What cannot be read is not known to be one.
  }
  return false;
}

/** The size of the earlier backup at a path, or 0 if nothing is there. Anything else, such as a database, is refused. */
async function sizeOfEarlier(file: string): Promise<number> {
  // SQLite's log is empty at times, and must not be replaced then either.
  if (/^recade\.sqlite(-wal|-shm|-journal)$/.test(basename(file)))
    throw new RecadeError('bad-argument', `${file} is a name that the database uses. Name another file.`);
  const there = await stat(file).catch(() => undefined);
  if (!there) return 0;
  if (there.isFile() && (there.size === 0 || (await isBackup(file)))) return there.size;
  throw new RecadeError('bad-argument', `${file} is there already, and is not a backup. Name another file.`);
}

/** Neither a backup that fails halfway nor an empty one takes the place of a good one. */
export async function writeBackup(file: string, lines: AsyncIterable<string>, isEmpty: () => boolean): Promise<void> {
  // Renaming onto a symbolic link would replace the link, and leave the backup that it leads to stale.
  const target = await realpath(file).catch(() => file);
  const partial = `${target}.${process.pid}.partial`;
  try {
    const earlierSize = await sizeOfEarlier(target);
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }));
    if (isEmpty() && earlierSize > (await stat(partial)).size)
      throw new RecadeError('bad-argument', `The database is empty, and the backup ${file} is not. It was kept.`);
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true });
    if (error instanceof RecadeError) throw error;
    throw new RecadeError('bad-argument', `Cannot write ${file}: ${causeOf(error)}.`);
  }
}
