// --game=blocks or bubbles, --parts=attack,ladder,greedy,rounds,verify, --levels=9,10, --games=200, --rounds=20.
// While tuning, give other --seeds=TEXT, so that the usual ones stay unseen.
import { TICKS_PER_SECOND } from '../src/core/game.ts';
import { TOP_LEVEL } from '../src/core/versus.ts';
import { formatMatch } from '../src/formats/match.ts';
import { BEST_SKILL } from '../src/games/bubbles/coach/levels.ts';
import type { BubblesView } from '../src/games/bubbles/rules/state.ts';
import { advise, newRun, verifyMatch } from '../src/index.ts';
import type { SeatView } from '../src/matches/match.ts';
import type { SeatPlayer } from '../src/matches/play.ts';
import { greedyShot } from './baselines/bubbles.ts';
import { flag, median, report } from './measure.ts';
import { botAt, cpuMilliseconds, playRound, winRate } from './versus-duel.ts';

const MINUTE = 60 * TICKS_PER_SECOND;
const GAMES = Number(flag('games') ?? 200);
const ROUNDS = Number(flag('rounds') ?? 20);
const everyLevel = Array.from({ length: TOP_LEVEL }, (_, below) => below + 1);
const LEVELS = flag('levels')?.split(',').map(Number) ?? everyLevel;
/** Two minutes at the top level's pace, which is all the time there is before solid rows rise. */
const PIECES = 360;

const seedsFor = (purpose: string, count: number): string[] =>
  Array.from({ length: count }, (_, number) => `${flag('seeds') ?? 'unseen'} ${purpose} ${number}`);

function attack(game: string): void {
  if (game !== 'blocks') return;
  let [rows, pieces] = [0, 0];
  const milliseconds = cpuMilliseconds(() => {
    for (const seed of seedsFor('attack', ROUNDS)) {
      const run = newRun('blocks', { mode: 'versus' }, seed);
      for (let piece = 0; piece < PIECES; piece++) {
        const { inputs, wait } = advise(run.view(), { level: TOP_LEVEL });
        for (const input of inputs) run.apply(input);
        run.tick(wait);
      }
      rows += run.view().attack;
      pieces += PIECES;
    }
  });
  report('blocks: level 10, attack in 100 pieces with no garbage coming', (100 * rows) / pieces, '', { atLeast: 78 });
  report('blocks: level 10, time for a move', milliseconds / pieces, ' ms', { atMost: 20 });
}

function ladder(game: string): void {
  for (const level of LEVELS.filter((each) => each > 1)) {
    const wins = winRate(game, seedsFor(`ladder ${level}`, GAMES), botAt(game, level), botAt(game, level - 1));
    report(`${game}: level ${level} against level ${level - 1}, won of ${GAMES}`, wins, '%', { atLeast: 65 });
  }
}

function greedy(game: string): void {
  if (game !== 'bubbles') return;
  const baseline: SeatPlayer = (view) => {
    const { input, wait } = greedyShot(view as SeatView<BubblesView>);
    return { inputs: [input], wait: Math.max(wait, BEST_SKILL.ticksPerShot) };
  };
  const wins = winRate(game, seedsFor('greedy', GAMES), botAt(game, TOP_LEVEL), baseline);
  report(`bubbles: level 10 against the greedy player, won of ${GAMES}`, wins, '%', { atLeast: 90 });
}

function rounds(game: string): void {
  let longest = 0;
  for (const level of LEVELS) {
    const bot = botAt(game, level);
    const minutes = seedsFor(`rounds ${level}`, ROUNDS).map(
      (seed) => playRound(game, seed, [bot, bot]).status().ticks / MINUTE,
    );
    longest = Math.max(longest, ...minutes);
    report(`${game}: two of level ${level}, median of ${ROUNDS} rounds`, median(minutes), ' min', {
      atLeast: 1,
      atMost: 3,
    });
  }
  report(`${game}: the longest of those rounds`, longest, ' min', { atMost: 10 });
}

/** The top level makes the most inputs a second, so its matches are the slowest to verify. */
function verify(game: string): void {
  const bot = botAt(game, TOP_LEVEL);
  const match = playRound(game, 'bench verify', [bot, bot]);
  const text = formatMatch(match.replay());
  const check = (): void => {
    if (!verifyMatch(text).valid) throw new Error('The match does not verify.');
  };
  const milliseconds = median(Array.from({ length: 31 }, () => cpuMilliseconds(check)));
  const played = (1000 * match.status().ticks) / TICKS_PER_SECOND;
  report(`${game}: verifying a match of two, against real time`, played / milliseconds, '×', { atLeast: 2000 });
}

const parts = Object.entries({ attack, verify, greedy, ladder, rounds });
for (const game of flag('game')?.split(',') ?? ['blocks', 'bubbles']) {
  for (const [name, measure] of parts) if (flag('parts')?.split(',').includes(name) ?? true) measure(game);
}
