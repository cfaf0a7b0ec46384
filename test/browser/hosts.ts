// Other people's servers in front of the arcade, or in its place.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, request as forward } from 'node:http';
import { getMimeType } from 'hono/utils/mime';

/** Serves under `prefix`, which it takes off as many proxies do: with no redirect where the final slash is missing. */
async function listen(prefix, handle) {
  const server = createServer((request, response) => {
    if (!request.url.startsWith(prefix)) response.writeHead(404).end();
    else handle(request.url.slice(prefix.length) || '/', response, request);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  server.unref();
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * The built files and no API. It forbids caching, so that nothing works offline by chance.
 * A test may set `hangs`, `lacks` (a pattern of paths) and `edit(path, content)`.
 */
export async function staticHost(prefix = '') {
  const host = await listen(prefix, async (url, response) => {
    if (host.hangs) return;
    const path = url.split('?')[0].replace(/\/$/, '/index.html');
    const file = new URL(`../../dist/web${path}`, import.meta.url);
    const content = host.lacks?.test(path) ? null : await readFile(file).catch(() => null);
    const headers = { 'Content-Type': getMimeType(path) ?? 'text/plain', 'Cache-Control': 'no-store' };
    response.writeHead(content ? 200 : 404, headers).end(host.edit ? host.edit(path, content) : content);
  });
  return host;
}

export function proxyTo(target, prefix) {
  const { hostname, port } = new URL(target);
  return listen(prefix, (path, response, request) => {
    const { method, headers } = request;
    const onward = forward({ hostname, port, path, method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(onward.on('error', () => response.destroy()));
  });
}
