import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';
import { RecadeError } from '../core/errors.ts';
import { acceptsGzip } from './http/requests.ts';

type Bytes = Uint8Array<ArrayBuffer>;

interface SiteFile {
  type: string;
  plain: Bytes;
  /** Compresses the file when it is first asked for, so that the server starts quickly. */
  gzipped(): Promise<Bytes> | undefined;
}

const COMPRESSIBLE = /^text\/|json|svg|javascript/;

async function readSiteFile(path: string): Promise<SiteFile> {
  const plain = new Uint8Array(await readFile(path));
  const type = getMimeType(path) ?? 'application/octet-stream';
  let packing: Promise<Bytes> | undefined;
  const gzipped = (): Promise<Bytes> | undefined => {
    if (COMPRESSIBLE.test(type)) packing ??= promisify(gzip)(plain, { level: 9 });
    return packing;
  };
  return { type, plain, gzipped };
}

/** The whole site is small enough to keep in memory, and then no request ever names a path on the disk. */
async function readSite(folder: string): Promise<Map<string, SiteFile>> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => {
    throw new RecadeError('bad-argument', `The arcade is not built: ${folder} is missing. Run "npm run build".`);
  });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const named = paths.map(
    async (path) => [relative(folder, path).replaceAll(sep, '/'), await readSiteFile(path)] as const,
  );
  return new Map(await Promise.all(named));
}

function inlineScriptsOf(page: SiteFile | undefined): string[] {
  const scripts = new TextDecoder().decode(page?.plain).matchAll(/<script>(.*?)<\/script>/gs);
  // A browser hashes the text with its line ends made plain.
  return [...scripts].map(([, text]) => createHash('sha256').update(text.replaceAll('\r', '')).digest('base64'));
}

export interface Site {
  routes: Hono;
  /** The SHA-256 of each script inside the page, for the content policy. */
  inlineScripts: string[];
}

/** Opens the built arcade. */
export async function openSite(folder: string): Promise<Site> {
  const files = await readSite(folder);
  const routes = new Hono();
  for (const [name, { type, plain, gzipped }] of files) {
    // The names under assets/ hold a hash of their content.
    const caching = name.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
    // Left to itself, the middleware would hash the file for every request.
    const tag = `W/"${createHash('sha256').update(plain).digest('base64url')}"`;
    routes.on('GET', name === 'index.html' ? ['/', `/${name}`] : [`/${name}`], etag(), async (context) => {
      const packed = acceptsGzip(context) ? await gzipped() : undefined;
      if (packed) context.header('Content-Encoding', 'gzip');
      return context.body(packed ?? plain, 200, {
        'Content-Type': type,
        'Cache-Control': caching,
        ETag: tag,
        Vary: 'Accept-Encoding',
      });
    });
  }
  return { routes, inlineScripts: inlineScriptsOf(files.get('index.html')) };
}
