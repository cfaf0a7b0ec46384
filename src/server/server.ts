import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { messageOf, RecadeError } from '../core/errors.ts';
import { siteRoutes } from './site.ts';

export interface ServerOptions {
  host: string;
  port: number;
  /** The path that the arcade lives under: empty, or such as `/arcade`. */
  base: string;
  siteFolder: string;
}

export interface RunningServer {
  port: number;
  close(): Promise<void>;
}

const headers = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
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

/** Serves an app under `base`, and at the root too, for a proxy that strips the base. */
function mount(app: Hono, base: string): Hono['fetch'] {
  return (request, ...rest) => {
    const url = new URL(request.url);
    // The pages use relative addresses, which need the final slash.
    if (base && url.pathname === base)
      return new Response(null, { status: 308, headers: { Location: `${base}/${url.search}` } });
    if (!base || !url.pathname.startsWith(`${base}/`)) return app.fetch(request, ...rest);
    url.pathname = url.pathname.slice(base.length);
    return app.fetch(new Request(url, request), ...rest);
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

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const app = new Hono().use(headers).route('/', await siteRoutes(options.siteFolder));
  const server = createAdaptorServer({ fetch: mount(app, options.base) }) as Server;
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(explainListening(error, options)));
    server.listen(options.port, options.host, resolve);
  });
  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
