import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, environment } from './cli.ts';

/** Starts the built server on a free port of this machine, with throw-away data unless `args` name a database. */
export async function serve(args = [], cli = CLI, variables = {}) {
  const data = mkdtempSync(join(tmpdir(), 'recade-'));
  const env = { ...environment(), RECADE_DATA: data, RECADE_DATABASE: '', ...variables };
  const child = spawn(process.execPath, [cli, 'serve', '--json', '--port', '0', ...args], { env });
  const exited = once(child, 'exit').finally(() => rmSync(data, { recursive: true, force: true }));
  let [output, log] = ['', ''];
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const { url, hostLink } = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const answer = output.endsWith('}\n') && JSON.parse(output);
      if (answer.url) resolve(answer);
    });
    child.on('close', () => reject(new Error(`The server stopped: ${output}${log}`)));
  });
  return {
    url,
    hostLink,
    data,
    log: () => log,
    signal: (name) => child.kill(name),
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
