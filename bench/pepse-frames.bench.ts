import type { Page } from '@playwright/test';
import { TICKS_PER_SECOND } from '../src/core/game.ts';
import { BEST_CHAIN } from '../src/games/pepse/rules/body.ts';
import { PARAMETERS, parseConfig } from '../src/games/pepse/rules/config.ts';
import { topSpeed } from '../src/games/pepse/rules/expedition/rider.ts';
import { REGIONS, type Region, STRETCH_COLUMNS } from '../src/games/pepse/rules/regions.ts';
import { columnAt } from '../src/games/pepse/rules/world.ts';
import { either } from '../src/games/pepse/screen/scenery/geography.ts';
import { landOf } from '../src/games/pepse/screen/scenery/land.ts';
import { newRun } from '../src/index.ts';
import { playByCoach } from '../src/library/any-game.ts';
import { emptyFrameRate, frameRate, metricsOf, withArcade } from './browser.ts';
import { flag, mean, median, report } from './measure.ts';
import { withBaseline } from './pepse-baseline.ts';

const SIZE = { width: 1280, height: 720 };
const ROUNDS = Number(flag('rounds') ?? 3);
const [WARM_UP, SECONDS] = [1, 3];
/** The coach's turns in that time. */
const TURNS = 10 * SECONDS;
/** Each region comes once in this many. */
const MOST_COLUMNS = REGIONS.length * STRETCH_COLUMNS;
const DENSEST = Object.fromEntries(
  (['treeDensity', 'treeHeight', 'crownSize', 'leafSize', 'leafDensity'] as const).map((name) => [
    name,
    PARAMETERS[name].most,
  ]),
);

interface Passage {
  replay: unknown;
  tick: number;
}

/** For each region, seconds in which the coach crosses it with a full chain, near top speed, in its worst weather. */
function findPassages(): Map<Region, Passage> {
  const passages = new Map<Region, Passage>();
  const config = parseConfig({ mode: 'expedition' });
  for (let index = 0; passages.size < REGIONS.length; index++) {
    const seed = `bench ${index}`;
    const [run, { geography }] = [newRun('pepse', config, seed), landOf(config, seed)];
    const found = new Map<Region, number>();
    let turns: { region: Region; speed: number; tick: number }[] = [];
    while (run.status().outcome === 'playing' && run.status().score < MOST_COLUMNS) {
      playByCoach(run, 1);
      const { avatar, chain, ticks } = run.view();
      const { regions, weather } = geography.climateAt(columnAt(avatar.x));
      const turn = { region: either(regions), speed: avatar.vx, tick: ticks };
      turns = weather > 0.95 && chain === BEST_CHAIN ? [...turns, turn].slice(-TURNS) : [];
      const isFast = turns.length === TURNS && mean(turns.map(({ speed }) => speed)) > 0.9 * topSpeed(BEST_CHAIN);
      if (isFast && turns[0].region === turn.region) found.set(turn.region, turns[0].tick);
    }
    // A passage at the very end needs more of the run after it.
    playByCoach(run, TURNS);
    for (const [region, tick] of found) if (!passages.has(region)) passages.set(region, { replay: run.replay(), tick });
  }
  return passages;
}

interface Sample {
  rate: number;
  /** The main thread's seconds for each frame. */
  work: number;
}

async function sample(page: Page, frames: () => Promise<number>): Promise<Sample> {
  const metric = await metricsOf(page);
  const before = await metric('TaskDuration');
  const rate = await frames();
  return { rate, work: ((await metric('TaskDuration')) - before) / (rate * SECONDS) };
}

const isReady = (page: Page): Promise<void> => page.locator('.game-display[data-ready="true"]').waitFor();

/** Takes off to the right after the warm-up, climbs for half the time, and comes down for the rest. */
function recordFlight(seed: string, world: object): Passage {
  const run = newRun('pepse', { world }, seed);
  const [tick, half] = [2 * WARM_UP * TICKS_PER_SECOND, (SECONDS / 2) * TICKS_PER_SECOND];
  run.tick(tick);
  for (const input of ['+right', '+fly']) run.apply(input);
  run.tick(half);
  run.apply('-fly');
  run.tick(4 * half);
  return { replay: run.replay(), tick };
}

async function watch(page: Page, home: string, { replay, tick }: Passage): Promise<Sample> {
  await page.goto(`${home}#/replays`);
  const file = { name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(replay)) };
  await page.locator('input[type=file]').setInputFiles(file);
  await isReady(page);
  // The viewer's bar takes some of the window, and the picture must keep its size.
  const picture = await page.locator('.game-display').boundingBox();
  await page.setViewportSize({ ...SIZE, height: 2 * SIZE.height - Math.round(picture?.height ?? 0) });
  await frameRate(page, WARM_UP);
  await page.getByLabel('Position').fill(String(tick - WARM_UP * TICKS_PER_SECOND));
  await frameRate(page, WARM_UP);
  const result = await sample(page, () => frameRate(page, SECONDS));
  if (Number(await page.getByLabel('Position').inputValue()) < tick + TICKS_PER_SECOND)
    throw new Error('The replay stood still.');
  await page.setViewportSize(SIZE);
  return result;
}

const passages = findPassages();

await withBaseline((baseline) =>
  withArcade(async (page) => {
    await page.goto('#/');
    const home = page.url().split('#')[0];
    const rounds: { empty: number; before: Sample; roam: Sample; densest: Sample; regions: Sample[] }[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const empty = await emptyFrameRate(page);
      const before = await watch(page, baseline, recordFlight(`bench ${round}`, {}));
      const roam = await watch(page, home, recordFlight(`bench ${round}`, {}));
      // A short day takes in the dusk, when the light changes most.
      const densest = await watch(page, home, recordFlight(`bench ${round}`, { ...DENSEST, dayLength: 10 }));
      const regions: Sample[] = [];
      for (const passage of passages.values()) regions.push(await watch(page, home, passage));
      rounds.push({ empty, before, roam, densest, regions });
    }
    const typical = (figure: (round: (typeof rounds)[number]) => number): number => median(rounds.map(figure));
    report(
      "Share of a frame that the main thread works in the baseline's Roam",
      typical(({ empty, before }) => 100 * empty * before.work),
      '%',
    );
    [...passages.keys()].forEach((region, index) => {
      const rate = typical(({ empty, regions }) => regions[index].rate / empty);
      report(`Expedition, ${region}: frame rate against an empty page`, rate, '×', { atLeast: 0.95 });
      const work = typical(({ before, regions }) => regions[index].work / before.work);
      report("  The main thread's work, against the baseline's Roam", work, '×', { atMost: 0.8 });
    });
    report(
      "Roam: the main thread's work, against the baseline's",
      typical(({ before, roam }) => roam.work / before.work),
      '×',
    );
    report(
      'Frame rate in flight through the densest forest, against an empty page',
      typical(({ empty, densest }) => densest.rate / empty),
      '×',
      { atLeast: 0.9 },
    );
    report(
      'Share of a frame that the main thread works there',
      typical(({ empty, densest }) => 100 * empty * densest.work),
      '%',
    );
  }),
);
