import { availableParallelism } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import { type Command, InvalidArgumentError } from 'commander';
import type { ProgramOptions } from '../bots/program.ts';
import { shortName } from '../bots/protocol.ts';
import type { MatchStanding } from '../bots/round-robin.ts';
import type { Standing, Tournament } from '../bots/tournament.ts';
import { RecadeError } from '../core/errors.ts';
import { VERSUS } from '../core/versus.ts';
import { counted, grouped } from '../core/words.ts';
import { checkSeed } from '../formats/limits.ts';
import type { MatchReplay } from '../formats/match.ts';
import type { Replay } from '../formats/replay.ts';
import { loadLogic, manifestOf, manifests, modeOf } from '../manifests.ts';
import { dealsOfLevels, readBotFolder } from './arena-files.ts';
import { LadderDraft, type Result } from './arena-ladder.ts';
import { addDatabaseCommand, type DatabaseOptions } from './database.ts';
import { encodingOption, readInput, type TextOptions } from './input.ts';
import { wholeNumberFrom } from './options.ts';
import { printable, printJson, warn } from './output.ts';
import { withProgress } from './progress.ts';
import { writeReplay } from './replay-folder.ts';
import { printTable } from './table.ts';

interface Options extends TextOptions, DatabaseOptions {
  levels?: string;
  mode?: string;
  bot?: string[];
  bots?: string;
  tbp?: string[];
  think?: number;
  games?: number;
  seed: string;
  maxTurns: number;
  timeout: number;
  replays?: string;
  publish?: string;
  parallel?: number;
  verbose?: boolean;
}

const USUAL_GAMES = 10;
const USUAL_THINKING_MS = 20;

const collect = (command: string, earlier: string[] = []): string[] => [...earlier, command];

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 86_400) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0, and at most a day.');
}

const figure = (value: number | null): string => (value === null ? '-' : grouped(Math.round(value * 10) / 10));

function report(standings: readonly (Standing | MatchStanding)[], inMatches: boolean): void {
  const head = [
    'Bot',
    'Games',
    'Wins',
    'Forfeits',
    ...(inMatches ? ['Attack per piece'] : ['Mean value', 'Std. error']),
  ];
  const rows = standings.map((standing) => [
    shortName(standing.name),
    ...[standing.games, standing.wins, standing.forfeits].map(figure),
    ...('attackPerPiece' in standing
      ? [standing.attackPerPiece.toFixed(2)]
      : [standing.meanValue, standing.standardError].map(figure)),
  ]);
  printTable(head, rows, head.slice(1));
}

function warnOfForfeits({ name, runs }: Standing | MatchStanding): void {
  for (const reason of new Set(runs.flatMap(({ forfeit }) => forfeit ?? []))) {
    const games = counted(runs.filter(({ forfeit }) => forfeit === reason).length, 'game');
    warn(printable(`${shortName(name)} forfeited ${games}. ${reason}`));
  }
}

function checkBots(bots: readonly string[], inMatches: boolean): void {
  if (bots.some((command) => command.trim() === '')) throw new RecadeError('bad-argument', '--bot needs a command.');
  if (inMatches && bots.length < 2) {
    throw new RecadeError(
      'bad-argument',
      'A match needs two bots. Give --bot twice, as in --bot coach:3 --bot ./mine.',
    );
  }
  if (!inMatches && bots.some((command) => /^coach:\d+$/.test(command))) {
    throw new RecadeError(
      'bad-argument',
      `The coach has levels only with --mode ${VERSUS}. Leave out --bot to let it play.`,
    );
  }
}

async function guestsOf(
  { tbp, bot, think }: Options,
  id: string,
  mode: string,
  options: ProgramOptions,
): Promise<Tournament['guests']> {
  if (tbp === undefined) {
    if (think === undefined) return undefined;
    throw new RecadeError('bad-argument', '--think is for bots of the Tetris Bot Protocol. Add --tbp COMMAND.');
  }
  if (tbp.some((command) => command.trim() === '')) throw new RecadeError('bad-argument', '--tbp needs a command.');
  if (tbp.some((command) => bot?.includes(command)))
    throw new RecadeError('bad-argument', 'One command cannot be given as both --bot and --tbp.');
  const { checkTbpMode, TbpGuest } = await import('./tbp-guest.ts');
  checkTbpMode(id, mode);
  const guestOptions = { ...options, think: () => setTimeout(think ?? USUAL_THINKING_MS) };
  return new Map(tbp.map((command) => [command, () => new TbpGuest(command, guestOptions)]));
}

