import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { messageOf, RecadeError } from '../core/errors.ts';
import { RANK_FILE_BOARD } from '../ranking/boards.ts';
import { nameKey } from '../ranking/names.ts';
import { reachableAt } from '../server/addresses.ts';
import type { RunningServer } from '../server/server.ts';
import type { Location } from '../server/storage/database.ts';
import { keepBackups } from './backup-rotation.ts';
import { addDatabaseCommand, type DatabaseOptions, locationOf } from './database.ts';
import { encodingOption, type TextOptions } from './input.ts';
import { parsePublicUrl, wholeNumberFrom } from './options.ts';
import { print, printJson, warn } from './output.ts';
import { readVariables } from './variables.ts';

interface ServeOptions extends DatabaseOptions, TextOptions {
  port: number;
  host: string;
  base?: string;
  publicUrl?: string;
  redis?: string;
  trustProxy?: boolean;
  generatedNames?: boolean;
  invite?: string;
  rankFile?: string;
  metrics?: boolean;
  backups?: string;
  log: string;
}

const LONGEST_SHUTDOWN_MS = 30_000;

function parseBase(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return parts.map((part) => `/${part}`).join('');
  throw new InvalidArgumentError('It must be a path of letters, digits and dashes, such as /arcade.');
}

function parseInvite(text: string): string {
  if (nameKey(text).trim() !== '' && text.length <= 200) return text.trim();
  throw new InvalidArgumentError('It must have from 1 to 200 characters.');
}

/** The address may hold a password, so no message quotes it. */
function redisOf({ redis }: ServeOptions, { database }: Location): string | undefined {
  if (!redis) return undefined;
  const url = URL.parse(redis);
  if (!url || !/^rediss?:$/.test(url.protocol) || !/^(\/\d*)?$/.test(url.pathname) || url.hash) {
    throw new RecadeError(
      'bad-argument',
      '--redis needs an address such as redis://HOST:6379. In a password, write / as %2F, # as %23 and ? as %3F.',
    );
  }
  if (!database)
    throw new RecadeError('bad-argument', '--redis is for servers that share PostgreSQL. Give --database too.');
  return redis;
}

/** Neither a silent database nor a log that nobody reads may keep the process. */
async function stop(server: RunningServer): Promise<void> {
  setTimeout(() => process.exit(), LONGEST_SHUTDOWN_MS).unref();
  await server.close().catch((error: unknown) => warn(`recade: ${messageOf(error)}`));
}

async function serve(options: ServeOptions): Promise<void> {
  const { port, host, base = '', trustProxy = false, generatedNames = false, rankFile, encoding } = options;
  const location = locationOf(options);
  const redis = redisOf(options, location);
  const { startServer } = await import('../server/server.ts');
  const server = await startServer({
    port,
    host,
    base,
    trustProxy,
    generatedNames,
    invite: options.invite,
    rankFile,
    encoding,
    logLevel: options.log,
    location,
    redis,
    siteFolder: fileURLToPath(new URL('./web', import.meta.url)),
    workerFile: new URL('./verify-worker.js', import.meta.url),
    coachFile: new URL('./coach-worker.js', import.meta.url),
    publicUrl: options.publicUrl,
    metrics: options.metrics ?? false,
  });
  // Ctrl+C under npm arrives twice, and the second must not cut the shutdown short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop(server));
  try {
    if (options.backups) await keepBackups(options.backups, options);
  } catch (error) {
    await server.close();
    throw error;
  }
  // The arcade matters more than its address being read.
  process.stdout.removeAllListeners('error').on('error', () => undefined);
  const [url, ...network] = reachableAt(host).map((name) => `http://${name}:${server.port}${base}/`);
  const lines = [
    `Recade is at ${url}`,
    ...network.map((other) => `On the network: ${other}`),
    `Rankings are kept in ${server.place}`,
    ...(server.hostLink ? [`The host's console opens once, within an hour, at ${server.hostLink}`] : []),
  ];
  if (options.json) printJson({ url, network, data: server.place, hostLink: server.hostLink });
  else print([...lines, 'Press Ctrl+C to stop.'].join('\n'));
}

export function addServe(program: Command): void {
  addDatabaseCommand(
    program,
    'serve',
    'serve the arcade, its rankings and its rooms (the default command)',
    'recade serve --host 0.0.0.0 --port 8080',
  )
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumberFrom(0, 65_535), 4600)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to the network', '127.0.0.1')
    .option('--base <path>', 'the path to serve under, such as /arcade', parseBase)
    .option('--public-url <url>', 'the address that players use, for the links that the server gives', parsePublicUrl)
    .option('--redis <url>', 'share rooms with the other servers of this database')
    .option('--trust-proxy', "take a client's address from the proxy's X-Forwarded-For")
    .option('--generated-names', 'give players generated names only')
    .option('--invite <code>', 'let only those with this code join', parseInvite)
    .option('--rank-file <file>', `keep this rank.txt in step with ${RANK_FILE_BOARD.shortName}`)
    .addOption(encodingOption())
    .option('--metrics', 'serve /metrics, for Prometheus')
    .option('--backups <folder>', 'keep a backup of each of the last 14 days there')
    .addOption(
      new Option('--log <level>', 'how much to log')
        .choices(['silent', 'error', 'warn', 'info', 'debug'])
        .default('info'),
    )
    .addHelpText('after', '\nEvery option is also a variable, such as RECADE_PORT or RECADE_TRUST_PROXY=true.')
    .hook('preAction', readVariables)
    .action(serve);
}
