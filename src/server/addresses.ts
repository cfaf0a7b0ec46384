import { networkInterfaces } from 'node:os';

export function isLoopback(hostname: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1\]?|0\.0\.0\.0)$/i.test(hostname);
}

/** The names under which a server that listens on `host` can be reached. Its own machine's comes first. */
export function reachableAt(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return [
    '127.0.0.1',
    ...cards.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  ];
}
