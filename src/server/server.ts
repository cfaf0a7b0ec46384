import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { messageOf, RecadeError } from '../core/errors.ts';
import { createApi } from './api/api.ts';
import { createLog } from './log.ts';
import { mirrorRankFile } from './rank-file-mirror.ts';
import { openSite, type Site } from './site.ts';
import type { Location } from './storage/database.ts';
import { openDatabase } from './storage/storage.ts';
import { Verifier } from './verifier.ts';

export interface ServerOptions {
  host: string;
  port: number;
  /** The path that the arcade lives under: empty, or such as `/arcade`. */
  base: string;
  siteFolder: string;
  workerFile: URL;
  location: Location;
  trustProxy: boolean;
  generatedNames: boolean;
  rankFile: string | undefined;
  logLevel: string;
}

export interface RunningServer {
  port: number;
  /** Where the data lives. */
  place: string;
  /** Finishes the requests that are under way, writes the rank file, and closes the database. */
  close(): Promise<void>;
}

// A request that trickles in for ever gets a 408. Idle connections outlast those of the usual proxies.
const TIME_LIMITS = {
  keepAliveTimeout: 75_000,
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 1000,
};
const SHUTDOWN_GRACE_MS = 10_000;

function safetyHeaders({ inlineScripts }: Site): MiddlewareHandler {
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      scriptSrc: ["'self'", ...inlineScripts.map((hash) => `'sha256-${hash}'`)],
      imgSrc: ["'self'", 'blob:', 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'none'"],
      frameAncestors: ["'self'"],
    },
    // These three need https, and the arcade also runs over plain http on a LAN.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/** Serves an app under `base`, and at the root too, for a proxy that strips the base. */
function mount(app: Hono, base: string): Hono['fetch'] {
  return (request, ...rest) => {
    const url = new URL(request.url);
    // The pages use relative addresses, which need the final slash.
    if (base && url.pathname === base)
      return new Response(null, { status: 308, headers: { Location: `${base}/${url.search}` } });
    if (!base || !url.pathname.startsWith(`${base}/`)) return app.fetch(request, ...rest);
    url.pathname = url.pathname.slice(base.length);
    const { method, headers, body } = request;
    return app.fetch(new Request(url, { method, headers, body, duplex: 'half' } as RequestInit), ...rest);
  };
}

function explainListening(error: NodeJS.ErrnoException, { host, port }: ServerOptions): RecadeError {
  const unknownHost = `This machine has no address "${host}". Use --host 127.0.0.1, or --host 0.0.0.0 for the network.`;
  const remedies: Record<string, string | undefined> = {
    EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or choose another with --port.`,
    EACCES: `This user may not open port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: unknownHost,
    ENOTFOUND: unknownHost,
    EAI_AGAIN: unknownHost,
  };
  return new RecadeError(
    'bad-argument',
    remedies[error.code ?? ''] ?? `Cannot listen on port ${port}: ${messageOf(error)}`,
  );
}

async function listen(app: Hono, options: ServerOptions): Promise<Server> {
  const server = createAdaptorServer({ fetch: mount(app, options.base), serverOptions: TIME_LIMITS }) as Server;
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(explainListening(error, options)));
    server.listen(options.port, options.host, resolve);
  });
  return server;
}

async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { trustProxy, generatedNames, rankFile } = options;
  const log = createLog(options.logLevel);
  const closers: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const database = await openDatabase(options.location);
    closers.push(() => database.close());
    if (rankFile) closers.push(await mirrorRankFile(database, rankFile, log));
    const verifier = new Verifier({ workerFile: options.workerFile });
    closers.push(() => verifier.close());
    const api = createApi({ database, verifier, log, now: Date.now, trustProxy, generatedNames });
    const site = await openSite(options.siteFolder);
    const app = new Hono().use(safetyHeaders(site)).route('/api/v1', api).route('/', site.routes);
    const server = await listen(app, options);
    closers.push(() => drain(server));
    return { port: (server.address() as AddressInfo).port, place: database.place, close };
  } catch (error) {
    await close();
    throw error;
  }
}
