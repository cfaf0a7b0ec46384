// Who is asking, how often, and with what body.

import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { accepts } from 'hono/accepts';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { core } from 'zod';
import { msg } from '../../core/message.ts';
import { validate } from '../../core/validate.ts';
import { parseJsonObject } from '../../formats/json-file.ts';
import { isLoopback, reachableAt } from '../addresses.ts';
import { withDeadline } from '../deadline.ts';
import type { Log } from '../log.ts';
import { Problem } from '../problem.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Database } from '../storage/database.ts';
import type { Verifier } from '../verifier.ts';

export interface ApiParts {
  database: Database;
  /** Another connection, for a read so long that it must not hold up the others. */
  openDatabaseAgain(): Promise<Database>;
  verifier: Verifier;
  rooms: Rooms;
  /** Where the server listens, and where the host says that it is found. */
  address: { host: string; base: string; publicUrl?: string };
  log: Log;
  now(): number;
  trustProxy: boolean;
  generatedNames: boolean;
  invite: string | undefined;
}

const SMALL_BODY_BYTES = 4096;
const LONGEST_SILENCE_MS = 5000;

/** Behind a trusted proxy, the address that the proxy added last. What comes before it is the client's own claim. */
export function addressOf(context: Context, { trustProxy }: ApiParts): string {
  const forwarded = trustProxy ? context.req.header('X-Forwarded-For')?.split(',').pop()?.trim() : undefined;
  return forwarded || ((context.env as HttpBindings | undefined)?.incoming.socket.remoteAddress ?? 'unknown');
}

/** Returns a check that throws once a key has been used more than `points` times in `seconds`. */
export function rateLimit(points: number, seconds: number): (key: string) => Promise<void> {
  const limiter = new RateLimiterMemory({ points, duration: seconds });
  return async (key) => {
    await limiter.consume(key).catch((refusal: unknown) => {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      throw new Problem(
        429,
        'too-many-requests',
        msg('Too many requests. Try again shortly.'),
        Math.ceil(refusal.msBeforeNext / 1000),
      );
    });
  };
}

export function acceptsGzip(context: Context): boolean {
  return accepts(context, { header: 'Accept-Encoding', supports: ['gzip'], default: 'identity' }) === 'gzip';
}

async function nextChunk(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<Uint8Array | undefined> {
  const reading = reader.read().catch(() => {
    throw new Problem(400, 'damaged', msg('The request broke off.'));
  });
  const stalled = (): Problem => new Problem(408, 'too-slow', msg('The request stalled.'));
  return (await withDeadline(reading, LONGEST_SILENCE_MS, stalled)).value;
}

/** Stops reading at the limit, so that an endless body ends too. */
export async function readBody(context: Context, mostBytes: number): Promise<Uint8Array> {
  const tooLarge = (): Problem =>
    new Problem(413, 'too-large', msg('The request is larger than {mostBytes} bytes.', { mostBytes }));
  if (Number(context.req.header('Content-Length')) > mostBytes) throw tooLarge();
  const reader = context.req.raw.body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; reader; ) {
    const value = await nextChunk(reader);
    if (!value) break;
    size += value.length;
    if (size > mostBytes) throw tooLarge();
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

/** A route's guard may have read the body before its handler does. */
const bodies = new WeakMap<Context, Uint8Array>();

export async function readJson<Schema extends core.$ZodType>(
  context: Context,
  schema: Schema,
  mostBytes = SMALL_BODY_BYTES,
): Promise<core.output<Schema>> {
  const body = bodies.get(context) ?? (await readBody(context, mostBytes));
  bodies.set(context, body);
  return validate(schema, body.length === 0 ? {} : parseJsonObject(body, 'request'), 'request');
}

export function readQuery<Schema extends core.$ZodType>(context: Context, schema: Schema): core.output<Schema> {
  // A form sends its blank fields too.
  const given = Object.entries(context.req.query()).filter(([, text]) => text !== '');
  return validate(schema, Object.fromEntries(given), 'query');
}

export function isOn(flag: string | undefined): boolean {
  return flag === 'true' || flag === '1';
}

/** The arcade's address for other devices: the one that the host named, the one that was asked, or the machine's own. */
function publicAddress(context: Context, { address: { publicUrl, host, base }, trustProxy }: ApiParts): URL {
  if (publicUrl) return new URL(publicUrl);
  const forwarded = (name: string): string | undefined =>
    trustProxy ? context.req.header(`X-Forwarded-${name}`)?.split(',')[0].trim() : undefined;
  const asked = new URL(context.req.url);
  const address =
    URL.parse(`${forwarded('Proto') ?? 'http'}://${forwarded('Host') ?? asked.host}${base}/`) ??
    new URL(`${base}/`, asked);
  if (isLoopback(address.hostname))
    address.hostname = reachableAt(host).find((name) => !isLoopback(name)) ?? '127.0.0.1';
  return address;
}

export function tokenIn(context: Context): string | undefined {
  return /^Bearer +(\S{1,200})$/i.exec(context.req.header('Authorization') ?? '')?.[1];
}

/** The link to a page, and whether it works on the server's machine alone. */
export function linkTo(context: Context, parts: ApiParts, page: string): { link: string; isLinkLocal: boolean } {
  const address = publicAddress(context, parts);
  return { link: `${address}#/${page}`, isLinkLocal: isLoopback(address.hostname) };
}