async function arena(id: string, options: Options): Promise<void> {
  const logic = await loadLogic(id);
  const { game } = logic;
  const names = options.bots === undefined ? undefined : await readBotFolder(options.bots);
  const bots = [...(options.bot ?? []), ...(options.tbp ?? []), ...(names?.keys() ?? [])];
  const { levels, games = levels === undefined ? USUAL_GAMES : 1, replays } = options;
  const mode = modeOf(id, options.mode ?? manifestOf(id).botMode).id;
  if (levels !== undefined && options.mode !== undefined && mode !== 'level')
    throw new RecadeError('bad-argument', `--levels plays the mode level, not ${mode}. Leave out --mode.`);
  const inMatches = mode === VERSUS;
  const playedMode = levels === undefined ? mode : 'level';
  if (options.publish === undefined && (options.data ?? options.database) !== undefined)
    throw new RecadeError('bad-argument', '--data and --database say where to publish. Add --publish NAME.');
  const programOptions = {
    timeoutSeconds: options.timeout,
    onNote: options.verbose ? (text: string): void => warn(text.trimEnd()) : undefined,
  };
  const guests = await guestsOf(options, id, playedMode, programOptions);
  checkBots(bots, inMatches);
  const seeds = Array.from({ length: games }, (_, index) => checkSeed(`${options.seed}-${index + 1}`));
  const deals =
    levels === undefined
      ? seeds.map((seed) => ({ config: { mode }, seed }))
      : dealsOfLevels(await readInput(levels, options.encoding), logic, seeds);
  const [{ playTournament }, { playRoundRobin }, { killBotsOnExit }] = await Promise.all([
    import('../bots/tournament.ts'),
    import('../bots/round-robin.ts'),
    import('../bots/program.ts'),
  ]);
  killBotsOnExit();

  const total = deals.length * (inMatches ? (bots.length * (bots.length - 1)) / 2 : Math.max(1, bots.length));
  const ladder =
    options.publish === undefined
      ? undefined
      : await LadderDraft.begin(
          { name: options.publish, game: id, mode: playedMode, bots: bots.length, games: total },
          options,
        );
  const terms = {
    game,
    bots,
    names,
    mostTurns: options.maxTurns,
    guests,
    ...programOptions,
    parallel: Math.min(total, options.parallel ?? availableParallelism()),
    coachWorker: new URL('./coach-worker.js', import.meta.url),
  };
  let done = 0;
  const standings = await withProgress<(Standing | MatchStanding)[]>((show) => {
    const showCount = (): void => show(done / total, () => `${grouped(done)} of ${counted(total, 'game')}`);
    async function keep(name: string, replay: Replay | MatchReplay, results: Result[]): Promise<void> {
      if (replays) await writeReplay(replays, name, replay);
      ladder?.add(replay, results);
      done++;
      showCount();
    }
    showCount();
    if (inMatches) {
      return playRoundRobin({
        ...terms,
        seeds,
        onMatch: (match, results) =>
          keep(`${match.seed} ${match.seats.map(({ name }) => name).join(' v ')}`, match, results),
      });
    }
    return playTournament({
      ...terms,
      deals,
      onRun: ({ run }, name, result) => keep(`${shortName(name)} ${result.level ?? run.seed}`, run.replay(), [result]),
    });
  });
  if (!options.json) report(standings, inMatches);
  standings.forEach(warnOfForfeits);
  if (ladder) warn(await ladder.publish(standings));
  if (options.json) printJson(standings);
}

export function addArena(program: Command): void {
  addDatabaseCommand(
    program,
    'arena <game>',
    'let bots, or the coach, play the same seeds, or each other with --mode versus',
    'recade arena zap --bot "python3 examples/bot.py" --games 20',
  )
    .option(
      '--mode <mode>',
      `the mode (default: ${manifests.map(({ id, botMode }) => `${botMode} in ${id}`).join(', ')})`,
    )
    .option(
      '--bot <command>',
      'a bot to run, or coach:LEVEL in versus; give it again for more (default: the coach)',
      collect,
    )
    .option('--tbp <command>', 'a bot that speaks the Tetris Bot Protocol; give it again for more', collect)
    .option(
      '--think <ms>',
      `how long such a bot thinks before each move (default: ${USUAL_THINKING_MS})`,
      wholeNumberFrom(0, 60_000),
    )
    .option(
      '--games <count>',
      `games for each bot, or for each pair in versus (default: ${USUAL_GAMES}, or 1 on each level)`,
      wholeNumberFrom(1, 1_000_000),
    )
    .option('--bots <folder>', 'a bot for each program in this folder')
    .option('--levels <file>', 'play the levels of a pack, a set or a level file')
    .addOption(encodingOption())
    .option('--seed <text>', 'what the seeds are made from', 'arena')
    .option('--max-turns <count>', 'a game that takes more turns is forfeited', wholeNumberFrom(1), 100_000)
    .option('--timeout <seconds>', 'for each answer', seconds, 5)
    .option('--replays <folder>', "save each game's replay there")
    .option('--publish <name>', "put the table and the replays on the server's ladder of that name")
    .option('--parallel <count>', 'how many games to play at once (default: one a core)', wholeNumberFrom(1, 256))
    .option('--verbose', 'show what the bots write to standard error')
    .action(arena);
}
