import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { describe } from '../core/errors.ts';
import { LineCutter, LONGEST_LINE } from './lines.ts';
import { Forfeit } from './protocol.ts';

const KEPT_ERROR_TEXT = 2000;
/** How long a bot has to finish by itself after the last message, or for its last words after it has exited. */
const FAREWELL_MS = 300;
const KILL_MS = 5000;
const INTERRUPTED = 130;
const ON_WINDOWS = process.platform === 'win32';

const running = new Set<Program>();

/** Bots have process groups of their own, which a Ctrl+C does not reach. */
export function killBotsOnExit(): void {
  process.once('exit', () => {
    for (const bot of running) bot.kill();
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])
    process.once(signal, () => process.exit(INTERRUPTED));
}

/** A bot may be anybody's program, and what it prints ends up in reports, so it is not given the database's password. */
function botEnvironment(): NodeJS.ProcessEnv {
  const { RECADE_DATABASE, RECADE_REDIS, PGPASSWORD, ...inherited } = process.env;
  // On a pipe, Python holds back what it prints, which would look like a hang, and may use the system's code page.
  return { ...inherited, PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8' };
}

export interface ProgramOptions {
  timeoutSeconds: number;
  /** Hears what the bot writes to standard error. */
  onNote?(text: string): void;
}

/** A bot's program, which reads and writes one JSON object a line. Whatever it does wrong becomes a Forfeit. */
export class Program {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private readonly lines = new LineCutter();
  private ignoredLength = 0;
  private errorText = '';
  private fault: Forfeit | undefined;
  private waiting: { resolve(line: string): void; reject(fault: Forfeit): void } | undefined;

  constructor(
    command: string,
    private readonly options: ProgramOptions,
    /** Which lines are no answers, and may come at any time. */
    private readonly isIgnored?: (line: string) => boolean,
  ) {
    this.child = spawn(command, { shell: true, detached: !ON_WINDOWS, env: botEnvironment(), windowsHide: true });
    this.child.on('error', ({ message }) => this.fail(`could not be started: ${message}`));
    // Node gives no pipes when it has run out of file handles.
    if (!this.child.stdout) throw new Error('No more bots can be started at once. Lower --parallel.');
    running.add(this);
    this.closed = new Promise((resolve) => this.child.once('close', () => resolve()));
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => this.hear(text));
    this.child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.errorText = (this.errorText + text).slice(-KEPT_ERROR_TEXT);
      options.onNote?.(text);
    });
    // Writing to a bot that has gone fails, and its exit says more.
    this.child.stdin.on('error', () => undefined);
    this.child.once('exit', async (code, signal) => {
      await this.closedSoon();
      const lines = this.errorText.trim().split('\n');
      const lastWords = (lines.findLast((line) => /^\w*Error\b/.test(line)) ?? lines[lines.length - 1])
        .trim()
        .slice(0, 200);
      this.fail(
        `${signal ? `was ended by ${signal}` : `exited with code ${code}`}${lastWords ? `: ${lastWords}` : '.'}`,
      );
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  tell(message: object): void {
    if (this.child.stdin.writableLength > LONGEST_LINE * 8) this.fail('answers without reading its input.');
    if (!this.fault) this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  nextLine(): Promise<string> {
    if (this.fault) return Promise.reject(this.fault);
    const { timeoutSeconds } = this.options;
    const timer = setTimeout(
      () => this.fail(`took longer than ${timeoutSeconds} s. Does it end and flush each line?`),
      timeoutSeconds * 1000,
    );
    return new Promise<string>((resolve, reject) => {
      this.waiting = { resolve, reject };
    }).finally(() => clearTimeout(timer));
  }

  ask(message: object): Promise<string> {
    this.tell(message);
    return this.nextLine();
  }

  async end(lastMessage: object): Promise<void> {
    if (!this.fault) {
      this.child.stdin.end(`${JSON.stringify(lastMessage)}\n`);
      await this.closedSoon();
    }
    this.kill();
    await this.closedSoon();
    for (const stream of [this.child.stdin, this.child.stdout, this.child.stderr]) stream.destroy();
  }

  /** Ends the bot and whatever it has started. */
  kill(): void {
    const { pid } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (ON_WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { timeout: KILL_MS, windowsHide: true });
      else process.kill(-pid, 'SIGKILL');
    } catch {
      // All of it has already gone.
    }
  }

  private closedSoon(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, FAREWELL_MS);
      this.closed.then(() => resolve()).finally(() => clearTimeout(timer));
    });
  }

  private hear(text: string): void {
    if (this.fault) return;
    const lines = this.lines.cut(text);
    if (this.lines.isFlooded) this.fail('flooded its output with a line of over 1 MiB.');
    for (const line of lines) {
      if (this.isIgnored?.(line)) this.ignore(line);
      else this.takeAnswer(line);
    }
  }

  private ignore(line: string): void {
    this.ignoredLength += line.length;
    if (this.ignoredLength > LONGEST_LINE) this.fail('flooded its output with over 1 MiB between two answers.');
  }

  private takeAnswer(line: string): void {
    const { waiting } = this;
    this.waiting = undefined;
    this.ignoredLength = 0;
    if (waiting) waiting.resolve(line);
    else this.fail(`printed ${describe(line)} out of turn. Answer each message with one line.`);
  }

  private fail(cause: string): void {
    this.fault ??= new Forfeit(cause);
    this.waiting?.reject(this.fault);
    this.waiting = undefined;
    this.child.stdout?.pause();
  }
}
