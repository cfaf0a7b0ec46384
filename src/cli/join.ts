import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { RecadeError } from '../core/errors.ts';
import { TOP_LEVEL } from '../core/versus.ts';
import { botName } from '../matches/roster.ts';
import { MOST_PLAYERS } from '../rooms/protocol.ts';
import { addCommand, type CommonOptions, wholeNumberFrom } from './options.ts';
import { printable, printJson, warn } from './output.ts';
import { printTable } from './table.ts';

interface Options extends CommonOptions {
  players: number;
  level: number;
  bot?: string;
}

const TIMEOUT_SECONDS = 5;

async function join(link: string, { players, level, bot, json }: Options): Promise<void> {
  if (bot?.trim() === '') throw new RecadeError('bad-argument', '--bot needs a command.');
  const [{ fillSeat, readRoomLink }, { BotProcess }, { killBotsOnExit }, { RoomProgram }, { CoachPool }, { coachAt }] =
    await Promise.all([
      import('../bots/room-seat.ts'),
      import('../bots/bot-process.ts'),
      import('../bots/program.ts'),
      import('../bots/room-program.ts'),
      import('../bots/coach-pool.ts'),
      import('../rooms/client/coach.ts'),
    ]);
  const address = readRoomLink(link);
  killBotsOnExit();
  const threads = Math.min(players, availableParallelism());
  const coaches = new CoachPool(new URL('./coach-worker.js', import.meta.url), threads);
  const programs =
    bot === undefined
      ? []
      : Array.from(
          { length: players },
          () =>
            new RoomProgram(
              () => new BotProcess(bot, { timeoutSeconds: TIMEOUT_SECONDS }),
              (reason) => warn(printable(reason)),
            ),
        );
  let named = 0;
  const nextName = (): string => `${bot === undefined ? botName(level) : 'Bot'} ${++named}`;
  const seats = Array.from({ length: players }, (_, seat) =>
    fillSeat({ ...address, nextName, takeTurn: programs[seat]?.takeTurn ?? coachAt(level, coaches.advise) }),
  );
  // A seat that is refused or removed does not stop the others.
  const outcomes = await Promise.allSettled(seats);
  await Promise.all([coaches.close(), ...programs.map((program) => program.dismiss())]);
  const results = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  const failures = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason as Error] : []));
  if (results.length === 0) throw failures[0];
  for (const reason of new Set(failures.map(({ message }) => message))) warn(printable(`A seat was lost. ${reason}`));
  results.sort((one, other) => one.place - other.place);
  if (json) printJson(results);
  else
    printTable(
      ['Place', 'Name', 'Points'],
      results.map(({ place, name, points }) => [String(place), name, String(points)]),
      ['Place', 'Points'],
    );
}

export function addJoin(program: Command): void {
  addCommand(
    program,
    'join <link>',
    'fill seats of a room with bots, until its rounds end',
    "recade join 'http://192.168.1.20:4600/#/room/BKMPZ' --players 10 --level 3",
  )
    .option('--players <count>', 'how many seats to fill', wholeNumberFrom(1, MOST_PLAYERS), 1)
    .addOption(
      new Option('--level <level>', "the coach's level")
        .argParser(wholeNumberFrom(1, TOP_LEVEL))
        .default(5)
        .conflicts('bot'),
    )
    .option('--bot <command>', 'a program to play each seat, in place of the coach')
    .action(join);
}
