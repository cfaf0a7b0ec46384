import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Context } from 'hono';
import { MOST_FILE_BYTES } from '../../formats/limits.ts';
import { acceptsGzip } from './requests.ts';

type Unpack = () => Promise<Buffer<ArrayBuffer>>;

/** Answers with JSON that is stored gzipped, in base64. For a client that takes no gzip, it is unpacked in that client's turn. */
export async function sendPacked(
  context: Context,
  stored: string,
  inTurn: (unpack: Unpack) => ReturnType<Unpack>,
): Promise<Response> {
  const packed = Buffer.from(stored, 'base64');
  const headers = { 'Content-Type': 'application/json', Vary: 'Accept-Encoding' };
  if (acceptsGzip(context)) return context.body(packed, 200, { ...headers, 'Content-Encoding': 'gzip' });
  return context.body(
    await inTurn(() => promisify(gunzip)(packed, { maxOutputLength: MOST_FILE_BYTES })),
    200,
    headers,
  );
}
