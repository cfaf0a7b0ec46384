import { readFileSync } from 'node:fs';
import { solveGame } from '../src/games/bubbles/coach/solver.ts';
import { type Board, boardOf } from '../src/games/bubbles/rules/grid.ts';
import { targetsOn } from '../src/games/bubbles/rules/reach.ts';
import { type Config, newRun, type Run, type View, verify } from '../src/index.ts';
import { openLevels, playByCoach, solveLevel } from '../src/library/any-game.ts';
import { greedyShot, targetsByTracing } from './baselines/bubbles.ts';
import { flag, mean, median, report, timeInTurns } from './measure.ts';

type Game = Run<Config<'bubbles'>, View<'bubbles'>>;

const BOARDS = Number(flag('boards') ?? 200);
const seeds = Array.from({ length: BOARDS }, (_, number) => `bench ${number}`);
const randomGame = (seed: string): Game => newRun('bubbles', { mode: 'random' }, seed, 1);

function wins(replay: unknown): boolean {
  const verdict = verify(replay);
  return verdict.valid && verdict.outcome === 'won';
}

function frozenBubble(path: string): void {
  const levels = openLevels(readFileSync(path)).filter((each) => 'level' in each);
  const started = performance.now();
  const cleared = levels.map(solveLevel).filter(({ replay }) => wins(replay));
  report(`Frozen Bubble: levels cleared and verified, of ${levels.length}`, cleared.length, '', {
    atLeast: levels.length,
  });
  report('Frozen Bubble: median shots', median(cleared.map(({ moves }) => moves ?? 0)), '', { atMost: 20 });
  report('Frozen Bubble: mean time for a level', (performance.now() - started) / levels.length, ' ms');
}

function solverClears(seed: string): boolean {
  const solution = solveGame({ mode: 'random' }, seed, 1);
  const run = randomGame(seed);
  for (const { inputs, wait } of solution.solved ? solution.steps : []) {
    run.apply(inputs[0]);
    run.tick(wait);
  }
  return wins(run.replay());
}

/** Boards from the start of a game to its end. */
const positions: Board[] = [];

function playGreedily(run: Game): void {
  while (run.status().outcome === 'playing') {
    const view = run.view();
    if (positions.length < 300) positions.push(boardOf(view));
    const { input, wait } = greedyShot(view);
    run.apply(input);
    run.tick(wait);
  }
}

/** Null for a game that is lost. */
function shotsToWin(play: (run: Game) => void): (number | null)[] {
  return seeds.map((seed) => {
    const run = randomGame(seed);
    play(run);
    return run.status().value;
  });
}

const path = flag('frozen-bubble');
if (path) frozenBubble(path);
else console.log("  Frozen Bubble: not measured. Give that game's levels file with --frozen-bubble=PATH.");

const solved = seeds.slice(0, BOARDS / 2);
report(`Solver: random boards cleared, of ${solved.length}`, solved.filter(solverClears).length, '', {
  atLeast: solved.length,
});

const [coach, greedy] = [shotsToWin(playByCoach), shotsToWin(playGreedily)];
const share = (shots: (number | null)[]): number => 100 * mean(shots.map((count) => Number(count !== null)));
const whereBothWin = (shots: (number | null)[]): number =>
  mean(shots.flatMap((count, game) => (count && coach[game] && greedy[game] ? [count] : [])));
report(`Coach: random boards won, of ${BOARDS}`, share(coach), '%', { atLeast: 98 });
report('Greedy player: the same', share(greedy), '%');
report('Coach: mean shots, on boards that both win', whereBothWin(coach), '');
report("Coach: those shots against the greedy player's", whereBothWin(coach) / whereBothWin(greedy), '×', {
  atMost: 0.75,
});

const [afresh, tabled] = timeInTurns([() => positions.map(targetsByTracing), () => positions.map(targetsOn)]);
report('Finding every reachable cell, against tracing each aim afresh', afresh / tabled, '×', { atLeast: 10 });
