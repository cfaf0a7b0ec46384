import { spawnSync } from 'node:child_process';

/** Runs a command with its output on standard error, which leaves standard output to the command that follows. */
export function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

export function runOrExit(command) {
  if (succeeds(command)) return;
  console.error(`This failed: ${command}`);
  process.exit(1);
}
