import type { Command } from 'commander';
import { addDatabaseCommand, asHost, type DatabaseOptions, withDatabase } from './database.ts';
import { parsePublicUrl } from './options.ts';
import { print, printJson, warn } from './output.ts';

interface Options extends DatabaseOptions {
  publicUrl?: string;
  endSessions?: boolean;
}

async function hostLink(options: Options): Promise<void> {
  const made = await withDatabase(options, (database, { endAllSessions, newHostLink }) =>
    asHost(database, async (hosting) => {
      if (options.endSessions) await endAllSessions(hosting);
      return newHostLink(hosting.transaction, hosting.now, options.publicUrl);
    }),
  );
  if (options.json) return printJson(made);
  print(made.link);
  warn("It opens the host's console once, within an hour.");
}

export function addHostLink(program: Command): void {
  addDatabaseCommand(program, 'host-link', "print a link that opens the host's console once", 'recade host-link')
    .option('--public-url <url>', "the arcade's address (default: where it was last served)", parsePublicUrl)
    .option('--end-sessions', 'first end every session of the console, and every unused link')
    .action(hostLink);
}
