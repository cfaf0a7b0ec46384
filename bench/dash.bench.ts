import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { RecadeError } from '../src/core/errors.ts';
import { Random } from '../src/core/random.ts';
import { numberOfPlays, shortestPlay } from '../src/dash.ts';
import * as baseline from './baselines/dash.mjs';
import { emptyFrameRate, frameRate, withArcade } from './browser.ts';
import { flag, report, timeInTurns } from './measure.ts';

const PLENTY = 1e9;
// No collection during the call, and none finishing in the background.
const QUIET_HEAP = ['--min-semi-space-size=64', '--single-threaded'];
// Here more teleports cost more hops, so only the table finds the shortest play.
const TRADE_OFF = '_*^*^_*_^*_*^_^__^^';

/** A fifth spikes and a tenth teleports, around one random route that is kept open so that the level can be won. */
function winnableLevel(length: number): string {
  const random = Random.fromSeed(`level ${length}`);
  const tiles = Buffer.alloc(length, '_');
  for (let open = 0; open < length - 4; ) {
    const hop = random.between(1, 3);
    // Half of the tiles are off the route, so they get twice the share.
    for (let tile = open + 1; tile < open + hop; tile++) tiles.write(random.pick('^^^^**____'), tile);
    open += hop;
  }
  return tiles.toString('latin1');
}

/** The bytes that one call allocates, measured in a process of its own so that no earlier garbage is counted. */
function bytesUsed(length: number): number {
  const args = [...process.execArgv, ...QUIET_HEAP, import.meta.filename, `--memory=${length}`];
  return Number(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

function printMemory(length: number): void {
  const level = winnableLevel(length);
  for (let warmUp = 0; warmUp < 5; warmUp++) shortestPlay(level, PLENTY, 0);
  const used = (): number => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  globalThis.gc?.();
  const before = used();
  shortestPlay(level, PLENTY, 0);
  console.log(used() - before);
}

function race(measure: string, ours: () => unknown, plain: () => unknown, atLeast: number): void {
  const answers: unknown[] = [];
  const [fast, slow] = timeInTurns([() => (answers[0] = ours()), () => (answers[1] = plain())], 3);
  if (answers[0] !== answers[1]) throw new Error(`${measure}: the answers differ.`);
  report(`${measure}, against the baseline`, slow / fast, '×', { atLeast });
  report('  in all', fast, ' ms');
}

function refusal(task: () => unknown): void {
  try {
    task();
  } catch (error) {
    if (error instanceof RecadeError && error.code === 'too-large') return;
  }
  throw new Error('This work should have been refused.');
}

async function measureFrames(page: Page): Promise<void> {
  const empty = await emptyFrameRate(page);
  await page.goto('#/dash/level?builtin=the-long-dash');
  await page.getByRole('button', { name: 'Automatic play' }).click();
  report('Frames in automatic play without a GPU, against an empty page', (await frameRate(page)) / empty, '×');
}

function measureSolver(): void {
  const [small, medium, large] = [10_000, 100_000, 1_000_000].map(winnableLevel);
  const shortest = (level: string, energy: number): [() => number, () => number] => [
    () => shortestPlay(level, energy, 0).length,
    () => baseline.shortestLength(level, energy, 0),
  ];
  race('Shortest play, 1,000,000 tiles, E = 3', ...shortest(large, 3), 8);
  race('Shortest play, 10,000 tiles, E = 10^9', ...shortest(small, PLENTY), 30);
  race(
    'Count, 10,000 tiles, E = 10^9',
    () => numberOfPlays(small, PLENTY, 0),
    () => baseline.numberOfPlays(small, PLENTY, 0),
    100,
  );

  const [shorter, longer] = timeInTurns(
    [() => shortestPlay(medium, PLENTY, 0), () => shortestPlay(large, PLENTY, 0)],
    9,
  );
  report('Shortest play, E = 10^9, 100,000 to 1,000,000 tiles: time grows', longer / shorter, '×', { atMost: 15 });
  report('  memory grows', bytesUsed(large.length) / bytesUsed(medium.length), '×', { atMost: 15 });

  // Each teleport can be taken or left, so a play can reach a tile with many different energies.
  const widest = (length: number): string => '__*__'.repeat(length / 5);
  const [table, counting, refusedPlay, refusedCount] = timeInTurns(
    [
      () => shortestPlay(`${TRADE_OFF.repeat(526)}_`, 4700, 0),
      () => numberOfPlays(widest(10_000), 6000, 0),
      () => refusal(() => shortestPlay(`${TRADE_OFF.repeat(52_000)}_`, 470_000, 0)),
      () => refusal(() => numberOfPlays(large, 800_000, 0)),
    ],
    1,
  );
  report('Shortest play, 10,000 tiles, many teleports, middling energy', table, ' ms');
  report('Count, 10,000 tiles, many teleports, middling energy', counting, ' ms');
  report('Refusing work past the limit, 1,000,000 tiles', Math.max(refusedPlay, refusedCount), ' ms', { atMost: 1000 });
}

const memory = flag('memory');
if (memory) printMemory(Number(memory));
else {
  measureSolver();
  await withArcade(measureFrames);
}
