import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from './cli.ts';

/** Starts the built server on a free port of this machine. */
export async function serve(args = []) {
  const child = spawn(process.execPath, [CLI, 'serve', '--json', '--port', '0', ...args]);
  const exited = once(child, 'exit');
  let [output, log] = ['', ''];
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const { url } = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      if (output.endsWith('}\n')) resolve(JSON.parse(output));
    });
    exited.then(() => reject(new Error(`The server stopped: ${log}`)));
  });
  return {
    url,
    log: () => log,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
