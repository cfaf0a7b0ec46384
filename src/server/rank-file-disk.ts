// The rank.txt that another program shares with the server, in that program's encoding.
import { readFile, stat, writeFile } from 'node:fs/promises';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import writeFileAtomic from 'write-file-atomic';
import { findEncoding, toUtf8 } from '../formats/encoding.ts';
import { checkFileSize } from '../formats/limits.ts';
import { decodeText, isInCodePage } from '../formats/text.ts';
import { formatRankFile, isTable, type RankFile, type Row, readRankFile } from '../ranking/rank-file.ts';

type Encoder = (text: string) => Uint8Array;

const MULTI_BYTE = ['big5', 'euc-jp', 'euc-kr', 'gb18030', 'gbk', 'iso-2022-jp', 'shift_jis'];

function encoderFor(encoding: string): Encoder {
  if (encoding === 'utf-8') return (text) => Buffer.from(text);
  if (encoding === 'utf-16le') return (text) => Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return (text) => Buffer.from(text, 'utf16le').swap16();
  return MULTI_BYTE.includes(encoding) ? createMultibyteEncoder(encoding) : createSinglebyteEncoder(encoding);
}

export class SharedRankFile {
  private readonly encoding: string | undefined;
  private readonly encode: Encoder;

  constructor(
    readonly path: string,
    encoding: string | undefined,
  ) {
    this.encoding = encoding && findEncoding(encoding);
    this.encode = encoderFor(this.encoding ?? 'utf-8');
  }

  /** A file that is not there is empty. */
  async read(): Promise<Buffer> {
    try {
      const there = await stat(this.path);
      if (!there.isFile()) throw new Error('It is not a plain file.');
      checkFileSize(there.size);
      return await readFile(this.path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return Buffer.alloc(0);
      throw error;
    }
  }

  /** Whether the text is not in Unicode, and its encoding has not been named. */
  mayGarble(bytes: Buffer): boolean {
    return !this.encoding && isInCodePage(bytes);
  }

  parse(bytes: Buffer): RankFile {
    const source = this.encoding ? toUtf8(bytes, this.encoding) : bytes;
    if (decodeText(source).trim() === '') return { rows: [], warnings: [] };
    if (isTable(source)) throw new Error('It is a table, and would be overwritten. Use "recade rank import" on it.');
    return readRankFile(source);
  }

  /** The rows as they will read once they are written: with `?` for each character that the encoding lacks. */
  asWritten(rows: readonly Row[]): readonly Row[] {
    const { encoding } = this;
    if (!encoding) return rows;
    const spell = (character: string): string => {
      try {
        return decodeText(toUtf8(this.encode(character), encoding));
      } catch {
        return '?';
      }
    };
    return rows.map(({ name, value }) => ({ name: name.replace(/\P{ASCII}/gu, spell), value }));
  }

  /** Writes the rows, unless the file's `bytes` say the same already. */
  async write(rows: readonly Row[], bytes: Buffer): Promise<void> {
    const wanted = Buffer.from(this.encode(formatRankFile(this.asWritten(rows))));
    if (!wanted.equals(bytes)) await writeFileAtomic(this.path, wanted);
  }

  /** Saves the bytes beside the file, never over another one, and returns where. */
  async keepCopy(bytes: Buffer): Promise<string> {
    for (let copy = 1; ; copy++) {
      const path = `${this.path}.before-${copy}`;
      try {
        await writeFile(path, bytes, { flag: 'wx' });
        return path;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
        if (bytes.equals(await readFile(path))) return path;
      }
    }
  }
}
