import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createAdaptorServer } from '@hono/node-server';
import { Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { getPath } from 'hono/utils/url';
import { messageOf, RecadeError } from '../core/errors.ts';
import { reachableAt } from './addresses.ts';
import { createApi } from './http/api.ts';
import { createLog, type Log } from './log.ts';
import { SharedRankFile } from './rank-file-disk.ts';
import { mirrorRankFile } from './rank-file-mirror.ts';
import { Rooms } from './rooms/rooms.ts';
import { RoomStore } from './rooms/store.ts';
import { noteStart } from './services/host-sessions.ts';
import { openSite, type Site } from './site.ts';
import { type Database, DatabaseUnavailable, type Location } from './storage/database.ts';
import { openDatabase } from './storage/storage.ts';
import { Verifier } from './verifier.ts';

export interface ServerOptions {
  host: string;
  port: number;
  /** The path that the arcade lives under: empty, or such as `/arcade`. */
  base: string;
  siteFolder: string;
  workerFile: URL;
  coachFile: URL;
  /** The address that players use, where the server cannot tell. */
  publicUrl: string | undefined;
  location: Location;
  /** Where the servers that share a database find each other. */
  redis: string | undefined;
  trustProxy: boolean;
  generatedNames: boolean;
  /** Only those who have it can join. */
  invite: string | undefined;
  rankFile: string | undefined;
  /** Of the rank file. */
  encoding: string | undefined;
  logLevel: string;
  metrics: boolean;
}

export interface RunningServer {
  port: number;
  /** Where the data lives. */
  place: string;
  /** Opens the console once. It is given on the first start with a database. */
  hostLink: string | undefined;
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
/** For a client that stops reading its answer. It outlasts the longest wait for the database. */
const SILENT_SOCKET_MS = 180_000;
const SHUTDOWN_GRACE_MS = 10_000;
const DATABASE_WAIT_MS = 30_000;
const DATABASE_RETRY_MS = 1000;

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

/**
 * An app under `base`, and at the root too, for a proxy that strips the base. The request is not copied to change its
 * path, since that would start to buffer its body.
 */
function appUnder(base: string): Hono {
  const app = new Hono({
    getPath(request): string {
      const path = getPath(request);
      return base && path.startsWith(`${base}/`) ? path.slice(base.length) : path;
    },
  });
  // The pages use relative addresses, which need the final slash.
  if (base) app.all(base, (context) => context.redirect(`${base}/${new URL(context.req.url).search}`, 308));
  return app;
}

/** After a reboot, PostgreSQL may come up later than the arcade. */
async function awaitDatabase(location: Location, log: Log): Promise<Database> {
  for (const deadline = Date.now() + DATABASE_WAIT_MS; ; await sleep(DATABASE_RETRY_MS)) {
    try {
      return await openDatabase(location);
    } catch (error) {
      if (!(error instanceof DatabaseUnavailable) || Date.now() > deadline) throw error;
      log.warn(`${error.message} Trying again.`);
    }
  }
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

async function listen(app: Hono, options: ServerOptions, log: Log): Promise<Server> {
  const server = createAdaptorServer({ fetch: app.fetch, serverOptions: TIME_LIMITS }) as Server;
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(explainListening(error, options)));
    server.listen(options.port, options.host, resolve);
  });
  // Accepting a connection can fail too, as when no file handle is left.
  return server.setTimeout(SILENT_SOCKET_MS).on('error', (error) => log.error(messageOf(error)));
}

async function drain(server: Server): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { trustProxy, generatedNames, rankFile, encoding, coachFile } = options;
  const log = createLog(options.logLevel);
  const closers: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const database = await awaitDatabase(options.location, log);
    closers.push(() => database.close());
    if (rankFile) closers.push(await mirrorRankFile(database, new SharedRankFile(rankFile, encoding), log));
    const verifier = new Verifier({ workerFile: options.workerFile });
    closers.push(() => verifier.close());
    const rooms = new Rooms({ store: new RoomStore(database, Date.now), log, generatedNames, coachFile });
    const api = createApi({
      database,
      openDatabaseAgain: () => openDatabase(options.location),
      invite: options.invite,
      verifier,
      rooms,
      address: options,
      log,
      now: Date.now,
      trustProxy,
      generatedNames,
    });
    const site = await openSite(options.siteFolder);
    const app = appUnder(options.base).use(safetyHeaders(site));
    if (options.metrics) app.route('/', (await import('./metrics.ts')).metricsRoutes(rooms, verifier));
    app.route('/api/v1', api).route('/', site.routes);
    const server = await listen(app, options, log);
    server.on('upgrade', (request, socket, head) => rooms.upgrade(request, socket, head));
    closers.push(
      () => drain(server),
      () => rooms.close(),
    );
    const { port } = server.address() as AddressInfo;
    if (options.redis) await rooms.share(options.redis, options.host, port);
    const address = options.publicUrl ?? `http://${reachableAt(options.host)[0]}:${port}${options.base}/`;
    const hostLink = await noteStart(database, address, Date.now());
    return { port, hostLink, place: database.place, close };
  } catch (error) {
    await close();
    throw error;
  }
}
