import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError } from 'commander';
import { addCommand, type CommonOptions, wholeNumberFrom } from './options.ts';
import { print, printJson } from './output.ts';

interface ServeOptions extends CommonOptions {
  port: number;
  host: string;
  base?: string;
}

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

async function serve({ port, host, base = '', json }: ServeOptions): Promise<void> {
  const { startServer } = await import('../server/server.ts');
  const siteFolder = fileURLToPath(new URL('./web', import.meta.url));
  const server = await startServer({ port, host, base, siteFolder });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
  const [url, ...network] = reachableAt(host).map((name) => `http://${name}:${server.port}${base}/`);
  if (json) printJson({ url, network });
  else
    print(
      [`Recade is at ${url}`, ...network.map((other) => `On the network: ${other}`), 'Press Ctrl+C to stop.'].join(
        '\n',
      ),
    );
}

export function addServe(program: Command): void {
  addCommand(program, 'serve', 'serve the arcade (the default command)', 'recade serve --host 0.0.0.0 --port 8080')
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumberFrom(0, 65_535), 4600)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 opens it to the network', '127.0.0.1')
    .option('--base <path>', 'the path to serve under, such as /arcade', parseBase)
    .action(serve);
}
