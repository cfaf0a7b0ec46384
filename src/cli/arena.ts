import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError } from 'commander';
import type { Standing } from '../bots/tournament.ts';
import { RecadeError } from '../core/errors.ts';
import { counted, grouped } from '../core/words.ts';
import { checkSeed } from '../formats/limits.ts';
import { loadLogic, manifestOf, manifests, modeOf } from '../manifests.ts';
import { addCommand, type CommonOptions, wholeNumberFrom } from './options.ts';
import { printable, printJson, warn } from './output.ts';
import { withProgress } from './progress.ts';
import { writeReplay } from './replay-folder.ts';
import { printTable } from './table.ts';

interface Options extends CommonOptions {
  mode?: string;
  bot?: string[];
  games: number;
  seed: string;
  maxTurns: number;
  timeout: number;
  replays?: string;
  parallel?: number;
  verbose?: boolean;
}

const LONGEST_NAME = 40;
const INTERRUPTED = 130;

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0, and at most a day.');
}

function report(standings: readonly Standing[]): void {
  const figure = (value: number | null): string => (value === null ? '-' : grouped(Math.round(value * 10) / 10));
  const head = ['Bot', 'Games', 'Wins', 'Forfeits', 'Mean value', 'Std. error'];
  const rows = standings.map(({ name, games, wins, forfeits, meanValue, standardError }) => [
    name.slice(0, LONGEST_NAME),
    ...[games, wins, forfeits, meanValue, standardError].map(figure),
  ]);
  printTable(head, rows, head.slice(1));
}

function warnOfForfeits({ name, runs }: Standing): void {
  for (const reason of new Set(runs.flatMap(({ forfeit }) => forfeit ?? []))) {
    const games = counted(runs.filter(({ forfeit }) => forfeit === reason).length, 'game');
    warn(printable(`${name.slice(0, LONGEST_NAME)} forfeited ${games}. ${reason}`));
  }
}

async function arena(id: string, options: Options): Promise<void> {
  const { game } = await loadLogic(id);
  const { bot: bots = [], games, replays } = options;
  const mode = modeOf(id, options.mode ?? manifestOf(id).botMode).id;
  if (bots.some((command) => command.trim() === '')) throw new RecadeError('bad-argument', '--bot needs a command.');
  const config = game.parseConfig({ mode });
  const seeds = Array.from({ length: games }, (_, index) => checkSeed(`${options.seed}-${index + 1}`));
  const [{ playTournament }, { killAllBots }] = await Promise.all([
    import('../bots/tournament.ts'),
    import('../bots/bot-process.ts'),
  ]);
  process.once('exit', killAllBots);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])
    process.once(signal, () => process.exit(INTERRUPTED));

  const total = games * Math.max(1, bots.length);
  let done = 0;
  const standings = await withProgress((show) => {
    const showCount = (): void => show(done / total, () => `${grouped(done)} of ${counted(total, 'game')}`);
    showCount();
    return playTournament({
      game,
      config,
      bots,
      seeds,
      mostTurns: options.maxTurns,
      timeoutSeconds: options.timeout,
      parallel: Math.min(total, options.parallel ?? availableParallelism()),
      coachWorker: new URL('./coach-worker.js', import.meta.url),
      onNote: options.verbose ? (text) => warn(text.trimEnd()) : undefined,
      async onRun({ run }, name): Promise<void> {
        if (replays) await writeReplay(replays, `${name.slice(0, LONGEST_NAME)} ${run.seed}`, run.replay());
        done++;
        showCount();
      },
    });
  });
  if (options.json) printJson(standings);
  else report(standings);
  standings.forEach(warnOfForfeits);
}

export function addArena(program: Command): void {
  addCommand(
    program,
    'arena <game>',
    'let bots, or the coach, play the same seeds',
    'recade arena zap --bot "python3 examples/bot.py" --games 20',
  )
    .option(
      '--mode <mode>',
      `the mode (default: ${manifests.map(({ id, botMode }) => `${botMode} in ${id}`).join(', ')})`,
    )
    .option(
      '--bot <command>',
      'a bot to run; give it again for more (default: the coach)',
      (command, earlier: string[] = []) => [...earlier, command],
    )
    .option('--games <count>', 'games for each bot', wholeNumberFrom(1, 1_000_000), 10)
    .option('--seed <text>', 'what the seeds are made from', 'arena')
    .option('--max-turns <count>', 'a game that takes more turns is forfeited', wholeNumberFrom(1), 100_000)
    .option('--timeout <seconds>', 'for each answer', seconds, 5)
    .option('--replays <folder>', "save each game's replay there")
    .option('--parallel <count>', 'how many games to play at once (default: one a core)', wholeNumberFrom(1, 256))
    .option('--verbose', 'show what the bots write to standard error')
    .action(arena);
}
