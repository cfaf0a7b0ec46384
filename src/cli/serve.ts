import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../core/errors.ts';
import { RANK_FILE_BOARD } from '../ranking/boards.ts';
import type { RunningServer } from '../server/server.ts';
import { addDatabaseCommand, type DatabaseOptions, locationOf } from './database.ts';
import { encodingOption, type TextOptions } from './input.ts';
import { wholeNumberFrom } from './options.ts';
import { print, printJson, warn } from './output.ts';

interface ServeOptions extends DatabaseOptions, TextOptions {
  port: number;
  host: string;
  base?: string;
  trustProxy?: boolean;
  generatedNames?: boolean;
  rankFile?: string;
  log: string;
}

const LONGEST_SHUTDOWN_MS = 30_000;

function parseBase(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return parts.map((part) => `/${part}`).join('');
  throw new InvalidArgumentError('It must be a path of letters, digits and dashes, such as /arcade.');
}

/** The names under which others can reach a server that listens on `host`. */
function reachableAt(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return [
    '127.0.0.1',
    ...cards.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  ];
}

/** Neither a silent database nor a log that nobody reads may keep the process. */
async function stop(server: RunningServer): Promise<void> {
  setTimeout(() => process.exit(), LONGEST_SHUTDOWN_MS).unref();
  await server.close().catch((error: unknown) => warn(`recade: ${messageOf(error)}`));
}

async function serve(options: ServeOptions): Promise<void> {
  const { port, host, base = '', trustProxy = false, generatedNames = false, rankFile, encoding } = options;
  const { startServer } = await import('../server/server.ts');
  const server = await startServer({
    port,
    host,
    base,
    trustProxy,
    generatedNames,
    rankFile,
    encoding,
    logLevel: options.log,
    location: locationOf(options),
    siteFolder: fileURLToPath(new URL('./web', import.meta.url)),
    workerFile: new URL('./verify-worker.js', import.meta.url),
  });
  // Ctrl+C under npm arrives twice, and the second must not cut the shutdown short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop(server));
  // The arcade matters more than its address being read.
  process.stdout.removeAllListeners('error').on('error', () => undefined);
  const [url, ...network] = reachableAt(host).map((name) => `http://${name}:${server.port}${base}/`);
  const lines = [
    `Recade is at ${url}`,
    ...network.map((other) => `On the network: ${other}`),
    `Rankings are kept in ${server.place}`,
  ];
  if (options.json) printJson({ url, network, data: server.place });
  else print([...lines, 'Press Ctrl+C to stop.'].join('\n'));
}

export function addServe(program: Command): void {
  addDatabaseCommand(
    program,
    'serve',
    'serve the arcade and its rankings (the default command)',
    'recade serve --host 0.0.0.0 --port 8080',
  )
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumberFrom(0, 65_535), 4600)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to the network', '127.0.0.1')
    .option('--base <path>', 'the path to serve under, such as /arcade', parseBase)
    .option('--trust-proxy', "take a client's address from the proxy's X-Forwarded-For")
    .option('--generated-names', 'give players generated names only')
    .option('--rank-file <file>', `keep this rank.txt in step with ${RANK_FILE_BOARD.shortName}`)
    .addOption(encodingOption())
    .addOption(
      new Option('--log <level>', 'how much to log')
        .choices(['silent', 'error', 'warn', 'info', 'debug'])
        .default('info'),
    )
    .action(serve);
}
