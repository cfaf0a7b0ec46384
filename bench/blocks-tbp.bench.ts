// --cold-clear=PATH, the program of Cold Clear 2, which is not part of Recade. --games=200. It needs Linux.
// While tuning, give other --seeds=TEXT, so that the usual ones stay unseen.
import { readdirSync, readFileSync } from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { playBotMatch } from '../src/bots/bot-match.ts';
import { killBotsOnExit } from '../src/bots/program.ts';
import type { Act, Bot, Turn } from '../src/bots/protocol.ts';
import { TbpGuest } from '../src/cli/tbp-guest.ts';
import { TOP_LEVEL } from '../src/core/versus.ts';
import { blocks } from '../src/games/blocks/rules/game.ts';
import { solidRowsDue } from '../src/games/blocks/rules/versus.ts';
import { advise } from '../src/index.ts';
import { flag, report } from './measure.ts';
import { cpuMilliseconds } from './versus-duel.ts';

const GAMES = Number(flag('games') ?? 200);
const MS_A_MOVE = 20;
const LONGEST_WAIT_MS = 2000;

const newTotals = () => ({ wins: 0, earlyWins: 0, forfeits: 0, moves: 0, milliseconds: 0, attack: 0 });
const [ours, theirs] = [newTotals(), newTotals()];

const coach: Bot = {
  greet: async () => undefined,
  async act({ view }): Promise<Act> {
    let advice: Act = { inputs: [], wait: 0 };
    ours.milliseconds += cpuMilliseconds(() => {
      advice = advise(view, { level: TOP_LEVEL });
    });
    return advice;
  },
  dismiss: async () => undefined,
};

/** It keeps its tree between moves, but is suspended then. Its time is the processor's, so a busy machine costs it nothing. */
class MeteredGuest extends TbpGuest {
  private allowed = 0;

  constructor(path: string) {
    super(`exec '${path}'`, { timeoutSeconds: 60, think: () => this.spendAllowance() });
  }

  override async act(turn: Turn): Promise<Act> {
    // The coach thinks first, so that the two never compete for a core.
    await setImmediate();
    this.signal('SIGCONT');
    return super.act(turn).finally(() => this.signal('SIGSTOP'));
  }

  override dismiss(): Promise<void> {
    theirs.milliseconds += this.spent();
    this.signal('SIGCONT');
    return super.dismiss();
  }

  private signal(name: NodeJS.Signals): void {
    process.kill(Number(this.program.pid), name);
  }

  private spent(): number {
    const threads = `/proc/${this.program.pid}/task`;
    const nanoseconds = (thread: string): number =>
      Number.parseFloat(readFileSync(`${threads}/${thread}/schedstat`, 'utf8'));
    return readdirSync(threads).reduce((sum, thread) => sum + nanoseconds(thread) / 1e6, 0);
  }

  private async spendAllowance(): Promise<void> {
    this.allowed += MS_A_MOVE;
    const deadline = performance.now() + LONGEST_WAIT_MS;
    do await setTimeout(Math.max(this.allowed - this.spent(), 1));
    while (this.spent() < this.allowed && performance.now() < deadline);
  }
}

async function playAgainst(path: string, game: number): Promise<void> {
  const sides = [
    { name: 'coach', level: TOP_LEVEL, totals: ours, enter: () => coach },
    { name: 'peer', level: null, totals: theirs, enter: () => new MeteredGuest(path) },
  ];
  if (game % 2 === 1) sides.reverse();
  const seed = `${flag('seeds') ?? 'unseen'} peer ${game}`;
  const { referee, seats } = await playBotMatch({ game: blocks, mostTurns: 100_000 }, seed, sides);
  for (const [seat, { totals }] of sides.entries()) {
    const { run } = referee.seats[seat];
    const hasWon = referee.status().seats[seat].outcome === 'won';
    totals.wins += Number(hasWon);
    totals.earlyWins += Number(hasWon && solidRowsDue(run.ticks) === 0);
    totals.forfeits += Number(seats[seat].forfeit !== null);
    totals.moves += run.piecesPlayed();
    totals.attack += run.ledger().attack;
  }
}

const path = flag('cold-clear');
if (path === undefined) console.log('  Give --cold-clear=PATH to play level 10 against Cold Clear 2.');
else {
  killBotsOnExit();
  for (let game = 0; game < GAMES; game++) await playAgainst(path, game);
  const share = ours.wins / GAMES;
  const earlyGames = ours.earlyWins + theirs.earlyWins;
  report(`level 10 against Cold Clear 2, won of ${GAMES}`, 100 * share, '%', { atLeast: 55 });
  report('  its standard error', 100 * Math.sqrt((share * (1 - share)) / GAMES), '%');
  report(`  won of the ${earlyGames} that ended before solid rows rose`, (100 * ours.earlyWins) / earlyGames, '%');
  report('  games in which Cold Clear 2 had no move that could be made', theirs.forfeits, '');
  report('level 10, processor time for a move', ours.milliseconds / ours.moves, ' ms', { atMost: MS_A_MOVE });
  report('Cold Clear 2, processor time for a move', theirs.milliseconds / theirs.moves, ' ms');
  report('level 10, attack for a piece', ours.attack / ours.moves, ' rows');
  report('Cold Clear 2, attack for a piece', theirs.attack / theirs.moves, ' rows');
}
