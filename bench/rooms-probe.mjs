// Loaded into a server by the rooms' benchmark. On a signal it logs what the process has used.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('SIGUSR2', () => {
    const before = process.cpuUsage();
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    const seconds = ({ user, system }) => (user + system) / 1e6;
    const usage = { cpuBefore: seconds(before), cpuAfter: seconds(process.cpuUsage()), bytes: heapUsed + external };
    console.error(`usage ${JSON.stringify(usage)}`);
  });
}
