import { type Logger, pino } from 'pino';

export type Log = Pick<Logger, 'debug' | 'info' | 'warn' | 'error'>;

/** While nobody reads the log, its lines wait in memory. Past this they are dropped. */
const MOST_UNREAD_BYTES = 1024 * 1024;

function write(line: string): void {
  if (process.stderr.writableLength < MOST_UNREAD_BYTES) process.stderr.write(line);
}

/** JSON lines on standard error, which leaves standard output to the address. */
export function createLog(level: string): Log {
  const formatters = { level: (label: string): object => ({ level: label }) };
  return pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime, formatters }, { write });
}
