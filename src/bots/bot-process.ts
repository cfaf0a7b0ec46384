import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { describe } from '../core/errors.ts';
import type { Status } from '../core/game.ts';
import {
  type Act,
  actMessage,
  type Bot,
  Forfeit,
  type Hello,
  readMessage,
  readyMessage,
  type Turn,
} from './protocol.ts';

const LONGEST_LINE = 1024 * 1024;
const KEPT_ERROR_TEXT = 2000;
/** How long a bot has to finish by itself after the last message, or for its last words after it has exited. */
const FAREWELL_MS = 300;
const KILL_MS = 5000;
const INTERRUPTED = 130;
const ON_WINDOWS = process.platform === 'win32';

const running = new Set<BotProcess>();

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

export interface BotOptions {
  timeoutSeconds: number;
  /** Hears what the bot writes to standard error. */
  onNote?(text: string): void;
}

/** A bot as a program that reads and writes one JSON object a line. */
export class BotProcess implements Bot {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<void>;
  private partLine = '';
  private errorText = '';
  private fault: Forfeit | undefined;
  private waiting: { resolve(line: string): void; reject(fault: Forfeit): void } | undefined;

  constructor(
    command: string,
    private readonly options: BotOptions,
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

  async greet(hello: Hello): Promise<string | undefined> {
    return readMessage(readyMessage, await this.ask(hello)).name;
  }

  async act(turn: Turn): Promise<Act> {
    return readMessage(actMessage, await this.ask(turn));
  }

  async dismiss(status: Status): Promise<void> {
    if (!this.fault) {
      this.child.stdin.end(`${JSON.stringify({ type: 'end', status })}\n`);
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

  private ask(message: Hello | Turn): Promise<string> {
    if (this.child.stdin.writableLength > LONGEST_LINE * 8) this.fail('answers without reading its input.');
    if (this.fault) return Promise.reject(this.fault);
    const { timeoutSeconds } = this.options;
    const timer = setTimeout(
      () => this.fail(`took longer than ${timeoutSeconds} s. Does it end and flush each line?`),
      timeoutSeconds * 1000,
    );
    return new Promise<string>((resolve, reject) => {
      this.waiting = { resolve, reject };
      this.child.stdin.write(`${JSON.stringify(message)}\n`);
    }).finally(() => clearTimeout(timer));
  }

  private hear(text: string): void {
    if (this.fault) return;
    const lines = (this.partLine + text).split('\n');
    this.partLine = lines.pop() ?? '';
    if (this.partLine.length > LONGEST_LINE) this.fail('flooded its output with a line of over 1 MiB.');
    for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
      const { waiting } = this;
      this.waiting = undefined;
      if (waiting) waiting.resolve(line);
      else this.fail(`printed ${describe(line)} out of turn. Answer each message with one line.`);
    }
  }

  private fail(cause: string): void {
    this.fault ??= new Forfeit(cause);
    this.waiting?.reject(this.fault);
    this.waiting = undefined;
    this.child.stdout?.pause();
  }
}
